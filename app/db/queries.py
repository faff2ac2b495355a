"""Pieces of SQL that several stores use, and that work on both databases."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import (
    Boolean,
    ColumnElement,
    Connection,
    Dialect,
    Insert,
    Select,
    Table,
    TextClause,
    TypeDecorator,
    bindparam,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement
from sqlalchemy.types import NullType


class _Values(TypeDecorator[Any]):
    impl = NullType
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> Any:
        return list(value) if dialect.name == "postgresql" else json.dumps(list(value))


class _Among(FunctionElement[bool]):
    type = Boolean()
    inherit_cache = True


@compiles(_Among, "postgresql")
def _as_array(element: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, values = (compiler.process(clause, **options) for clause in element.clauses)
    return f"{column} = ANY({values})"


@compiles(_Among, "sqlite")
def _as_json(element: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, values = (compiler.process(clause, **options) for clause in element.clauses)
    return f"{column} IN (SELECT value FROM json_each({values}))"


def is_among(column: ColumnElement[Any], parameter: str) -> ColumnElement[bool]:
    """Build `column IN (…)` with the whole collection as one parameter.

    The SQL's text is then the same for any number of values, so it can be prepared once.
    """
    return _Among(column, bindparam(parameter, type_=_Values())).as_comparison(1, 2)


def insert_if_new(connection: Connection, table: Table) -> Insert:
    """Build an INSERT … ON CONFLICT DO NOTHING."""
    return _insert(connection.dialect.name, table, ())


def insert_or_set(connection: Connection, table: Table, *columns: str) -> Insert:
    """Build an upsert, which sets these columns if the primary key is taken."""
    return _insert(connection.dialect.name, table, columns)


# Building such a statement takes longer than running it.
@cache
def _insert(dialect: str, table: Table, set_on_conflict: tuple[str, ...]) -> Insert:
    adding = postgresql.insert(table) if dialect == "postgresql" else sqlite.insert(table)
    if not set_on_conflict:
        return adding.on_conflict_do_nothing()
    excluded = {name: adding.excluded[name] for name in set_on_conflict}
    return adding.on_conflict_do_update(index_elements=table.primary_key, set_=excluded)


def insert_all(connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Insert rows in one statement. They go as JSON, so they need every column and no bytes."""
    if rows and connection.dialect.name == "postgresql":
        connection.execute(_insert_from_json(table), {"rows": json.dumps(rows)})
    elif rows:
        connection.execute(table.insert(), rows)


@cache
def _insert_from_json(table: Table) -> TextClause:
    rows = f"json_populate_recordset(CAST(NULL AS {table.name}), CAST(:rows AS json))"
    return text(f"INSERT INTO {table.name} SELECT * FROM {rows}")


def newest_first(
    connection: Connection,
    query: Select[*tuple[Any, ...]],
    key: ColumnElement[int],
    before: int | None,
    limit: int,
) -> Sequence[Sequence[Any]]:
    """Return one page of a query's rows, from the highest key down."""
    if before is not None:
        query = query.where(key < before)
    return connection.execute(query.order_by(key.desc()).limit(limit)).all()
