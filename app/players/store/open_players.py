"""The players who have chosen to be listed, and invited by anyone."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, tuple_, update

from app.common.paging import Position
from app.db.queries import insert_if_new, is_among
from app.db.tables import open_players, players
from app.players.store.blocks import has_blocked
from sevens.engine.times import Millis


class OpenPlayer(NamedTuple):
    key: int
    id: str
    name: str
    active_at: Millis


def is_open(connection: Connection, player_id: str) -> bool:
    return connection.scalar(select(1).where(open_players.c.player_id == player_id)) is not None


def add(connection: Connection, player_id: str, now: Millis) -> None:
    row = {"player_id": player_id, "active_at": now}
    connection.execute(insert_if_new(connection, open_players), row)


def remove(connection: Connection, player_id: str) -> None:
    connection.execute(delete(open_players).where(open_players.c.player_id == player_id))


def note_activity(connection: Connection, player_ids: Collection[str], at: Millis) -> None:
    """A locked row is skipped, since waiting for several could deadlock."""
    active = select(open_players.c.key).where(is_among(open_players.c.player_id, "ids"))
    unlocked = active.correlate(None).with_for_update(key_share=True, skip_locked=True)
    noting = update(open_players).where(open_players.c.key.in_(unlocked)).values(active_at=at)
    connection.execute(noting, {"ids": player_ids})


def page(
    connection: Connection, reader: str | None, before: Position | None, limit: int
) -> list[tuple[Millis, OpenPlayer]]:
    """Return a page of those who are neither banned nor blocked by the reader."""
    position = open_players.c.active_at, open_players.c.key
    query = (
        select(open_players.c.key, players.c.id, players.c.name, open_players.c.active_at)
        .join_from(open_players, players)
        .where(~players.c.is_banned)
        .order_by(*(column.desc() for column in position))
        .limit(limit)
    )
    if reader:
        query = query.where(~has_blocked(reader, players.c.id))
    if before:
        query = query.where(tuple_(*position) < before)
    return [(row.active_at, OpenPlayer(*row)) for row in connection.execute(query)]
