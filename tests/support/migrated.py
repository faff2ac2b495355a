"""Databases that have the schema and no rows, without running the migrations for each test."""

from contextlib import closing

import psycopg

from app.db.database import Database
from app.db.schema import migrate
from app.db.tables import metadata

# Any change to the schema, a disabled trigger included, rewrites a row in one of these catalogs.
_CATALOGS = ("pg_class", "pg_attribute", "pg_trigger", "pg_proc", "pg_constraint")
_SCHEMA_FINGERPRINT = " UNION ALL ".join(
    f"SELECT count(*), max(xmin::text::bigint) FROM {name}" for name in _CATALOGS
)
_EMPTY = ";".join(
    [
        "SET session_replication_role = replica",  # Skips the append-only triggers.
        *(f"DELETE FROM {name}" for name in metadata.tables),
        "SELECT setval(oid, 1, false) FROM pg_class WHERE relkind = 'S'",
    ]
)


def migrate_at(url):
    with closing(Database.open(url)) as database:
        migrate(database)


def drop_schema(url):
    with psycopg.connect(url) as connection:
        connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")


class ReusedPostgres:
    """A database that is emptied between tests, and migrated again if one changed its schema."""

    def __init__(self, url):
        self.url, self._fingerprint = url, None

    def reset(self):
        with psycopg.connect(self.url, autocommit=True) as connection:
            if self._fingerprint and self._fingerprint == _fingerprint_of(connection):
                connection.execute(_EMPTY)
                return self.url
            drop_schema(self.url)
            migrate_at(self.url)
            self._fingerprint = _fingerprint_of(connection)
        return self.url


def _fingerprint_of(connection):
    try:
        revisions = connection.execute("SELECT * FROM alembic_version").fetchall()
    except psycopg.errors.UndefinedTable:
        return None
    return revisions, connection.execute(_SCHEMA_FINGERPRINT).fetchall()
