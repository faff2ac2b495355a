"""Sets up our Postgres sessions, finds those of running servers, and ends those that are cut off.

A session is cut off when its client has vanished without closing the connection. Until it is
ended, it keeps its locks and one of Postgres's connection slots.
"""

from typing import Any

import psycopg
from sqlalchemy import Connection, text

Session = psycopg.Connection[Any]

SERVER = "sevens-server"
"""The `application_name` of a server's sessions."""
COMMAND = "sevens-command"
"""The `application_name` of a command's sessions."""
SERVER_SILENCE_SECONDS = 10
"""A server's session counts as cut off after its client has been silent for this long."""
COMMAND_SILENCE_SECONDS = 60
"""A command's session counts as cut off after its client has been silent for this long."""

_SETTINGS = {
    "default_transaction_isolation": "read committed",
    "statement_timeout": "2500ms",
    # While a table has no statistics, a join of a few rows can look huge to the planner. Compiling
    # such a query takes a second each time.
    "jit": "off",
    # These end a cut-off session. Only the first two work through a TCP proxy. Each transaction
    # also sets the first with SET LOCAL, but a failed statement undoes that.
    "idle_in_transaction_session_timeout": f"{SERVER_SILENCE_SECONDS}s",
    "idle_session_timeout": f"{SERVER_SILENCE_SECONDS}s",
    "tcp_user_timeout": f"{SERVER_SILENCE_SECONDS}s",
    "tcp_keepalives_idle": "5s",
    "tcp_keepalives_interval": "2s",
}
# The join with pg_settings skips the settings that an older Postgres lacks.
_APPLY_SETTINGS = """
    SELECT set_config(name, wanted, false)
    FROM pg_settings JOIN unnest(%s::text[], %s::text[]) AS given (name, wanted) USING (name)
"""
# Postgres 14 and later send these to the client unasked, so reading them costs no round trip.
_SIGNS_OF_READ_ONLY = ("default_transaction_read_only", "in_hot_standby")

_END_CUT_OFF = f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE application_name IN ('{SERVER}', '{COMMAND}') AND usename = session_user
        AND wait_event = 'ClientRead'
        -- A session that is idle after a query may be a pooler's, or a slow command's.
        AND (state <> 'idle' OR query = '')
        AND now() - state_change > interval '1 second'
            * CASE application_name WHEN '{SERVER}' THEN %s ELSE %s END
"""
_SESSIONS_OF_SERVERS = text(f"""
    SELECT DISTINCT coalesce('from ' || host(client_addr), 'as the role ' || usename)
    FROM pg_stat_activity
    WHERE datname = current_database() AND (
        -- A server of any release listens for wake-ups.
        query = 'LISTEN sevens'
        -- A server also queries each second. A pooler keeps a stopped one's sessions, but idle.
        OR application_name = '{SERVER}' AND state_change > now() - interval '3s'
        -- Postgres hides what another role's session does, so any that could be a server counts.
        OR query = '<insufficient privilege>' AND has_table_privilege(usesysid, 'games', 'INSERT')
    )
""")


def set_up(session: Session) -> Session:
    """Give a server's new session its settings. If that fails, the session is closed."""
    try:
        session.execute(_APPLY_SETTINGS, [list(_SETTINGS), list(_SETTINGS.values())])
    except psycopg.Error:
        session.close()
        raise
    return session


def is_read_only(session: Session) -> bool:
    return "on" in map(session.info.parameter_status, _SIGNS_OF_READ_ONLY)


def end_cut_off(connection: Connection) -> None:
    """End the cut-off sessions that Postgres's own timeouts miss.

    A session has no timeouts before `set_up`. They are also off during and after a pipeline, which
    is how psycopg sends one statement with many sets of parameters.
    """
    connection.exec_driver_sql(_END_CUT_OFF, (SERVER_SILENCE_SECONDS, COMMAND_SILENCE_SECONDS))


def of_servers(connection: Connection) -> list[str]:
    """Describe where each server that is using this database has connected from."""
    return list(connection.scalars(_SESSIONS_OF_SERVERS))
