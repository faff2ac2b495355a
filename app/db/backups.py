"""Writes and opens backups. A backup of either database is one SQLite file, with its schema."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from app.db.copying import copy_rows
from app.db.database import Database
from app.db.errors import StoreError
from app.db.schema import migrate, require_schema, stored_revision
from app.db.sqlite import SQLite


def write_backup(source: Database, file: Path) -> None:
    """Write a backup beside `file` and then rename it, so that `file` is never partial."""
    with _private_file(within=file.parent) as partial:
        _write(source, partial)
        partial.replace(file)


@contextmanager
def migrated_copy(source: Database | Path) -> Iterator[Database]:
    """Copy a database or a backup to a temporary file, and migrate the copy."""
    with _private_file() as file:
        if isinstance(source, Path):
            _copy_sqlite(source, file)
        else:
            _write(source, file)
        with closing(Database.at(file)) as copy:
            if stored_revision(copy) is None:
                raise StoreError("it holds no Sevens data.")
            migrate(copy)
            yield copy


@contextmanager
def _private_file(within: Path | None = None) -> Iterator[Path]:
    """Make a temporary file that only its owner can read, since a backup holds secrets."""
    with TemporaryDirectory(prefix=".sevens-", dir=within) as folder:
        file = Path(folder, "sevens.db")
        file.touch(mode=0o600)
        yield file


def _write(source: Database, file: Path) -> None:
    revision = require_schema(source)
    if isinstance(source.dialect, SQLite):
        _copy_sqlite(source.dialect.path, file)
        return
    with closing(Database.at(file)) as copy:
        migrate(copy, revision)
        with copy.connect() as connection:
            # Without WAL, each page is written once, and the file can open on a read-only disk.
            connection.exec_driver_sql("PRAGMA journal_mode=DELETE")
        for _ in copy_rows(source, copy):
            pass


def _copy_sqlite(source: Path, file: Path) -> None:
    try:
        with closing(sqlite3.connect(source)) as connection:
            connection.execute("VACUUM INTO ?", [str(file)])
            (page_size,) = connection.execute("PRAGMA page_size").fetchone()
    except sqlite3.Error as error:
        raise StoreError(f"copying it failed: {error}.") from error
    # SQLite notices a missing page, but reads the missing end of the last one as zeros.
    if source.stat().st_size % page_size:
        raise StoreError("it is cut short.")
