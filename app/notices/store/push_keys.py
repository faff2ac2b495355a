"""The key by which push services know this installation."""

from sqlalchemy import Connection, select

from app.db.queries import insert_if_new
from app.db.tables import push_keys


def private_key(connection: Connection) -> bytes | None:
    stored: bytes | None = connection.scalar(select(push_keys.c.private_key))
    return stored


def add_private_key(connection: Connection, drawn: bytes) -> None:
    """Does nothing if there is one."""
    connection.execute(insert_if_new(connection, push_keys), {"key": 0, "private_key": drawn})
