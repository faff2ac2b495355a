"""`sevens migrate`."""

import click

from app.cli.environment import open_database, read_settings
from app.cli.terminal import say
from app.db import schema


@click.command()
def migrate() -> None:
    """Bring DATABASE_URL up to date, and exit. Stop the servers of an older release first."""
    with open_database(read_settings().database_url) as database:
        schema.migrate(database)
        say(f"The {database.dialect} is up to date, at schema {schema.latest_revision()}.")
