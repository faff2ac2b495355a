"""Runs the named workloads, or all of them, and prints the table of docs/performance.md."""

import sys
import time
import traceback
from argparse import ArgumentParser
from collections.abc import Callable

from bench.report import SHORT_HELP, Row, markdown
from bench.workloads import greedy, idle, inbox, live, overload, scaling, slow
from tests.support.postgres import Postgres, throwaway_postgres

# The second argument is `--short`.
WORKLOADS: dict[str, Callable[[Postgres, bool], list[Row]]] = {
    "slow": slow.measure,
    "live": live.measure,
    "inbox": inbox.measure,
    "greedy": greedy.measure,
    "overload": overload.measure,
    "idle": idle.measure,
    "scaling": scaling.measure,
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", help=", ".join(WORKLOADS))
    parser.add_argument("--short", action="store_true", help=SHORT_HELP)
    options = parser.parse_args()
    if unknown := set(options.names) - WORKLOADS.keys():
        parser.error(f"there is no workload {min(unknown)}: choose from {', '.join(WORKLOADS)}")
    rows, failed = [], []
    for name in options.names or WORKLOADS:
        started = time.monotonic()
        try:
            with throwaway_postgres() as postgres:
                rows += WORKLOADS[name](postgres, options.short)
        except Exception:
            # One failure must not cost the figures of the other workloads.
            traceback.print_exc()
            failed.append(name)
        print(f"{name} took {time.monotonic() - started:.0f} s", file=sys.stderr)
    print(markdown(["Workload", "Result", "Floor", "Target"], rows))
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
