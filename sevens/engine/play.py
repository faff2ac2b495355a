"""A game in play: moves, resigning, and the start and end of each deal."""

from sevens.engine.actions import Move, Passed, Played, Resigned
from sevens.engine.deal import Deal, holders_of_sevens, start_deal
from sevens.engine.effects import Dealt, Effects, WentOut
from sevens.engine.errors import GameNotPlaying, IllegalEvent, MustPlay, NotYourTurn, SeatResigned
from sevens.engine.game import Game
from sevens.engine.hidden import Hidden
from sevens.engine.rules import require_within
from sevens.engine.scoring import score_deal, score_game
from sevens.engine.shuffle import commitment, shuffled_deck
from sevens.engine.times import Millis


def deal_next(game: Game, at: Millis, hidden: Hidden) -> tuple[Game, Effects]:
    number = len(game.results) + 1
    secret = hidden.secrets.get(number)
    if secret is None:
        hands, sevens = None, hidden.claimed_sevens(number)
    elif commitment(secret) != game.created.commitments[number - 1]:
        raise IllegalEvent(f"the secret of deal {number} does not match its commitment")
    else:
        entropies = [taken.entropy for taken in game.seats if taken]
        hands = game.rules.hands(shuffled_deck(secret, entropies), number)
        sevens = holders_of_sevens(game.rules, hands)
    deal = start_deal(game.rules, number, sevens, hands)
    game = game._replace(status="playing", deal=deal, turn_began=at, turn_version=game.version + 1)
    return game, (Dealt(number, sevens),)


def move(game: Game, action: Move, at: Millis, hidden: Hidden) -> tuple[Game, Effects]:
    seat = action.seat
    deal = require_seat_in_play(game, seat, action.by)
    if seat != deal.turn:
        raise NotYourTurn(f"seat {seat} moved on seat {deal.turn}'s turn")
    if deal.rules.must_play or action.by == "rules":
        _check_mover(deal, action)
    card = action.card if isinstance(action, Played) else None
    if card is None and action.by == "plan" and deal.pass_would_forfeit:
        raise IllegalEvent(f"seat {seat}'s plan made the pass that forfeits")
    deal = deal.move(card, hidden)
    timed_out = game.timed_out
    if action.by == "clock":
        timed_out |= {seat}
    elif seat in timed_out and action.by != "rules":
        timed_out -= {seat}
    game = game.moved(deal, at, timed_out)
    if deal.hand_sizes[seat]:
        return game, ()
    effects: Effects = (WentOut(seat) if card else deal.forfeits[-1],)
    if not deal.is_over:
        return game, effects
    game, ending = _end_deal(game, deal, at, hidden)
    return game, effects + ending


def resign(game: Game, action: Resigned) -> Game:
    require_seat_in_play(game, action.seat, action.by)
    if action.by == "clock":
        game = game._replace(resigned_by_clock=game.resigned_by_clock | {action.seat})
    return game._replace(resigned=(*game.resigned, action.seat))


def require_seat_in_play(game: Game, seat: int, by: str) -> Deal:
    """Return the open deal, or raise if `by` may not act for the seat."""
    if game.deal is None or game.status != "playing":
        raise GameNotPlaying(f"the game was {game.status}, not in play")
    if not 0 <= seat < len(game.seats):
        require_within("seat", seat, game.rules.seat_numbers)
    if by == "rules" or game.is_played_by_bot(seat) == (by == "bot"):
        return game.deal
    if by == "bot":
        raise IllegalEvent(f"a bot moved for seat {seat}, which is a player's and had not resigned")
    if seat in game.resigned:
        raise SeatResigned(f"the {by} acted for seat {seat}, which had already resigned")
    raise IllegalEvent(f"the {by} acted for seat {seat}, which is a bot's")


def _check_mover(deal: Deal, action: Move) -> None:
    seat, is_pass = action.seat, isinstance(action, Passed)
    if action.by != "rules":
        if is_pass and deal.rules.must_play:
            raise MustPlay(f"the {action.by} passed for seat {seat}, but only the rules may pass")
    elif not (is_pass and deal.rules.must_play):
        raise IllegalEvent(f"the rules moved for seat {seat}, but they only pass, under must_play")
    elif not deal.is_pass_forced:
        raise IllegalEvent(f"the rules passed for seat {seat}, which held a playable card")


def _end_deal(game: Game, deal: Deal, at: Millis, hidden: Hidden) -> tuple[Game, Effects]:
    if deal.hands is None:
        raise IllegalEvent(
            f"deal {deal.number} ended without revealing a secret that matches its commitment"
        )
    result = score_deal(deal, deal.hands, hidden.secrets[deal.number])
    game = game._replace(results=(*game.results, result))
    if deal.number < game.rules.deals:
        game, dealt = deal_next(game, at, hidden)
        return game, (result, *dealt)
    outcome = score_game(game.results, game.resigned)
    return game._replace(status="finished", outcome=outcome), (result, outcome)
