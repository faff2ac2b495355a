"""Reads and changes a database directly, bypassing the service."""

from contextlib import contextmanager

from sqlalchemy import event, select, text

from app.db.tables import heartbeat, metadata, probes, tokens

LISTENERS = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"


def run(database, statement, **parameters):
    with database.connect() as connection, _waiting_for_locks(connection):
        result = connection.execute(text(statement), parameters)
        return result.all() if result.returns_rows else None


@contextmanager
def _waiting_for_locks(connection):
    """A server on the same SQLite file takes its lock for each heartbeat."""
    if connection.dialect.name != "sqlite":
        yield
        return
    driver = connection.connection.driver_connection
    driver.execute("PRAGMA busy_timeout = 5000")
    try:
        yield
    finally:
        driver.execute("PRAGMA busy_timeout = 0")


def contents(database):
    """Every row of every table that holds data, less what a server writes in the background."""

    def columns(table):
        return [column for column in table.c if column is not tokens.c.last_used_at]

    with database.connect() as connection:
        return {
            table.name: connection.execute(
                select(*columns(table)).order_by(*table.primary_key)
            ).all()
            for table in metadata.sorted_tables
            if table not in (probes, heartbeat)
        }


def disable_triggers(database):
    for table in ("events", "deal_secrets", "ledger"):
        if database.engine.name == "postgresql":
            run(database, f"ALTER TABLE {table} DISABLE TRIGGER {table}_append_only")
        else:
            run(database, f"DROP TRIGGER IF EXISTS {table}_no_update")
            run(database, f"DROP TRIGGER IF EXISTS {table}_no_delete")


def restore(database, saved):
    """Put back what `contents` returned, as restoring a backup would."""
    disable_triggers(database)
    with database.transaction() as connection:
        for table in reversed(metadata.sorted_tables):
            connection.execute(table.delete())
        for table in metadata.sorted_tables:
            for row in saved.get(table.name, ()):
                connection.execute(table.insert(), row._asdict())


@contextmanager
def statements(database, with_commits=False):
    """Collects each statement that is run, with its parameters."""
    seen = []

    def note(connection, cursor, statement, parameters, *_):
        seen.append((statement, parameters))

    listeners = {"before_cursor_execute": note}
    if with_commits:
        listeners["commit"] = lambda connection: seen.append(("COMMIT", ()))
    for name, listener in listeners.items():
        event.listen(database.engine, name, listener)
    try:
        yield seen
    finally:
        for name, listener in listeners.items():
            event.remove(database.engine, name, listener)


def count_listeners(connection):
    return connection.execute(f"SELECT count(*) {LISTENERS}").fetchone()[0]
