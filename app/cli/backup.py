"""`sevens backup`."""

from pathlib import Path

import click

from app.cli.environment import open_database, read_settings
from app.cli.terminal import say
from app.db.backups import write_backup
from app.db.sqlite import SQLite


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, resolve_path=True, path_type=Path))
def backup(file: Path) -> None:
    """Write a backup of DATABASE_URL to FILE, which only you can read. It is safe beside live play.

    An earlier FILE is replaced once the new one is whole.
    """
    if file.exists() and not file.is_file():
        raise click.BadParameter("it must be an ordinary file", param_hint="FILE")
    with open_database(read_settings().database_url) as database:
        if isinstance(database.dialect, SQLite) and database.dialect.owns(file):
            raise click.BadParameter("it is the database itself", param_hint="FILE")
        try:
            write_backup(database, file)
        except OSError as error:
            raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
        say(f"Backed up the {database.dialect} to {file}.")
