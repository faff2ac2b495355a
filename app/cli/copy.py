"""`sevens copy`."""

import sys

import click

from app.cli.audit import run_audit
from app.cli.environment import open_database, open_to_read
from app.cli.terminal import say, with_progress
from app.db.copying import copy_rows, count_steps, require_empty
from app.db.database import Database
from app.db.schema import migrate


@click.command()
@click.argument("from_url")
@click.argument("to_url")
def copy(from_url: str, to_url: str) -> None:
    """Copy a whole installation into an empty database, as from SQLite to Postgres, and audit it.

    Stop the server first: a move made after the copy has begun is not in it.
    """
    with open_to_read(from_url) as source, open_database(to_url) as target:
        require_empty(target)
        fill(target, source)
        say(f"Copied to the {target.dialect}.")
        sys.exit(run_audit(target))


def fill(target: Database, source: Database) -> None:
    """Give an empty database the schema, and copy every row into it with a progress bar."""
    migrate(target)
    for _ in with_progress(copy_rows(source, target), count_steps(source), "Copying"):
        pass
