"""Sends messages between the servers that share a Postgres, by LISTEN and NOTIFY."""

from collections.abc import Callable

import psycopg
from sqlalchemy import Connection, bindparam, func, select

from app.db.errors import Unavailable
from app.db.postgres import Postgres
from app.db.sessions import is_read_only

KEEPALIVE_SECONDS = 6
"""A listener sends a statement this often, which is within its session's idle timeout."""
_CHANNEL = "sevens"
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("message")))


def send(connection: Connection, message: str) -> None:
    # Never call this in a move's transaction: committing a NOTIFY locks the whole database.
    connection.execute(_NOTIFY, {"message": message})


def listen(postgres: Postgres, on_ready: Callable[[], None], hear: Callable[[str], None]) -> None:
    """Pass each message to `hear`, until the connection is lost."""
    try:
        with postgres.connect_directly() as session:
            session.execute(f"LISTEN {_CHANNEL}")
            on_ready()
            while True:
                for notification in session.notifies(timeout=KEEPALIVE_SECONDS):
                    hear(notification.payload)
                # Only traffic shows each side that the other is alive. Repeating LISTEN keeps it as
                # the session's last query, by which `sevens migrate` recognises a running server.
                session.execute(f"LISTEN {_CHANNEL}")
                if is_read_only(session):
                    raise Unavailable("it is read-only, so the primary may be elsewhere")
    except psycopg.Error as error:
        raise Unavailable(str(error).partition("\n")[0]) from error
