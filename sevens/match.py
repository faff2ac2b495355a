"""A game with no server, which `sevens.Game`, the arena and the PettingZoo environment all play."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import fields
from functools import lru_cache
from typing import Any, NamedTuple

from sevens.bots.sight import Sight
from sevens.engine.actions import Action, Created, Joined, Mover, Resigned, move_of
from sevens.engine.cards import Card, Hands, in_deck_order
from sevens.engine.codecs import codec_of
from sevens.engine.deal import Deal, holders_of_sevens, start_deal
from sevens.engine.decide import decide
from sevens.engine.effects import DealEnded, GameEnded
from sevens.engine.errors import IllegalEvent, UnsupportedRuleset
from sevens.engine.events import Event, Json
from sevens.engine.game import Game
from sevens.engine.hashing import sha
from sevens.engine.hidden import Hidden
from sevens.engine.rules import DEFAULT_TURN_SECONDS, Rules
from sevens.engine.scoring import score_deal, score_game
from sevens.engine.shuffle import commitment, shuffled_deck
from sevens.engine.table import draw
from sevens.engine.times import parse_time
from sevens.engine.view import View, view
from sevens.ids import id_from
from sevens.records.records import write_record

# Every event has this time, so that a seed also repeats the log's hashes.
_TIME = parse_time("2000-01-01T00:00:00.000Z")
_HOST = id_from("arena")


class Seat(NamedTuple):
    name: str
    is_level: bool = False
    """Whether the name is a built-in bot's level, and not a player's name."""


class Step(NamedTuple):
    """A move of the seat on turn in `deal`, or its resignation if `by` is None."""

    deal: Deal
    card: Card | None
    by: Mover | None


class Match:
    """Plays on the deal alone, and builds the slower hashed log only when it is asked for."""

    def __init__(self, rules: Rules, seed: str, seats: Sequence[Seat], number: int = 1) -> None:
        """The seed gives the cards. `number` tells apart the games that have the same seed."""
        self.rules = rules
        self.steps: list[Step] = []
        self._results: tuple[DealEnded, ...] = ()
        self.penalties = [0] * rules.seats
        self.outcome: GameEnded | None = None
        self.resigned: tuple[int, ...] = ()
        self._seed, self._seats, self._number = seed, seats, number
        self._hidden = Hidden({deal: sha(f"{seed}/{deal}") for deal in range(1, rules.deals + 1)})
        self._forget_log()
        self._start_deal()
        self._pass_while_forced()

    def move(self, card: Card | None) -> None:
        """Make a move that the caller has found legal, and then any passes that the rules force."""
        seat = self.deal.turn
        self._step(card, "bot" if self._seats[seat].is_level or seat in self.resigned else "player")
        self._pass_while_forced()

    def resign(self) -> None:
        """Put the seat on turn in last place. The caller still moves for it."""
        self.steps.append(Step(self.deal, None, None))
        self.resigned += (self.deal.turn,)

    def undo(self) -> Card | None:
        """Take back the last move that was not forced, or raise `IndexError`."""
        last = len(self.steps) - 1
        while self.steps[last].by == "rules":
            last -= 1
        self.deal, card, _ = self.steps[last]
        del self.steps[last:]
        self._set_results(self._results[: self.deal.number - 1])
        self._forget_log()
        return card

    def copy(self) -> "Match":
        twin = copy(self)
        twin.steps, twin._log, twin._written = self.steps[:], self._log[:], self._written[:]
        return twin

    def holders_of_sevens(self) -> tuple[int | None, ...]:
        return holders_of_sevens(self.rules, self._dealt(self.deal.number))

    def sight(self) -> Sight:
        return Sight.on_turn(self.deal)

    def view(self) -> View:
        return self.view_of(self.deal.turn)

    def view_of(self, seat: int | None) -> View:
        game = self._logged()
        return view(game, seat, self._names, listed=False)

    def events(self) -> list[Json]:
        game = self._logged()
        self._written += map(game.codec.write_event, self._log[len(self._written) :])
        return self._written

    def record(self) -> Json:
        game = self._logged()
        return write_record(game, self._log, self._names, None)

    def __str__(self) -> str:
        deal = self.deal
        lines = [f"Deal {deal.number} of {self.rules.deals}", draw(deal.table)]
        seats = zip(deal.hands or (), deal.passes_left, self.penalties, strict=True)
        for seat, (hand, passes, penalty) in enumerate(seats):
            mark = ">" if seat == deal.turn and not self.outcome else " "
            facts = f"penalty {penalty}" + ("" if passes is None else f", passes {passes}")
            lines.append(f"{mark} Seat {seat} ({facts}): {' '.join(in_deck_order(hand)) or '-'}")
        return "\n".join(lines)

    def _dealt(self, number: int) -> Hands:
        return _hands(self.rules, self._hidden.secrets[number], number)

    def _start_deal(self) -> None:
        hands = self._dealt(number := len(self._results) + 1)
        self.deal = start_deal(self.rules, number, holders_of_sevens(self.rules, hands), hands)

    def _pass_while_forced(self) -> None:
        while not self.outcome and self.deal.is_pass_forced:
            self._step(None, "rules")

    def _step(self, card: Card | None, by: Mover) -> None:
        self.steps.append(Step(self.deal, card, by))
        deal = self.deal = self.deal.move(card)
        if not deal.is_over:
            return
        assert deal.hands
        result = score_deal(deal, deal.hands, self._hidden.secrets[deal.number])
        self._set_results((*self._results, result))
        if not self.outcome:
            self._start_deal()

    def _set_results(self, results: tuple[DealEnded, ...]) -> None:
        self._results = results
        self.penalties = [
            sum(r.penalties[seat] for r in results) for seat in self.rules.seat_numbers
        ]
        is_over = len(results) == self.rules.deals
        self.outcome = score_game(results, self.resigned) if is_over else None

    def _forget_log(self) -> None:
        self._game: Game | None = None
        self._log: list[Event] = []
        self._written: list[Json] = []

    def _logged(self) -> Game:
        if self._game is None:
            self._log_opening()
        # The first events are the creation, and one for each seat.
        for deal, card, by in self.steps[len(self._log) - 1 - self.rules.seats :]:
            self._do(move_of(deal.turn, card, by) if by else Resigned(deal.turn, "player"))
        assert self._game
        return self._game

    def _log_opening(self) -> None:
        game_id = id_from("arena", self._seed, self._number)
        commitments = tuple(map(commitment, self._hidden.secrets.values()))
        self._do(Created(game_id, _HOST, self.rules, DEFAULT_TURN_SECONDS, commitments))
        self._names = {_HOST: "The arena"}
        for number, (name, is_level) in enumerate(self._seats):
            if is_level:
                self._do(Joined(number, None, name, ""))
            else:
                # A name keeps its id from game to game, so that its games can be screened together.
                player = id_from("arena", name, self._seats[:number].count(Seat(name)))
                self._names[player] = name[:40]
                self._do(Joined(number, player, None, ""))

    def _do(self, action: Action) -> None:
        self._game, event = decide(self._game, action, _TIME, self._hidden)
        self._log.append(event)


def rules_from(settings: Mapping[str, Any]) -> Rules:
    """Read a program's keywords as a game's `rules`, or raise `ValueError`."""
    names = [field.name for field in fields(Rules)]
    if unknown := settings.keys() - names:
        raise ValueError(
            f"The rules are not valid: {min(unknown)} is not one of {', '.join(names)}."
        )
    try:
        rules = Rules.chosen(**settings)
        # Reading them back as a log would checks each setting's type.
        codec = codec_of(rules.ruleset)
        return codec.read_rules(codec.write_rules(rules))
    except (IllegalEvent, UnsupportedRuleset, TypeError) as error:
        raise ValueError(f"The rules are not valid: {error}.") from None


# The arena plays the same cards once for each seat.
@lru_cache(maxsize=16)
def _hands(rules: Rules, secret: str, deal: int) -> Hands:
    return rules.hands(shuffled_deck(secret, [""] * rules.seats), deal)
