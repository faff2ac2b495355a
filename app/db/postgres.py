"""The Postgres dialect: how to connect, begin a transaction and prepare for a migration."""

from typing import Any

import psycopg
from psycopg.conninfo import make_conninfo
from sqlalchemy import URL, Connection, Engine, text

from app.db import renewal, sessions
from app.db.errors import StoreError
from app.db.sessions import COMMAND_SILENCE_SECONDS, SERVER_SILENCE_SECONDS, Session
from app.db.watchdog import WatchedConnection, WatchedConnector

Options = dict[str, Any]
"""libpq's connection keywords and their values."""

_POOL_SIZE = 10
_MIGRATION_LOCK = 0x5E7E75
# A database that was paused for being idle can take this long to accept a connection.
_WAKING_SECONDS = 30
_NEXT_HOST_SECONDS = 2

# Appending events and claiming work both rely on each statement seeing the latest commits.
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
# A server that freezes in a transaction must not hold a game's lock for ever.
_TIMEOUTS = (
    f"SET LOCAL idle_in_transaction_session_timeout = '{SERVER_SILENCE_SECONDS}s'; "
    "SET LOCAL lock_timeout = '2s'"
)
_DENIED = text("""
    WITH ours AS (SELECT unnest(CAST(:tables AS text[])) AS name)
    SELECT name FROM ours WHERE NOT has_table_privilege(name, 'INSERT')
    UNION ALL SELECT name || '_key_seq' FROM ours
    WHERE NOT has_sequence_privilege(to_regclass(name || '_key_seq'), 'USAGE')
""")
# These rows do not fit in the memory given, so they go to a temporary file.
_USE_NEW_SPACE = "SET LOCAL work_mem = '64kB'; SELECT count(*) FROM generate_series(1, 5000)"


class Postgres:
    """A server's connections have timeouts. A command's have none, since it may run for hours."""

    # This only tells SQLAlchemy which driver to use. `connect` makes the connections.
    url = URL.create("postgresql+psycopg")
    begin_consistent_read = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    # BEGIN takes no lock on Postgres, so there is nothing to wait for.
    begin_seconds = 0

    def __init__(self, options: Options, direct: Options | None, is_serving: bool) -> None:
        """`direct` is given if `options` lead to a pooler, and leads past it."""
        self._options = options
        self._direct = direct
        self._is_serving = is_serving
        self._connector = WatchedConnector(self._connect_as_server, _POOL_SIZE)
        # A pooler in transaction mode keeps neither settings nor prepared statements.
        self.has_own_sessions = is_serving and not direct
        self.begin = f"{_BEGIN}; {_TIMEOUTS}" if is_serving else _BEGIN

    def __str__(self) -> str:
        hosts = str(self._options.get("host", "localhost")).split(",")
        ports = str(self._options.get("port", "")).split(",") * len(hosts)
        places = (f"{host}:{port or 5432}" for host, port in zip(hosts, ports, strict=False))
        return f"Postgres database {self._options.get('dbname')} at {','.join(places)}"

    def engine_options(self) -> dict[str, Any]:
        return {"pool_size": _POOL_SIZE, "creator": self.connect}

    def look_after(self, engine: Engine) -> None:
        """Have the engine's pool replace the sessions that go bad."""
        renewal.replace_pool_after_a_fault(engine)
        if self.has_own_sessions:
            renewal.replace_unfit_sessions(engine, SERVER_SILENCE_SECONDS - 1)

    def connect(self) -> Session:
        return self._connector.connect() if self._is_serving else self._connect_as_command()

    def connect_directly(self) -> Session:
        """Connect past any pooler, for a session that keeps its state."""
        options = self._direct or self._options
        return sessions.set_up(_open(WatchedConnection, options, sessions.SERVER))

    def running_servers(self, connection: Connection) -> str | None:
        """Describe what the operator must stop, if any server is using this database."""
        places = ", and ".join(sessions.of_servers(connection))
        return f"every `sevens serve` first (connected {places})" if places else None

    def prepare_to_migrate(self, connection: Connection) -> None:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        # SQL_ASCII keeps whatever bytes it is given.
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise StoreError(
                f"its encoding is {encoding}, which cannot hold every name. Make one with "
                "`createdb --encoding=UTF8 --template=template0`, and restore any backup into that."
            )

    def lock_for_migration(self, connection: Connection) -> None:
        # Another process may be migrating, and this one must wait however long that takes.
        connection.exec_driver_sql(
            "SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0; "
            f"SET LOCAL idle_in_transaction_session_timeout = '{COMMAND_SILENCE_SECONDS}s'"
        )
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        # A backup may be reading a table, but a forgotten transaction must not hang the upgrade.
        connection.exec_driver_sql("SET LOCAL lock_timeout = '60s'")

    def tables_denied(self, connection: Connection, tables: list[str]) -> list[str]:
        """Name the tables and sequences that this role may not write to."""
        return list(connection.scalars(_DENIED, {"tables": tables}))

    def use_new_space(self, connection: Connection) -> None:
        """Fail if the disk is full. A row that is rewritten in place would not show that."""
        connection.exec_driver_sql(_USE_NEW_SPACE)

    def end_cut_off_sessions(self, connection: Connection) -> None:
        sessions.end_cut_off(connection)

    def _connect_as_server(self) -> Session:
        session = _open(WatchedConnection, self._options, sessions.SERVER)
        if self.has_own_sessions:
            return sessions.set_up(session)
        session.prepare_threshold = None
        return session

    def _connect_as_command(self) -> Session:
        session = _open(psycopg.Connection, self._options, sessions.COMMAND)
        session.prepare_threshold = None  # It may be behind a pooler.
        session.execute("SET jit = off")
        return session


def _open(kind: type[Session], options: Options, application: str) -> Session:
    defaults: Options = {
        "client_encoding": "utf8",
        "connect_timeout": _WAKING_SECONDS,
        "fallback_application_name": application,
    }
    has_several_hosts = "," in f"{options.get('host')}{options.get('hostaddr')}"
    if has_several_hosts:
        defaults |= {"connect_timeout": _NEXT_HOST_SECONDS, "target_session_attrs": "read-write"}
    return kind.connect(make_conninfo(**defaults | options), autocommit=True)
