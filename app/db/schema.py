"""Checks a database's schema, and brings it up to date."""

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from sqlalchemy import exc, inspect, text

from app.db.database import Database
from app.db.errors import StoreError
from app.db.sqlite import SQLite
from app.db.tables import metadata

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the migrations inside the package, and a checkout keeps them beside it.
_MIGRATIONS = (_PACKAGE if (_PACKAGE / "migrations").is_dir() else _PACKAGE.parent) / "migrations"
# Postgres's codes for a lack of privilege, and for having no schema to create in.
_MAY_NOT_CREATE = ("42501", "3F000")
# A server that has been told to stop exits within this time.
_STOPPING_SECONDS = 6


def migrate(database: Database, revision: str = "head") -> None:
    """Migrate, unless an older server is running. Several processes may call this at once."""
    with errors_as_one_line():
        _wait_for_older_servers(database)
        try:
            _upgrade(database, revision)
        finally:
            database.close()  # No pooled connection may keep a migration's settings.


def latest_revision() -> str:
    return max(_known_revisions())


def stored_revision(database: Database) -> str | None:
    """Return None if there is no schema, and raise if it is newer than this program's."""
    with errors_as_one_line(), database.connect() as connection:
        if not inspect(connection).has_table("alembic_version"):
            return None
        revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision not in _known_revisions():
        raise StoreError(
            f"its schema ({revision}) is newer than this program's ({latest_revision()}). "
            "Install a newer release of the program."
        )
    return revision


def require_schema(database: Database) -> str:
    """Return the schema's revision, and raise if there is no schema."""
    if isinstance(database.dialect, SQLite) and not database.dialect.path.exists():
        raise StoreError("there is no such file.")
    if revision := stored_revision(database):
        return revision
    raise StoreError("its schema is missing. `sevens migrate` makes it.")


def require_current_schema(database: Database) -> None:
    if require_schema(database) != latest_revision():
        raise StoreError("its schema is old. Stop the servers, and run `sevens migrate`.")


def require_rights(database: Database) -> None:
    with errors_as_one_line(), database.connect() as connection:
        if denied := database.dialect.tables_denied(connection, list(metadata.tables)):
            raise StoreError(f"its role needs `GRANT ALL ON {', '.join(denied)} TO` it.")


@contextmanager
def errors_as_one_line() -> Iterator[None]:
    try:
        yield
    except exc.DBAPIError as error:
        raise StoreError(str(error.orig).partition("\n")[0]) from error


def _wait_for_older_servers(database: Database) -> None:
    give_up_at = time.monotonic() + _STOPPING_SECONDS
    while stored_revision(database) not in (None, latest_revision()):
        with database.connect() as connection:
            running = database.dialect.running_servers(connection)
        if running is None:
            return
        if time.monotonic() > give_up_at:
            raise StoreError(
                f"it needs migrating, and an older release is using it. Stop {running}."
            )
        # Two new programs that both kept an SQLite file open would wait for each other.
        database.close()
        time.sleep(random.uniform(0.1, 0.5))


def _upgrade(database: Database, revision: str) -> None:
    with database.connect() as connection:
        database.dialect.prepare_to_migrate(connection)
    if stored_revision(database) == latest_revision():
        return
    # Alembic is slow to import, and most commands never need it.
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    with database.transaction() as connection:
        database.dialect.lock_for_migration(connection)
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, revision)
        except exc.DBAPIError as error:
            if getattr(error.orig, "sqlstate", None) not in _MAY_NOT_CREATE:
                raise
            raise StoreError(
                "its role cannot create or change tables. Connect as the role that owns them, or "
                "for a new database run `GRANT ALL ON SCHEMA public TO` this role."
            ) from error


@cache
def _known_revisions() -> set[str]:
    """Each migration's file name begins with its revision."""
    return {file.name.partition("_")[0] for file in _MIGRATIONS.glob("versions/[0-9]*.py")}
