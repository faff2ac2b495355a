"""How Postgres is connected to, and what its sessions and transactions are given."""

from typing import Any

import psycopg
from psycopg.conninfo import make_conninfo
from sqlalchemy import URL, Connection, Engine, text

from app.db.errors import StoreError
from app.db.renewal import Renewal
from app.db.watchdog import SlowConnecting, WatchedConnection
from sevens.engine.times import Millis

Options = dict[str, Any]
"""libpq's keywords and their values."""

_POOL_SIZE = 10
_MIGRATION_LOCK = 0x5E7E75
# A database that was paused for being idle can take this long to accept a connection.
_WAKING_SECONDS = 30
_NEXT_HOST_SECONDS = 2

# The append and the claims rely on each statement seeing the latest commits.
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
# A server that freezes in a transaction must not hold a game's lock for ever.
_BOUNDS = "SET LOCAL idle_in_transaction_session_timeout = '10s'; SET LOCAL lock_timeout = '2s'"
_DEAD_SESSION_SECONDS = 10
_DEAD_COMMAND_SECONDS = 60
_SESSION = {
    "default_transaction_isolation": "read committed",
    "statement_timeout": "2500ms",
    # Where a table has no statistics yet, a join of a few rows can look huge. Compiling it then
    # takes a second, each time.
    "jit": "off",
    # These end a session whose client has vanished. Only the first two work through a proxy.
    # A failed statement undoes SET LOCAL, so the transaction's own bound is not enough.
    "idle_in_transaction_session_timeout": f"{_DEAD_SESSION_SECONDS}s",
    "idle_session_timeout": f"{_DEAD_SESSION_SECONDS}s",
    "tcp_user_timeout": f"{_DEAD_SESSION_SECONDS}s",
    "tcp_keepalives_idle": "5s",
    "tcp_keepalives_interval": "2s",
}
# Through pg_settings, since an older Postgres lacks some of them.
_SET_UP_SESSION = """
    SELECT set_config(name, wanted, false)
    FROM pg_settings JOIN unnest(%s::text[], %s::text[]) AS given (name, wanted) USING (name)
"""
_SERVER, _COMMAND = "sevens-server", "sevens-command"
# psycopg ends a pipeline with a message that leaves Postgres's idle timeouts switched off.
# An idle session may be a pooler's, or that of a command whose output is being read slowly.
_END_CUT_OFF_SESSIONS = f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE application_name IN ('{_SERVER}', '{_COMMAND}') AND usename = session_user
        AND wait_event = 'ClientRead' AND (state <> 'idle' OR query = '')
        AND now() - state_change > interval '1 second'
            * CASE application_name WHEN '{_SERVER}' THEN %s ELSE %s END
"""
_SESSIONS_OF_SERVERS = text(f"""
    SELECT DISTINCT coalesce('from ' || host(client_addr), 'as the role ' || usename)
    FROM pg_stat_activity
    WHERE datname = current_database() AND (
        -- A server of any release listens for wake-ups.
        query = 'LISTEN sevens'
        -- A server also queries each second. A pooler keeps a stopped one's sessions, but idle.
        OR application_name = '{_SERVER}' AND state_change > now() - interval '3s'
        -- Postgres hides what another role's session does, so any that could be a server counts.
        OR query = '<insufficient privilege>' AND has_table_privilege(usesysid, 'games', 'INSERT')
    )
""")
_DENIED = text("""
    WITH ours AS (SELECT unnest(CAST(:tables AS text[])) AS name)
    SELECT name FROM ours WHERE NOT has_table_privilege(name, 'INSERT')
    UNION ALL SELECT name || '_key_seq' FROM ours
    WHERE NOT has_sequence_privilege(to_regclass(name || '_key_seq'), 'USAGE')
