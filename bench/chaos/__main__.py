"""Plays on two servers while the machines, the network and the database fail: `make chaos`.

It checks that no acknowledged move is lost or doubled, no game is stuck, and no connection leaks.
"""

import random
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from typing import NamedTuple

from bench.chaos.faults import Target
from bench.chaos.tables import Clients, Tables
from bench.report import SHORT_HELP, CheckFailed, require
from bench.servers import run_command
from tests.support.receiver import Receiver


class Size(NamedTuple):
    faults: int
    bots_by_table: tuple[int, ...]
    deals: int


SHORT = Size(faults=7, bots_by_table=(0, 0, 2), deals=1)
FULL = Size(faults=1000, bots_by_table=(0,) * 9 + (1, 2, 3), deals=3)

_MOVES_BETWEEN_FAULTS = 50
_FAULTS_BETWEEN_LEAK_CHECKS = 100
_STUCK_SECONDS = 120

WaitUntil = Callable[[Callable[[], bool], str], None]


class Result(NamedTuple):
    faults: Counter[str]
    games: int
    moves: int
    retries: int
    seconds: float

    def __str__(self) -> str:
        kinds = ", ".join(f"{count} {kind}" for kind, count in sorted(self.faults.items()))
        return (
            f"{self.faults.total()} faults ({kinds}), {self.games} games, {self.moves} moves, "
            f"{self.retries} retries, {self.seconds:.0f} s: no move lost or doubled, every game "
            "finished, no connection leaked, audit clean."
        )


def run(size: Size) -> Result:
    """Raises CheckFailed if a promise is broken."""
    started = datetime.now(UTC)
    with ExitStack() as stack:
        target = Target(stack)
        threads = stack.enter_context(ThreadPoolExecutor(len(size.bots_by_table) + 1))
        # The clients close first, so that a failed run does not wait for their games.
        urls = [server.url for server in target.servers]
        clients = stack.enter_context(closing(Clients(urls, 4 * len(size.bots_by_table))))
        receiver = stack.enter_context(Receiver())
        tables = Tables(clients, size.deals, receiver.url)
        playing = [threads.submit(tables.keep_playing, bots) for bots in size.bots_by_table]

        def wait_until(is_done: Callable[[], bool], otherwise: str) -> None:
            give_up_at = time.monotonic() + _STUCK_SECONDS
            while not is_done():
                if tables.failures:
                    raise tables.failures[0]
                for table in playing:
                    if table.done():
                        table.result()
                if time.monotonic() > give_up_at:
                    raise CheckFailed(f"{otherwise}, after {tables.moves} moves.")
                time.sleep(0.05)

        faults = _cause_faults(size, target, tables, wait_until)
        tables.closing.set()
        wait_until(lambda: all(table.done() for table in playing), "A game is stuck")
        for table in playing:
            table.result()
        wait_until(lambda: tables.with_webhooks <= _told_of_end(receiver), "A notice was lost")
        checking = threads.submit(_check_logs, clients, tables, started)
        wait_until(checking.done, "The logs cannot be read")
        checking.result()
        _check_audit(target.cluster.url(), len(tables.games))
    seconds = (datetime.now(UTC) - started).total_seconds()
    return Result(faults, len(tables.games), tables.moves, clients.retries, seconds)


def _cause_faults(
    size: Size, target: Target, tables: Tables, wait_until: WaitUntil
) -> Counter[str]:
    """Faults are spaced by moves, not by time, so that each one strikes tables in play."""

    def let_play(after: str) -> None:
        goal = tables.moves + _MOVES_BETWEEN_FAULTS
        wait_until(lambda: tables.moves >= goal, f"Play has stopped since {after}")

    faults, kinds = Counter[str](), list[str]()
    let_play("the start")
    for number in range(1, size.faults + 1):
        checks_leaks = number % _FAULTS_BETWEEN_LEAK_CHECKS == 0 or number == size.faults
        # A crash would clear a leak away, so each check follows the fault that leaves most behind.
        if checks_leaks:
            kind = "half-open drops"
        else:
            kinds = kinds or _shuffled(target, first_round=number == 1)
            kind = kinds.pop()
        if stale := target.stale_sessions():
            raise CheckFailed(f"A session was left behind, after {tables.moves} moves: {stale}")
        target.faults[kind]()
        faults[kind] += 1
        let_play(f"one of the {kind}")
        if checks_leaks:
            try:
                wait_until(target.has_no_leak, "A connection has leaked")
            except CheckFailed as failure:
                raise CheckFailed(f"{failure} Left behind: {target.stale_sessions()}") from None
            print(f"{number} faults, {tables.moves} moves", file=sys.stderr, flush=True)
    return faults


def _shuffled(target: Target, first_round: bool) -> list[str]:
    """The first round omits the fault that ends every run, so that a short run has each once."""
    kinds = [kind for kind in target.faults if not (first_round and kind == "half-open drops")]
    return random.sample(kinds, len(kinds))


def _told_of_end(receiver: Receiver) -> set[str]:
    return {each["data"]["game"] for each in receiver.notices() if each["type"] == "game_ended"}


def _check_logs(clients: Clients, tables: Tables, started: datetime) -> None:
    breaches = []
    for acknowledged in tables.games:
        log = clients.send("GET", f"/v1/games/{acknowledged.game}/events", {})["items"]
        found = acknowledged.breaches(log, started, datetime.now(UTC))
        breaches += [f"Game {acknowledged.game}: {breach}" for breach in found]
    if breaches:
        raise CheckFailed("\n".join(breaches))


def _check_audit(url: str, games: int) -> None:
    """The count of games also shows that no game was created twice."""
    said = run_command(url, "audit")
    require(said == f"{games} games audited: 0 bad.\n", f"After {games} games: {said}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, help=f"how many to cause (default: {FULL.faults})")
    parser.add_argument("--short", action="store_true", help=SHORT_HELP)
    options = parser.parse_args()
    size = SHORT if options.short else FULL
    if options.faults is not None:
        if options.faults < 1:
            parser.error("--faults must be at least 1")
        size = size._replace(faults=options.faults)
    try:
        print(run(size))
    except CheckFailed as failure:
        sys.exit(str(failure))


if __name__ == "__main__":
    main()
