"""`make bench`: every workload, as one table. Name workloads to run only those."""

import sys
import time
import traceback
from collections.abc import Callable

from bench import (
    accounts,
    comparison,
    experts,
    growth,
    idle_waiters,
    neighbours,
    overload,
    slow_games,
    standings,
    uncached,
    variations,
)
from bench.options import parser
from tests.support.postgres import Postgres, throwaway_postgres

# The second argument is `--short`.
WORKLOADS: dict[str, Callable[[Postgres, bool], dict[str, str]]] = {
    "live": comparison.measure,
    "variations": variations.measure,
    "slow": slow_games.measure,
    "uncached": uncached.measure,
    "overload": overload.measure,
    "loops": neighbours.measure_loops,
    "idle": idle_waiters.measure,
    "growth": growth.measure,
    "accounts": accounts.measure,
    "standings": standings.measure,
    "experts": experts.measure,
}


def passes(name: str, short: bool) -> bool:
    """A failure is only reported, so that it does not cost the figures of the other workloads."""
    started = time.monotonic()
    try:
        with throwaway_postgres() as postgres:
            for workload, result in WORKLOADS[name](postgres, short).items():
                print(f"| {workload} | {result} |", flush=True)
    except (Exception, SystemExit):
        traceback.print_exc()
        return False
    print(f"{name} took {time.monotonic() - started:.0f} s", file=sys.stderr)
    return True


def main() -> None:
    options = parser(__doc__)
    options.add_argument("names", nargs="*", metavar="WORKLOAD", help=", ".join(WORKLOADS))
    given = options.parse_args()
    if unknown := set(given.names) - WORKLOADS.keys():
        sys.exit(f"There is no workload {min(unknown)}. Choose from {', '.join(WORKLOADS)}.")
    print("| Workload | Result |\n|---|---|", flush=True)
    if failed := [name for name in given.names or WORKLOADS if not passes(name, given.short)]:
        sys.exit(f"Failed: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
