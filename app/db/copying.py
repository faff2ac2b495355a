"""Copies every row of one database into another, of either kind."""

import math
import sqlite3
from collections.abc import Iterator, Sequence
from typing import Any

import psycopg
from sqlalchemy import Connection, MetaData, Table, func, inspect, select

from app.db.database import Database
from app.db.errors import StoreError
from app.db.schema import errors_as_one_line
from app.db.sqlite import SQLite
from app.db.tables import metadata

_ROWS_A_STEP = 5000


def require_empty(database: Database) -> None:
    with errors_as_one_line(), database.connect() as connection:
        _require_empty(connection)


def count_steps(source: Database) -> int:
    """Return how many times `copy_rows` will yield, for a progress bar."""
    with source.connect() as connection:
        counts = [_count(connection, table) for table in metadata.sorted_tables]
    return sum(math.ceil(count / _ROWS_A_STEP) for count in counts)


def copy_rows(source: Database, target: Database) -> Iterator[None]:
    """Copy in one transaction, between databases of one schema. Yield after each step."""
    if isinstance(target.dialect, SQLite):
        with target.connect() as connection:
            # One damaged game's orphaned rows must not stop the others from being copied.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
    with errors_as_one_line(), source.consistent_read() as reading, target.transaction() as writing:
        tables = _tables_in_both(reading, writing)
        names = ", ".join(map(str, tables))
        is_postgres = writing.dialect.name == "postgresql"
        if is_postgres:
            writing.exec_driver_sql(f"LOCK {names}")
        _require_empty(writing)
        for table in tables:
            every_row = select(table).execution_options(yield_per=_ROWS_A_STEP)
            for rows in reading.execute(every_row).partitions():
                _insert(writing, table, rows)
                yield
            if is_postgres and (key := table.autoincrement_column) is not None:
                # New rows must get keys above those that were copied.
                sequence = func.pg_get_serial_sequence(table.name, key.name)
                writing.execute(select(func.setval(sequence, func.max(key))))
        if is_postgres:
            writing.exec_driver_sql(f"ANALYZE {names}")


def _require_empty(connection: Connection) -> None:
    for name in sorted(metadata.tables.keys() & inspect(connection).get_table_names()):
        if connection.scalar(select(1).select_from(metadata.tables[name]).limit(1)):
            raise StoreError(f"it is not empty: there are rows in {name}.")


def _tables_in_both(source: Connection, target: Connection) -> list[Table]:
    """Reflect the source's tables, since its schema may be older than `metadata`."""
    wanted, stored = set(inspect(target).get_table_names()) - {"alembic_version"}, MetaData()
    stored.reflect(source, only=lambda name, _: name in wanted)
    return stored.sorted_tables


def _count(connection: Connection, table: Table) -> int:
    return connection.scalar(select(func.count()).select_from(table)) or 0


def _insert(connection: Connection, table: Table, rows: Sequence[Any]) -> None:
    driver: Any = connection.connection.driver_connection
    into = f"{table.name} ({', '.join(table.c.keys())})"
    try:
        if connection.dialect.name == "sqlite":
            driver.executemany(f"INSERT INTO {into} VALUES ({', '.join('?' * len(table.c))})", rows)
            return
        with driver.cursor().copy(f"COPY {into} FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)
    except (psycopg.Error, sqlite3.Error) as error:
        reason = str(error).partition("\n")[0]
        raise StoreError(f"copying {table.name} failed, so nothing was copied: {reason}") from error
