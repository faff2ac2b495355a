"""Connections to the database. They are held for short blocks only, and never through a wait."""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection as Connection
from sqlalchemy import Engine, create_engine, exc

from app.db.dialects import Dialect, dialect_of
from app.db.errors import Unavailable
from app.db.pool import PoolQueue
from app.db.postgres import Postgres
from app.db.sqlite import RETRY_SECONDS, SQLite, is_busy
from app.db.usage import counting_time


def engine_options(dialect: Dialect) -> dict[str, Any]:
    return {
        # A lone statement then costs one round trip; `transaction` says BEGIN itself.
        "isolation_level": "AUTOCOMMIT",
        # Parameters include deal secrets, and errors are logged.
        "hide_parameters": True,
        "max_overflow": 0,
        **dialect.engine_options(),
    }


class Database:
    def __init__(self, engine: Engine, dialect: Dialect) -> None:
        self.engine = engine
        self.dialect = dialect
        dialect.look_after(engine)
        self._pool_queue = PoolQueue(dialect.engine_options()["pool_size"])

    @classmethod
    def open(cls, url: str) -> "Database":
        """Open a database for a command, which has no Flask application to own the engine."""
        return cls._of(dialect_of(url))

    @classmethod
    def at(cls, file: Path) -> "Database":
        return cls._of(SQLite(str(file), is_serving=False))

    @classmethod
    def _of(cls, dialect: Dialect) -> "Database":
        return cls(create_engine(dialect.url, **engine_options(dialect)), dialect)

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """Connect to read. On SQLite, a write here would not wait for another process's lock."""
        try:
            with self._pool_queue.slot(), self.engine.connect() as connection, counting_time():
                yield connection
        except (exc.OperationalError, exc.InterfaceError, exc.InternalError) as error:
            raise Unavailable(str(error.orig).strip().partition("\n")[0]) from error

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """Connect to write. The block commits at its end, and rolls back on an exception."""
        give_up_at = time.monotonic() + self.dialect.begin_seconds
        while True:
            with self.connect() as connection:
                if self._begin(connection, may_retry=time.monotonic() < give_up_at):
                    yield connection
                    connection.commit()
                    return
            # SQLite is locked. Readers can have the connection until the next try.
            time.sleep(RETRY_SECONDS)

    def single_write(self) -> AbstractContextManager[Connection]:
        """Connect to write with one statement. Without a pooler, that saves BEGIN and COMMIT.

        Do not pass it a list of parameter sets: psycopg sends those as a pipeline, after which
        Postgres never times out the idle session.
        """
        return self.connect() if self.dialect.has_own_sessions else self.transaction()

    @contextmanager
    def consistent_read(self) -> Iterator[Connection]:
        """All statements see the database at one moment, and no writer is held up."""
        with self.connect() as connection:
            connection.exec_driver_sql(self.dialect.begin_consistent_read)
            yield connection
            connection.commit()

    def end_cut_off_sessions(self) -> None:
        if isinstance(self.dialect, Postgres):
            with self.connect() as connection:
                self.dialect.end_cut_off_sessions(connection)

    def _begin(self, connection: Connection, may_retry: bool) -> bool:
        try:
            connection.exec_driver_sql(self.dialect.begin)
        except exc.OperationalError as error:
            if may_retry and is_busy(error.orig):
                return False
            raise
        return True
