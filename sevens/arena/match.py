"""One game between bots, with no server."""

import random
from collections.abc import Sequence

from sevens.arena.contestants import Contestant
from sevens.bots.sight import Sight
from sevens.engine.actions import Action, Created, Joined, Mover, move_of
from sevens.engine.cards import Card, Hands
from sevens.engine.deal import Deal, holders_of_sevens, start_deal
from sevens.engine.decide import decide
from sevens.engine.effects import GameEnded
from sevens.engine.events import Event, Json
from sevens.engine.game import Game
from sevens.engine.hashing import sha
from sevens.engine.hidden import Hidden
from sevens.engine.rules import DEFAULT_TURN_SECONDS, Rules
from sevens.engine.scoring import score_deal, score_game
from sevens.engine.shuffle import commitment, shuffled_deck
from sevens.engine.times import parse_time
from sevens.engine.view import View, view
from sevens.ids import id_from
from sevens.records.records import write_record

# Every event has this time, so that a seed also repeats the log's hashes.
_TIME = parse_time("2000-01-01T00:00:00.000Z")
_HOST = id_from("arena")


class Deals:
    """The cards of one game, which are played again in each rotation of the bots."""

    def __init__(self, rules: Rules, seed: str) -> None:
        self.rules, self.seed = rules, seed
        self.secrets = {deal: sha(f"{seed}/{deal}") for deal in range(1, rules.deals + 1)}
        self.hands: dict[int, Hands] = {
            deal: rules.hands(shuffled_deck(secret, [""] * rules.seats), deal)
            for deal, secret in self.secrets.items()
        }


class Match:
    """Plays on the deal alone, and builds the slower hashed log only when it is asked for."""

    deal: Deal

    def __init__(self, deals: Deals, seated: Sequence[Contestant], number: int) -> None:
        self._deals, self._seated, self._number = deals, seated, number
        self._unlogged: list[tuple[int, Card | None, bool]] = []
        self._game: Game | None = None
        self._log: list[Event] = []
        self._written: list[Json] = []
        self._players = {
            seat: id_from("arena", seat) for seat, bot in enumerate(seated) if not bot.level
        }
        self._names = {player: seated[seat].name[:40] for seat, player in self._players.items()}

    def play(self) -> GameEnded:
        """Play to the end. If a bot raises `Failure`, the match stays in that position."""
        rules, results = self._deals.rules, []
        # Each seat has its own generator, so equal bots draw the same numbers in every rotation.
        chances = [random.Random(f"{self._deals.seed}/seat {seat}") for seat in rules.seat_numbers]
        for number, hands in self._deals.hands.items():
            deal = self.deal = start_deal(rules, number, holders_of_sevens(rules, hands), hands)
            while not deal.is_over:
                seat, is_forced = deal.turn, deal.is_pass_forced
                card = None if is_forced else self._seated[seat].move(self, chances[seat])
                self._unlogged.append((seat, card, is_forced))
                deal = self.deal = deal.move(card)
            assert deal.hands
            results.append(score_deal(deal, deal.hands, self._deals.secrets[number]))
        return score_game(results, resigned=())

    def sight(self) -> Sight:
        return Sight.on_turn(self.deal)

    def view(self) -> View:
        return view(self._logged(), self.deal.turn, self._names, listed=False)

    def events(self) -> list[Json]:
        self._written += map(self._logged().codec.write_event, self._log[len(self._written) :])
        return self._written

    def record(self) -> Json:
        return write_record(self._logged(), self._log, self._names | {_HOST: "The arena"}, None)

    def _logged(self) -> Game:
        if self._game is None:
            game_id = id_from("arena", self._deals.seed, self._number)
            commitments = tuple(map(commitment, self._deals.secrets.values()))
            self._do(Created(game_id, _HOST, self._deals.rules, DEFAULT_TURN_SECONDS, commitments))
            for seat, bot in enumerate(self._seated):
                self._do(Joined(seat, self._players.get(seat), bot.level, ""))
        for seat, card, is_forced in self._unlogged:
            by: Mover = "rules" if is_forced else "player" if seat in self._players else "bot"
            self._do(move_of(seat, card, by))
        self._unlogged.clear()
        assert self._game
        return self._game

    def _do(self, action: Action) -> None:
        self._game, event = decide(self._game, action, _TIME, Hidden(self._deals.secrets))
        self._log.append(event)
