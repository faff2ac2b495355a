"""The VAPID key, which identifies this installation to push services."""

from sqlalchemy import Connection, select

from app.db.queries import insert_if_new
from app.db.tables import push_keys


def private_key(connection: Connection) -> bytes | None:
    stored: bytes | None = connection.scalar(select(push_keys.c.private_key))
    return stored


def add_private_key(connection: Connection, key: bytes) -> None:
    """Store the key, unless another server has stored one first."""
    connection.execute(insert_if_new(connection, push_keys), {"key": 0, "private_key": key})
