"""The keys that have signed this installation's receipts."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from app.db.queries import insert_if_new, newest_first
from app.db.tables import signing_keys
from sevens.engine.times import Millis


class KeyRow(NamedTuple):
    key: int
    public_key: str
    created_at: Millis


def add(connection: Connection, public_key: str, private_key: bytes | None, at: Millis) -> None:
    """Store a key, unless it is listed already or would be a second private key."""
    row = {"public_key": public_key, "private_key": private_key, "created_at": at}
    adding = insert_if_new(connection, signing_keys)
    connection.execute(adding, row | {"is_generated": True if private_key else None})


def generated(connection: Connection) -> bytes | None:
    query = select(signing_keys.c.private_key).where(signing_keys.c.is_generated)
    private_key: bytes | None = connection.scalar(query)
    return private_key


def page(connection: Connection, before: int | None, limit: int) -> list[KeyRow]:
    query = select(*signing_keys.c[KeyRow._fields])
    rows = newest_first(connection, query, signing_keys.c.key, before, limit)
    return [KeyRow(*row) for row in rows]
