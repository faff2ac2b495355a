"""Finds out whether the database can commit, by making a write that changes no data."""

import random
import sqlite3

import psycopg
from sqlalchemy import event, text
from sqlalchemy.engine import ExceptionContext

from app.db.database import Connection, Database
from app.db.postgres import Postgres

_TOUCH = text(
    "INSERT INTO probes (key) VALUES (:key) ON CONFLICT (key) DO UPDATE SET filler = NULL"
)
# A server that is cut off in a probe keeps its row locked for a while, so probes vary their row.
_ROWS_ON_POSTGRES = 1000


def require_writable(database: Database) -> None:
    """Raise `Unavailable` unless a write that needs new disk space commits."""
    with database.transaction() as connection:
        _touch(connection)
        database.dialect.use_new_space(connection)


def confirm_earlier_commits(database: Database) -> None:
    """Raise `Unavailable` unless everything that can be read would survive a failover.

    A commit that timed out while waiting for a synchronous standby is visible on the primary alone.
    A standby receives commits in order, so once it confirms a new one, it has the earlier ones too.
    """
    if isinstance(database.dialect, Postgres):
        with database.single_write() as connection:
            _touch(connection)


class FullDiskAlarm:
    """Is raised when any statement of this process fails for lack of disk space."""

    def __init__(self, database: Database) -> None:
        self.is_raised = False
        event.listen(database.engine, "handle_error", self._on_error)

    def _on_error(self, context: ExceptionContext) -> None:
        error = context.original_exception
        is_sqlite_full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        if is_sqlite_full or isinstance(error, psycopg.errors.DiskFull):
            self.is_raised = True


def _touch(connection: Connection) -> None:
    is_shared = connection.dialect.name == "postgresql"
    connection.execute(_TOUCH, {"key": random.randrange(_ROWS_ON_POSTGRES) if is_shared else 0})
