"""Asks Postgres for the time."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager

import psycopg

from app.db.database import Database
from app.db.errors import Unavailable
from app.db.postgres import Postgres
from sevens.engine.times import Millis

TimeSource = AbstractContextManager[Callable[[], Millis]]
"""Connects on entry, so that the caller can time the query alone."""

_NOW = "SELECT CAST(extract(epoch FROM clock_timestamp()) * 1000 AS bigint)"


@contextmanager
def from_pool(database: Database) -> Iterator[Callable[[], Millis]]:
    with database.connect() as connection:
        yield lambda: int(connection.exec_driver_sql(_NOW).scalar_one())


@contextmanager
def from_new_connection(postgres: Postgres) -> Iterator[Callable[[], Millis]]:
    try:
        with closing(postgres.connect()) as session:
            yield lambda: int(session.execute(_NOW).fetchall()[0][0])
    except psycopg.Error as error:
        raise Unavailable(str(error).partition("\n")[0]) from error
