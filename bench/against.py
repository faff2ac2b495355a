"""Live tables on the working tree and on another revision, in turns: `python -m bench.against`."""

import json
import random
import subprocess
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median

import psutil

from bench import stored_games
from bench.figures import spread
from bench.jobs import run_job
from bench.live import AS_SHIPPED, FULL_LOAD, SHORT_LOAD, Load, Run, play
from bench.live_checks import Played, check_sevens
from bench.meters import read_meters
from bench.options import parser
from bench.programs import WORKING_TREE, program_of
from tests.support.postgres import Postgres, throwaway_postgres
from tests.support.server import SEVENS, Server

ROUNDS = 6
# Each figure of a run, with its heading and its decimals.
_FIGURES = {
    "moves_a_second": ("Moves a second", 0),
    "p99_ms": ("p99, ms", 0),
    "server_cpu_ms": ("Server CPU a move, ms", 2),
}


def compare(
    postgres: Postgres, programs: Sequence[Sequence[str]], given: Namespace, load: Load
) -> list[list[Run]]:
    """Each program's runs."""
    cores = psutil.Process().cpu_affinity()
    with ExitStack() as stack, ThreadPoolExecutor(2 if given.together else 1) as pool:
        sides = list(pool.map(lambda each: _side(stack, postgres, each, given, load), programs))
        if given.together:
            _share_a_core(postgres, [server for server, _ in sides], cores)
        runs: list[list[Run]] = [[], []]
        for number in range(given.rounds):
            # They take turns to go first, so that a machine whose speed drifts favours neither.
            order = (0, 1) if number % 2 == 0 else (1, 0)
            list(pool.map(lambda side: runs[side].append(sides[side][1]()), order))
            print(f"Round {number + 1}: {runs[0][-1]}, {runs[1][-1]}", file=sys.stderr)
    return runs


def _side(
    stack: ExitStack, postgres: Postgres, program: Sequence[str], given: Namespace, load: Load
) -> tuple[Server, Callable[[], Run]]:
    url, settings, tokens = postgres.new_database(), dict(AS_SHIPPED), []
    if given.workload == "slow":
        python = [*program[:-1], str(Path(program[-1]).with_name("python"))]
        games = "60" if given.short else "3000"
        tokens = json.loads(
            subprocess.check_output([*python, "-P", stored_games.__file__, url, games])
        )
        settings["SEVENS_CACHED_GAMES"] = "200"
    settings["SEVENS_LIMIT_NEW_PLAYERS"] = "20000"
    played: list[Played] = []
    if not tokens:
        stack.callback(check_sevens, program, url, played)
    workers = 2 if given.workload == "two-workers" else 1
    server = stack.enter_context(Server(url, workers, program, **settings))

    def run() -> Run:
        if not tokens:
            done = play(server.url, "sevens", "stream", load, server.process.pid, None)
            played.extend(done.games)
            return done
        before = read_meters(server.process.pid, None).server_cpu_ms
        job = {"url": server.url, "task": "sevens", "visitors": random.sample(tokens, len(tokens))}
        report = run_job("slow.js", **job, clients=32, seconds=load.seconds)
        used, moves = (
            read_meters(server.process.pid, None).server_cpu_ms - before,
            len(report["moved"]),
        )
        return Run(moves / report["seconds"], 0, report["p99_ms"], used / moves, 0, None, None, [])

    return server, run


def _share_a_core(postgres: Postgres, servers: Sequence[Server], cores: Sequence[int]) -> None:
    shared, *rest = cores
    postmaster = psutil.Process(
        int((postgres.folder / "data/postmaster.pid").read_text().split()[0])
    )
    for process in (psutil.Process(), postmaster, *postmaster.children()):
        with suppress(psutil.NoSuchProcess):
            process.cpu_affinity(rest or [shared])
    for server in servers:
        for worker in server.worker_pids():
            psutil.Process(worker).cpu_affinity([shared])


def table(other: str, ours: Sequence[Run], theirs: Sequence[Run]) -> str:
    lines = [
        f"| | Working tree | {other} | Ratio of the medians | Ratio within a round |",
        "|---|---|---|---|---|",
    ]
    for figure, (heading, decimals) in _FIGURES.items():
        new, old = ([getattr(run, figure) for run in runs] for runs in (ours, theirs))
        ratios = [one / another for one, another in zip(new, old, strict=True)]
        lines.append(
            f"| {heading} | {spread(new, decimals)} | {spread(old, decimals)} "
            f"| {median(new) / median(old):.2f} | {spread(ratios, 2)} |"
        )
    return "\n".join(lines)


def main() -> None:
    options = parser(__doc__)
    options.add_argument(
        "other",
        nargs="?",
        metavar="REVISION|PROGRAM",
        help="a git revision, or the path of an installed `sevens`; with --short, ours by default",
    )
    options.add_argument("--rounds", type=int, help=f"runs of each side (default: {ROUNDS})")
    options.add_argument("--seconds", type=float, help=f"of a run (default: {FULL_LOAD.seconds})")
    options.add_argument("--together", action="store_true", help="run both at once, on one core")
    options.add_argument("--workload", choices=["live", "slow", "two-workers"], default="live")
    given = options.parse_args()
    if not given.other and not given.short:
        options.error("name a revision or a program to compare with")
    if any(number is not None and not number > 0 for number in (given.rounds, given.seconds)):
        options.error("--rounds and --seconds must be above 0")
    rounds, load = (1, SHORT_LOAD) if given.short else (ROUNDS, FULL_LOAD)
    load = load._replace(seconds=given.seconds or load.seconds)
    other = given.other or SEVENS
    given.rounds = given.rounds or rounds
    with program_of(other) as program, throwaway_postgres() as postgres:
        print(table(other, *compare(postgres, [WORKING_TREE, program], given, load)))


if __name__ == "__main__":
    main()
