"""The SQLite dialect: how to open the file, begin a transaction and prepare for a migration."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, exc

from app.db.errors import StoreError

RETRY_SECONDS = 0.02
_OPEN_SECONDS = 10
# This is the first version that has RETURNING.
_OLDEST = (3, 35)
# Without `fullfsync`, macOS leaves a commit in the drive's cache. Other systems ignore it.
_PRAGMAS = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA foreign_keys=ON"
# This is more than any request writes.
_USE_NEW_SPACE = "UPDATE probes SET filler = randomblob(100000)"


class SQLite:
    # Taking the write lock at once avoids failing half-way, when a read turns into a write.
    begin = "BEGIN IMMEDIATE"
    begin_consistent_read = "BEGIN DEFERRED"
    has_own_sessions = False

    def __init__(self, file: str | None, is_serving: bool) -> None:
        if not file or file == ":memory:":
            raise StoreError("An SQLite URL must name a file, as in sqlite:///sevens.db.")
        # Flask-SQLAlchemy would put a relative path in its instance folder.
        self.path = Path(file).expanduser().resolve()
        self.url = URL.create("sqlite", database=str(self.path))
        # A command may have to wait for another process's migration. A request gets 503 instead.
        self.begin_seconds = 1 if is_serving else 60

    def __str__(self) -> str:
        return f"SQLite file {self.path}"

    def owns(self, file: Path) -> bool:
        """Whether this is the database's file, or one that SQLite keeps beside it."""
        return str(file) in (f"{self.path}{ending}" for ending in ("", "-wal", "-shm"))

    def engine_options(self) -> dict[str, Any]:
        # A second connection would wait for the first one's lock without yielding to it.
        return {"pool_size": 1, "creator": self._connect}

    def look_after(self, engine: Engine) -> None:
        """There is nothing to do, since a connection to a file does not go bad."""

    def running_servers(self, connection: Connection) -> str | None:
        """Describe what the operator must stop, if another process has the file open."""
        try:
            # In this mode, a write fails if any other connection has the file open.
            connection.exec_driver_sql("PRAGMA locking_mode=EXCLUSIVE")
            connection.exec_driver_sql(self.begin)
        except exc.OperationalError as error:
            if not is_busy(error.orig):
                raise
            return "`sevens serve` first, and any other program that has the file open"
        finally:
            connection.invalidate()  # Closing it gives up the lock and the mode.
        return None

    def prepare_to_migrate(self, connection: Connection) -> None:
        if sqlite3.sqlite_version_info < _OLDEST:
            raise StoreError(
                f"this Python has SQLite {sqlite3.sqlite_version}, and 3.35 or newer is needed. "
                "Use another Python, or set DATABASE_URL to a Postgres."
            )
        # SQLite changes a table by copying it, and a damaged row must not stop the upgrade.
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")

    def lock_for_migration(self, connection: Connection) -> None:
        """The transaction already holds the only write lock."""

    def tables_denied(self, connection: Connection, tables: list[str]) -> list[str]:
        return []

    def use_new_space(self, connection: Connection) -> None:
        connection.exec_driver_sql(_USE_NEW_SPACE)

    def _connect(self) -> sqlite3.Connection:
        # The file holds the secrets of open deals. If it cannot be made, SQLite says why.
        with suppress(OSError):
            self.path.touch(mode=0o600, exist_ok=False)
        # SQLite's own wait for a lock would block every greenlet, so `Database` waits instead.
        connection = sqlite3.connect(self.path, timeout=0, check_same_thread=False)
        # One damaged value must fail its own game's replay, not the query that read it.
        connection.text_factory = lambda value: value.decode(errors="replace")
        try:
            _enter_wal_mode(connection)
        except sqlite3.Error:
            connection.close()
            raise
        connection.executescript(_PRAGMAS)
        return connection


def is_busy(error: BaseException | None) -> bool:
    """Whether another process holds SQLite's lock."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def _enter_wal_mode(connection: sqlite3.Connection) -> None:
    # The whole file is locked while the first process opens it, and while the last one closes it.
    # Once this connection has read from it, neither can happen, and only writers ever wait.
    give_up_at = time.monotonic() + _OPEN_SECONDS
    while True:
        try:
            connection.executescript("PRAGMA journal_mode=WAL; PRAGMA schema_version")
            return
        except sqlite3.OperationalError as error:
            if not is_busy(error) or time.monotonic() > give_up_at:
                raise
        time.sleep(RETRY_SECONDS)
