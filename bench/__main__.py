"""Runs the named workloads, or all of them, and prints the table of docs/performance.md."""

import sys
import time
import traceback
from argparse import ArgumentParser
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain

from bench.report import SHORT_HELP, Row, markdown
from bench.workloads import (
    greedy,
    idle,
    inbox,
    live,
    matchmaking,
    overload,
    scaling,
    slow,
    training,
)
from tests.support.postgres import Postgres, throwaway_postgres

# The second argument is `--short`.
WORKLOADS: dict[str, Callable[[Postgres, bool], list[Row]]] = {
    "slow": slow.measure,
    "live": live.measure,
    "inbox": inbox.measure,
    "matchmaking": matchmaking.measure,
    "greedy": greedy.measure,
    "overload": overload.measure,
    "idle": idle.measure,
    "scaling": scaling.measure,
    "training": training.measure,
}


def run(name: str, short: bool) -> list[Row]:
    """A workload that fails returns no rows, so that it does not cost the others' figures."""
    started = time.monotonic()
    try:
        with throwaway_postgres() as postgres:
            rows = WORKLOADS[name](postgres, short)
    except Exception:
        traceback.print_exc()
        return []
    print(f"{name} took {time.monotonic() - started:.0f} s", file=sys.stderr)
    return rows


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", help=", ".join(WORKLOADS))
    parser.add_argument("--short", action="store_true", help=SHORT_HELP)
    options = parser.parse_args()
    if unknown := set(options.names) - WORKLOADS.keys():
        parser.error(f"there is no workload {min(unknown)}: choose from {', '.join(WORKLOADS)}")
    names = options.names or list(WORKLOADS)
    # Short runs measure nothing, so they can share the machine.
    with ProcessPoolExecutor(2 if options.short else 1) as pool:
        results = dict(zip(names, pool.map(partial(run, short=options.short), names), strict=True))
    print(markdown(["Workload", "Result", "Floor", "Target"], list(chain(*results.values()))))
    if failed := [name for name, rows in results.items() if not rows]:
        sys.exit(f"Failed: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
