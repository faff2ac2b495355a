"""Where the `sevens` command starts."""

import gc
import signal
import sys

# They use no database, and some start processes, which gevent's patch does not suit.
_UNPATCHED = (["arena"], ["bot"], ["contest"], ["verify"], ["screen"], ["replay"])


def main() -> None:
    gc.disable()  # Until the subcommand is loaded: imports make little garbage, and many objects.
    # Patch before any other import: psycopg decides how to wait when it is first imported, and
    # unpatched it would block a whole worker on every query.
    if sys.argv[1:2] not in _UNPATCHED:
        from gevent import monkey

        monkey.patch_all()
        # So that a command which is stopped removes its temporary copy of a database.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))

    from app.cli.commands import sevens

    sevens(prog_name="sevens")


if __name__ == "__main__":
    main()
