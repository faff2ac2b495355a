"""Plays seasons offline, with honest players of several styles and with planted cheats."""

import random
from collections.abc import Mapping, Sequence

import numpy as np

from bench.opponents import heaviest, miser
from sevens.bots.levels import LEVELS, move_of_level
from sevens.bots.search.deals import set_of
from sevens.bots.search.playouts import play_out
from sevens.bots.search.worlds import Worlds
from sevens.engine.cards import Card
from sevens.engine.events import Json
from sevens.engine.rules import Rules
from sevens.match import Match, Seat

_STYLES = {"heaviest": heaviest, "miser": miser}


def play_game(
    rules: Rules, seed: str, players: Sequence[str], cheating: Mapping[str, float]
) -> Json:
    """Seat some of the players, and return the record. A name is a style, a space and a number.

    A `seer` or a `sharer` cheats at the given share of its moves, and otherwise plays as `steady`.
    """
    chance = random.Random(seed)
    seated = chance.sample(players, rules.seats)
    styles = [name.split()[0] for name in seated]
    match = Match(rules, seed, list(map(Seat, seated)))
    while not match.outcome:
        style = styles[match.deal.turn]
        partners = [s for s, its in enumerate(styles) if its == style and s != match.deal.turn]
        cheats = chance.random() < cheating.get(style, 0)
        if style in _STYLES:
            card = _STYLES[style](dict(match.view()), [])
            move = card if card in match.deal.legal_moves() else match.deal.legal_moves()[-1]
        elif cheats and style == "seer":
            move = _best_in_the_true_deal(match)
        elif cheats and partners:
            move = _best_for_partner(match, partners[0], chance)
        else:
            move = move_of_level(style if style in LEVELS else "steady", match, chance)
        match.move(move)
    return match.record()


def _best_in_the_true_deal(match: Match) -> Card | None:
    deal, moves = match.deal, match.deal.legal_moves()[::-1]
    hands = np.array([[set_of(hand)] for hand in deal.hands or ()])
    world = Worlds(hands, np.zeros(hands.shape, bool))
    penalties = play_out(match.view(), world, moves, np.random.RandomState(0))[..., 0]
    return moves[int((penalties.mean(axis=0) - penalties[deal.turn]).argmax())]


def _best_for_partner(match: Match, partner: int, chance: random.Random) -> Card | None:
    """Play the card that makes most of the partner's cards playable, if any does."""
    deal, usual = match.deal, move_of_level("steady", match, chance)
    assert deal.hands
    hand = deal.hands[partner]

    def help_given(move: Card | None) -> tuple[int, bool]:
        table = deal.table | {move} if move else deal.table
        return len(deal.rules.playable(hand, table)), move == usual

    return max(deal.legal_moves(), key=help_given)
