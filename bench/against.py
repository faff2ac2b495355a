"""Compares the working tree with another revision, on one workload."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil

from bench.generators import PlayRound, Round, ratios, take_turns
from bench.live_tables import live_tables
from bench.programs import WORKING_TREE, program_of
from bench.report import SHORT_HELP, markdown, spread
from bench.servers import in_parallel, sevens_server
from bench.workloads.slow import slow_games
from tests.support.postgres import Postgres, throwaway_postgres
from tests.support.server import SEVENS, Server

# Each figure of a round, with its heading and its decimals.
_FIGURES = {
    "moves_a_second": ("Moves a second", 0),
    "p99_ms": ("p99, ms", 0),
    "cpu_ms_a_move": ("Server CPU a move, ms", 2),
}


def compare(
    postgres: Postgres, programs: Sequence[Sequence[str]], options: Namespace
) -> list[list[Round]]:
    """Returns each program's rounds."""
    starting = [_under_load(postgres.new_database(), each, options) for each in programs]
    with in_parallel(starting) as started, ThreadPoolExecutor() as pool:
        servers, sides = zip(*started, strict=True)
        if not options.together:
            return take_turns(sides, options.rounds, options.seconds)
        _share_one_core(servers, postgres.folder / "data/postmaster.pid")
        rounds = [
            list(pool.map(lambda play_round: play_round(options.seconds), sides))
            for _ in range(options.rounds)
        ]
        return [list(side) for side in zip(*rounds, strict=True)]


@contextmanager
def _under_load(
    url: str, program: Sequence[str], options: Namespace
) -> Iterator[tuple[Server, PlayRound]]:
    if options.workload == "slow":
        with slow_games(url, 60 if options.short else 3000, program) as (server, play_round):
            yield server, play_round
    else:
        with (
            sevens_server(url, 2 if options.workload == "two-workers" else 1, program) as server,
            live_tables(server, options.short, program) as play_round,
        ):
            yield server, play_round


def _share_one_core(servers: Sequence[Server], postgres_pid_file: Path) -> None:
    """Puts the servers' workers on one core, and Postgres and the load on the others."""
    shared, *others = psutil.Process().cpu_affinity()
    workers = [pid for server in servers for pid in server.worker_pids()]
    for root in map(psutil.Process, (None, int(postgres_pid_file.read_text().split()[0]))):
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                for thread in process.threads():
                    cores = [shared] if process.pid in workers or not others else others
                    psutil.Process(thread.id).cpu_affinity(cores)


def table(other: str, ours: Sequence[Round], theirs: Sequence[Round]) -> str:
    rows = []
    for figure, (heading, decimals) in _FIGURES.items():
        new, old = ([getattr(each, figure) for each in side] for side in (ours, theirs))
        cells = spread(new, decimals), spread(old, decimals), f"{median(new) / median(old):.2f}"
        rows.append([heading, *cells, spread(ratios(ours, theirs, figure), 2)])
    return markdown(
        ["", "Working tree", other, "Ratio of the medians", "Ratio within a round"], rows
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "other",
        nargs="?",
        metavar="REVISION|PROGRAM",
        help="a git revision, or the path of an installed `sevens`; with --short, ours by default",
    )
    parser.add_argument("--workload", choices=["live", "slow", "two-workers"], default="live")
    parser.add_argument("--rounds", type=int, default=6, help="rounds of each side (default: 6)")
    parser.add_argument("--seconds", type=float, default=5, help="a round's length (default: 5)")
    parser.add_argument("--together", action="store_true", help="run both at once, on one core")
    parser.add_argument("--short", action="store_true", help=SHORT_HELP)
    options = parser.parse_args()
    if not options.other and not options.short:
        parser.error("name a revision or a program to compare with")
    if not (options.rounds > 0 and options.seconds > 0):
        parser.error("--rounds and --seconds must be above 0")
    if options.short:
        options.rounds, options.seconds = 1, 0.5
    other = options.other or SEVENS
    with program_of(other) as program, throwaway_postgres() as postgres:
        print(table(other, *compare(postgres, [WORKING_TREE, program], options)))


if __name__ == "__main__":
    main()
