"""Many games between the same bots, spread over the machine's cores."""

import multiprocessing
import signal
import sys
from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

import orjson

from sevens.arena.contestants import Contestant, describe_failure
from sevens.arena.match import Deals, Match
from sevens.bots.program import Failure
from sevens.engine.rules import Rules


class Stopped(Exception):
    """The contest cannot go on, for the reason in the message."""


class Result(NamedTuple):
    """How one bot did in one game."""

    winners: int
    """How many seats shared its win, or 0 if it lost."""
    penalty: int


Rotations = list[list[Result]]
"""The results of the games that had the same cards: by bot, and then by game."""


class Contest(NamedTuple):
    bots: Sequence[Contestant]
    rules: Rules
    games: int
    """This is rounded up, so that every bot plays every hand."""
    seed: int
    records: Path | None = None

    @property
    def shuffles(self) -> int:
        return -(-self.games // len(self.bots))


def run(contest: Contest, jobs: int) -> Generator[Rotations, None, None]:
    """The results come in order, so neither they nor the first failure depend on `jobs`."""
    jobs = min(jobs, contest.shuffles)
    if jobs == 1:
        yield from _play_share(contest, range(contest.shuffles))
        return
    with ExitStack() as stack:
        pipes = [
            _start_worker(stack, contest, range(first, contest.shuffles, jobs))
            for first in range(jobs)
        ]
        for shuffle in range(contest.shuffles):
            try:
                played = pipes[shuffle % jobs].recv()
            except EOFError:
                raise Stopped("A process of the arena has died.") from None
            if isinstance(played, Stopped):
                raise played
            yield played


def _start_worker(stack: ExitStack, contest: Contest, share: range) -> Connection:
    # A forked worker would hold the other pipes open, and could inherit the progress bar's lock.
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    worker = context.Process(target=_work, args=(contest, share, sender))
    with sender:
        worker.start()
    stack.enter_context(receiver)
    stack.callback(worker.join)
    stack.callback(worker.terminate)
    return receiver


def _work(contest: Contest, share: range, results: Connection) -> None:
    for from_terminal in (signal.SIGINT, signal.SIGHUP):
        signal.signal(from_terminal, signal.SIG_IGN)
    # Exiting by an exception lets the worker stop its bots.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        with closing(_play_share(contest, share)) as played:
            for rotations in played:
                results.send(rotations)
    except Stopped as stopped:
        results.send(stopped)
    except BrokenPipeError:
        pass
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _play_share(contest: Contest, share: range) -> Generator[Rotations, None, None]:
    with ExitStack() as stack:
        for bot in contest.bots:
            stack.callback(bot.stop)
            try:
                bot.start()
            except Failure as failure:
                raise Stopped(
                    describe_failure(failure, bot.name, "before its first move")
                ) from None
        for shuffle in share:
            deals = Deals(contest.rules, f"{contest.seed}/{shuffle}")
            first = shuffle * len(contest.bots) + 1
            games = [_play(contest, deals, first + turn, turn) for turn in range(len(contest.bots))]
            yield [list(of_bot) for of_bot in zip(*games, strict=True)]


def _play(contest: Contest, deals: Deals, number: int, rotation: int) -> list[Result]:
    """Play one game with the first bot in seat `rotation`, and return each bot's result."""
    seats = contest.rules.seat_numbers
    seated = [contest.bots[seat - rotation] for seat in seats]
    match = Match(deals, seated, number)
    try:
        outcome = match.play()
    except Failure as failure:
        deal = match.deal
        where = (
            f"with seed {contest.seed}, in game {number}, deal {deal.number}, "
            f"at version {match.view()['version']}, in seat {deal.turn}"
        )
        _save(contest, number, match)
        raise Stopped(
            describe_failure(failure, seated[deal.turn].name, where, match.sight())
        ) from None
    _save(contest, number, match)
    results = [
        Result(outcome.places.count(1) if place == 1 else 0, penalty)
        for place, penalty in zip(outcome.places, outcome.penalties, strict=True)
    ]
    return results[rotation:] + results[:rotation]


def _save(contest: Contest, number: int, match: Match) -> None:
    if contest.records is None:
        return
    file = contest.records / f"game-{number}.json"
    try:
        file.write_bytes(orjson.dumps(match.record()) + b"\n")
    except OSError as error:
        raise Stopped(f"Cannot write {file}: {error.strerror}.") from None
