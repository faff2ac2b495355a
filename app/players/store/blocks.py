"""Whom each player has blocked."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, func, select

from app.db.queries import insert_if_new, newest_first
from app.db.tables import blocks, players

PlayerId = str | ColumnElement[str]


class Blocked(NamedTuple):
    key: int
    id: str
    name: str


def has_blocked(player: PlayerId, other: PlayerId) -> ColumnElement[bool]:
    pair = exists().where(blocks.c.player_id == player, blocks.c.blocked_id == other)
    return pair.correlate_except(blocks)


def is_blocking(connection: Connection, player_id: str, other_id: str) -> bool:
    return bool(connection.scalar(select(has_blocked(player_id, other_id))))


def add(connection: Connection, player_id: str, other_id: str) -> None:
    row = {"player_id": player_id, "blocked_id": other_id}
    connection.execute(insert_if_new(connection, blocks), row)


def remove(connection: Connection, player_id: str, other_id: str) -> None:
    pair = blocks.c.player_id == player_id, blocks.c.blocked_id == other_id
    connection.execute(delete(blocks).where(*pair))


def count(connection: Connection, player_id: str) -> int:
    return connection.scalar(select(func.count()).where(blocks.c.player_id == player_id)) or 0


def page(connection: Connection, player_id: str, before: int | None, limit: int) -> list[Blocked]:
    query = select(blocks.c.key, players.c.id, players.c.name).where(
        blocks.c.player_id == player_id, blocks.c.blocked_id == players.c.id
    )
    return list(map(Blocked._make, newest_first(connection, query, blocks.c.key, before, limit)))


def forget_player(connection: Connection, player_id: str) -> None:
    either = (blocks.c.player_id == player_id) | (blocks.c.blocked_id == player_id)
    connection.execute(delete(blocks).where(either))