""")
# These rows do not fit in the memory given, so they go to a new file. A row that is rewritten in
# place would not show a full disk.
_USE_NEW_SPACE = "SET LOCAL work_mem = '64kB'; SELECT count(*) FROM generate_series(1, 5000)"


class Postgres:
    # Only SQLAlchemy's choice of driver: `_connect` makes the connections.
    url = URL.create("postgresql+psycopg")
    begin_consistent_read = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    # BEGIN takes no lock here, so there is nothing to wait for.
    begin_seconds = 0

    def __init__(self, options: Options, direct: Options | None, is_serving: bool) -> None:
        self._options = options
        self._direct = direct
        # A pooler in transaction mode keeps neither settings nor prepared statements.
        self.has_own_sessions = is_serving and not direct
        self._is_serving = is_serving
        self.begin = f"{_BEGIN}; {_BOUNDS}" if is_serving else _BEGIN

    def __str__(self) -> str:
        hosts = str(self._options.get("host", "localhost")).split(",")
        ports = str(self._options.get("port", "")).split(",") * len(hosts)
        places = (f"{host}:{port or 5432}" for host, port in zip(hosts, ports, strict=False))
        return f"Postgres database {self._options.get('dbname')} at {','.join(places)}"

    def engine_options(self) -> dict[str, Any]:
        # Migrations and audits may take their time; a request may not.
        slowly = SlowConnecting(self._connect, _POOL_SIZE)
        connect = slowly.connect if self._is_serving else self._connect
        return {"pool_size": _POOL_SIZE, "creator": connect}

    def look_after(self, engine: Engine) -> None:
        renewal = Renewal(engine)
        if self.has_own_sessions:
            renewal.watch_own_sessions(longest_idle_seconds=_DEAD_SESSION_SECONDS - 2)

    def connect_directly(self) -> psycopg.Connection[Any]:
        """A connection with a session of its own, which a pooler would not give."""
        return _with_session(_open(WatchedConnection, self._direct or self._options, _SERVER))

    def running_servers(self, connection: Connection) -> str | None:
        """Words for what the operator must stop, if any server is using this database."""
        sessions = ", and ".join(connection.scalars(_SESSIONS_OF_SERVERS))
        return f"every `sevens serve` first (connected {sessions})" if sessions else None

    def prepare_to_migrate(self, connection: Connection) -> None:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        # SQL_ASCII keeps whatever bytes it is given.
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise StoreError(
                f"its encoding is {encoding}, which cannot hold every name. Make one with "
                "`createdb --encoding=UTF8 --template=template0`, and restore any backup into that."
            )

    def lock_for_migration(self, connection: Connection) -> None:
        # However long another server's migration takes, this one must sit it out.
        connection.exec_driver_sql(
            "SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0; "
            f"SET LOCAL idle_in_transaction_session_timeout = '{_DEAD_COMMAND_SECONDS}s'"
        )
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        # A backup may be reading a table, but a forgotten transaction must not hang the upgrade.
        connection.exec_driver_sql("SET LOCAL lock_timeout = '60s'")

    def tables_denied(self, connection: Connection, tables: list[str]) -> list[str]:
        return list(connection.scalars(_DENIED, {"tables": tables}))

    def use_new_space(self, connection: Connection) -> None:
        connection.exec_driver_sql(_USE_NEW_SPACE)

    def now(self, connection: Connection) -> Millis:
        seconds = connection.exec_driver_sql("SELECT extract(epoch FROM clock_timestamp())")
        return int(seconds.scalar_one() * 1000)

    def end_cut_off_sessions(self, connection: Connection) -> None:
        """No timeout ends one that was cut off before its set-up, or in or after a pipeline."""
        patience = _DEAD_SESSION_SECONDS, _DEAD_COMMAND_SECONDS
        connection.exec_driver_sql(_END_CUT_OFF_SESSIONS, patience)

    def _connect(self) -> psycopg.Connection[Any]:
        kind = WatchedConnection if self._is_serving else psycopg.Connection
        connection = _open(kind, self._options, _SERVER if self._is_serving else _COMMAND)
        if self.has_own_sessions:
            return _with_session(connection)
        connection.prepare_threshold = None
        if not self._is_serving:
            connection.execute("SET jit = off")
        return connection


def _open(
    kind: type[psycopg.Connection[Any]], options: Options, application: str
) -> psycopg.Connection[Any]:
    defaults: Options = {"client_encoding": "utf8", "connect_timeout": _WAKING_SECONDS}
    defaults["fallback_application_name"] = application
    if "," in f"{options.get('host')}{options.get('hostaddr')}":
        defaults |= {"connect_timeout": _NEXT_HOST_SECONDS, "target_session_attrs": "read-write"}
    return kind.connect(make_conninfo(**defaults | options), autocommit=True)


def _with_session(connection: psycopg.Connection[Any]) -> psycopg.Connection[Any]:
    try:
        connection.execute(_SET_UP_SESSION, [list(_SESSION), list(_SESSION.values())])
    except psycopg.Error:
        connection.close()
        raise
    return connection
