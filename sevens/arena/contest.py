"""A contest's tables, and the games at one of them."""

import random
import time
from collections.abc import Generator, Iterable, Sequence
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

import orjson

from sevens.arena.contestants import Contestant, describe_failure, finish
from sevens.arena.pairing import Table, even_tables
from sevens.bots.levels import STAND_IN, move_of_level
from sevens.bots.program import Failure
from sevens.engine.rules import Rules
from sevens.match import Match, Seat


class Stopped(Exception):
    """The contest cannot go on, for the reason in the message."""


class Result(NamedTuple):
    """How one bot did in one game."""

    bot: int
    winners: int
    """How many seats shared its win, or 0 if it lost."""
    penalty: int
    moves: int
    seconds: float
    failure: str | None


class Contest(NamedTuple):
    bots: Sequence[Contestant]
    rules: Rules
    games: int
    """This is rounded up, so that every bot plays as often, and plays every hand at its tables."""
    seed: int
    records: Path | None = None
    is_tournament: bool = False
    """In a tournament, the bots are mixed, and one that fails only loses that game."""

    @property
    def copies(self) -> int:
        """How many times each bot is entered, so that they can fill a table."""
        return -(-self.rules.seats // len(self.bots))

    def tables(self) -> list[Table]:
        """Each table has its own cards, and plays them once in each rotation of its bots."""
        least = -(-self.games // self.rules.seats)
        if not self.is_tournament:
            return [tuple(self.rules.seat_numbers)] * least
        return even_tables(len(self.bots) * self.copies, self.rules.seats, least, self.seed)


def play_tables(
    contest: Contest, tables: Iterable[tuple[int, Table]]
) -> Generator[list[Result], None, None]:
    """Play each numbered table, and yield the results of all its games."""
    entered = [
        *contest.bots,
        *(deepcopy(b) for _ in range(1, contest.copies) for b in contest.bots),
    ]
    try:
        referee = _Referee(contest, entered)
        for number, table in tables:
            rotations = contest.rules.seat_numbers
            yield [result for turn in rotations for result in referee.play(number, table, turn)]
    finally:
        finish(entered)


class _Referee:
    def __init__(self, contest: Contest, entered: Sequence[Contestant]) -> None:
        self._contest, self._entered = contest, entered
        self._unable_to_start: dict[Contestant, str] = {}
        for bot in entered:
            try:
                bot.start()
            except Failure as failure:
                self._unable_to_start[bot] = self._tolerate(
                    describe_failure(failure, bot.name, "before its first move")
                )

    def play(self, table_number: int, table: Table, rotation: int) -> list[Result]:
        """Play one game, with the table's first bot in seat `rotation`."""
        contest, seats = self._contest, self._contest.rules.seat_numbers
        seed, number = f"{contest.seed}/{table_number}", table_number * len(seats) + rotation + 1
        entries = [table[seat - rotation] for seat in seats]
        seated = [self._entered[entry] for entry in entries]
        names = [Seat(bot.level or bot.name, bool(bot.level)) for bot in seated]
        match = Match(contest.rules, seed, names, number)
        # Each seat has its own generator, so equal bots draw the same numbers in every rotation.
        chances = [random.Random(f"{seed}/seat {seat}") for seat in seats]
        moves, seconds = [0] * len(seats), [0.0] * len(seats)
        failures: dict[int, str] = {}
        try:
            while not match.outcome:
                seat = match.deal.turn
                if seat in failures:
                    match.move(move_of_level(STAND_IN, match, chances[seat]))
                    continue
                started = time.perf_counter()
                if failure := self._move(seated[seat], match, chances[seat], number):
                    failures[seat] = self._tolerate(failure)
                    match.resign()
                else:
                    moves[seat] += 1
                    seconds[seat] += time.perf_counter() - started
        except Stopped:
            # Ctrl-C must not save the game, because it can leave a half-made move in the log.
            self._save(number, match)
            raise
        self._save(number, match)
        places, penalties = match.outcome.places, match.outcome.penalties
        return [
            Result(
                entries[seat] % len(contest.bots),
                places.count(1) if places[seat] == 1 and seat not in failures else 0,
                penalties[seat],
                moves[seat],
                seconds[seat],
                failures.get(seat),
            )
            for seat in seats
        ]

    def _move(self, bot: Contestant, match: Match, chance: random.Random, game: int) -> str | None:
        """Make the bot's move, or describe why it has none."""
        if bot in self._unable_to_start:
            return self._unable_to_start[bot]
        try:
            match.move(bot.move(match, chance))
        except Failure as failure:
            where = (
                f"with seed {self._contest.seed}, in game {game}, deal {match.deal.number}, "
                f"at version {match.view()['version']}, in seat {match.deal.turn}"
            )
            return describe_failure(failure, bot.name, where, match.sight())
        return None

    def _tolerate(self, failure: str) -> str:
        if not self._contest.is_tournament:
            raise Stopped(failure)
        return failure

    def _save(self, number: int, match: Match) -> None:
        if self._contest.records is None:
            return
        file = self._contest.records / f"game-{number}.json"
        try:
            file.write_bytes(orjson.dumps(match.record()) + b"\n")
        except OSError as error:
            raise Stopped(f"Cannot write {file}: {error.strerror}.") from None
