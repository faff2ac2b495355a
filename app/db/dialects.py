"""Parses a database URL into the dialect that connects to it."""

import re
from contextlib import suppress

from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from app.db.errors import StoreError
from app.db.postgres import Options, Postgres
from app.db.sqlite import SQLite

Dialect = Postgres | SQLite

# This matches credentials as SQLAlchemy does: a password runs to the first @.
_CREDENTIALS = r"(?:[^:/?@]*(?::[^@]*)?@)?+"
_HOST = r"(?:\[[^\]]+\]|[\w.%-]*)(?::\d+)?"
_SEVERAL_HOSTS = re.compile(rf"(postgres[\w+]*://{_CREDENTIALS})({_HOST}(?:,{_HOST})+)(?=[/?]|$)")


def dialect_of(
    database_url: str, direct_url: str | None = None, is_serving: bool = False
) -> Dialect:
    url = _parsed(database_url)
    if url.drivername == "sqlite":
        return SQLite(url.database, is_serving)
    return Postgres(
        _options(url), _options(_parsed(direct_url)) if direct_url else None, is_serving
    )


def _parsed(database_url: str) -> URL:
    # SQLAlchemy cannot parse a list of hosts, and libpq rejects some unescaped passwords. So libpq
    # parses the list, if there is one, and SQLAlchemy parses the rest.
    text, hosts = database_url.strip(), {}
    with suppress(ArgumentError, ValueError, ProgrammingError):
        if several := _SEVERAL_HOSTS.match(text):
            hosts = conninfo_to_dict(f"postgresql://{several[2]}")
            text = several[1] + text[several.end() :]
        url = make_url(text)
        if url.drivername in ("postgres", "postgresql", "postgresql+psycopg", "sqlite"):
            return url.update_query_dict({name: str(value) for name, value in hosts.items()})
    raise StoreError(
        "A database URL must look like postgresql://user:password@host:5432/name or sqlite:///path."
    )


def _options(url: URL) -> Options:
    options = url.translate_connect_args(username="user", database="dbname")
    for name, values in url.normalized_query.items():
        options[name] = values[-1]
        try:
            make_conninfo(**{name: values[-1]})
        except ProgrammingError:
            raise StoreError(
                f"The database URL has an option that Postgres does not know: {name!r}."
            ) from None
    return options
