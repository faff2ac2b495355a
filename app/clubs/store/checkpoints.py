"""Checkpoints: standings as they were at some time. One that is deleted is computed again."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from app.db.queries import insert_or_set
from app.db.tables import checkpoints
from sevens.engine.times import Millis

_SEASONS_KEPT = 8


class Checkpoint(NamedTuple):
    since: Millis
    up_to: Millis
    """When the last of its games ended."""
    length: int
    """How many of the ledger's entries it covers."""
    totals: str
    history: str = ""


def find(connection: Connection, club_key: int, since: Millis) -> Checkpoint | None:
    """Return a season's checkpoint without its history, which is large."""
    query = select(*checkpoints.c[Checkpoint._fields[:-1]]).where(checkpoints.c.since == since)
    row = connection.execute(query.where(checkpoints.c.club_key == club_key)).first()
    return Checkpoint(*row) if row else None


def history(connection: Connection, club_key: int, since: Millis) -> str:
    query = select(checkpoints.c.history).where(checkpoints.c.since == since)
    return str(connection.scalar(query.where(checkpoints.c.club_key == club_key)))


def seasons(connection: Connection, club_key: int) -> list[Millis]:
    """Return the start of each season that has a checkpoint, the latest saved first."""
    query = select(checkpoints.c.since).where(checkpoints.c.club_key == club_key)
    return list(connection.scalars(query.order_by(checkpoints.c.saved_at.desc())))


def has_room_for(connection: Connection, club_key: int, since: Millis) -> bool:
    """Whether saving this season would displace no other. All-time standings always have room."""
    return not since or len({*seasons(connection, club_key), since} - {0}) <= _SEASONS_KEPT


def put(connection: Connection, club_key: int, new: Checkpoint, now: Millis) -> None:
    saving = insert_or_set(connection, checkpoints, *Checkpoint._fields[1:], "saved_at")
    connection.execute(saving, new._asdict() | {"club_key": club_key, "saved_at": now})
    if stale := list(filter(None, seasons(connection, club_key)))[_SEASONS_KEPT:]:
        own = delete(checkpoints).where(checkpoints.c.club_key == club_key)
        connection.execute(own.where(checkpoints.c.since.in_(stale)))


def remove_all(connection: Connection, club_key: int) -> None:
    connection.execute(delete(checkpoints).where(checkpoints.c.club_key == club_key))
