"""Reads the settings and opens the database for a command, and reports a failure in one line."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from app.common.settings import BadSetting, Settings
from app.db.backups import migrated_copy
from app.db.database import Database
from app.db.dialects import dialect_of
from app.db.errors import StoreError
from app.db.schema import latest_revision, require_current_schema, require_schema


def read_settings() -> Settings:
    try:
        settings = Settings.from_environment(os.environ)
        dialect_of(settings.database_url, settings.direct_database_url)
        return settings
    except (BadSetting, StoreError) as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def open_database(url: str) -> Iterator[Database]:
    try:
        database = Database.open(url)
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    with closing(database):
        try:
            yield database
        except StoreError as error:
            raise click.ClickException(f"Cannot use the {database.dialect}: {error}") from None


@contextmanager
def open_to_write(url: str) -> Iterator[Database]:
    with open_database(url) as database:
        require_current_schema(database)
        yield database


@contextmanager
def open_to_read(url: str) -> Iterator[Database]:
    """Open the database without changing it. If its schema is old, open a migrated copy."""
    with open_database(url) as database:
        if require_schema(database) == latest_revision():
            yield database
        else:
            with migrated_copy(database) as copy:
                yield copy
