"""Matchmaking's pools. A pool is the set of its tables that have the same settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
    Text,
    bindparam,
    exists,
    func,
    select,
    text,
    union_all,
    update,
)

from app.db.database import Database
from app.db.postgres import Postgres
from app.db.tables import HAS_ROOM_IN_POOL, games, invitations, members
from app.games.loaded import LoadedGame
from app.games.store.game_metadata import IS_RESERVED_FOR_PLAYER
from app.players.store.blocks import has_blocked
from sevens.engine.times import Millis


class Offer(NamedTuple):
    game_id: str
    is_own: bool
    """Whether the player already has a seat or a reservation there."""


def _has_somebody_to_avoid(people: Table) -> ColumnElement[bool]:
    player, other = bindparam("player", type_=Text), people.c.player_id
    return exists().where(
        people.c.game_key == games.c.key,
        people.c.seat.is_not(None),
        has_blocked(player, other) | has_blocked(other, player),
    )


_IN_POOL = select(games.c.id).where(games.c.pool == bindparam("pool"))
_OWN_WAITING = union_all(
    select(members.c.game_key).where(
        members.c.player_id == bindparam("player"), text("members.status = 'waiting'")
    ),
    select(invitations.c.game_key).where(IS_RESERVED_FOR_PLAYER),
)
_OWN = _IN_POOL.where(games.c.key.in_(_OWN_WAITING)).limit(1)
_OLDEST_WITH_ROOM = (
    _IN_POOL.where(text(HAS_ROOM_IN_POOL))
    # A table whose bots are due takes nobody else, or new reservations could put its start off.
    .where(games.c.fill_at.is_(None) | (games.c.fill_at > bindparam("now")))
    .where(~_has_somebody_to_avoid(members), ~_has_somebody_to_avoid(invitations))
    # With `key` alone the order would be the same, but Postgres could walk all games to get it.
    .order_by(games.c.fill_at, games.c.key)
    .limit(1)
)


def offer(connection: Connection, pool: str, player_id: str, now: Millis) -> Offer | None:
    """Return the player's own waiting table in the pool, or else the oldest that can take them."""
    asked = {"pool": pool, "player": player_id, "now": now}
    if own := connection.scalar(_OWN, asked):
        return Offer(own, is_own=True)
    other = connection.scalar(_OLDEST_WITH_ROOM, asked)
    return Offer(other, is_own=False) if other else None


@contextmanager
def locked(database: Database, pool: str) -> Iterator[None]:
    """Keep other workers out of the pool. SQLite has only one worker."""
    if not isinstance(database.dialect, Postgres):
        yield
        return
    with database.transaction() as connection:
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(pool))))
        yield


def add_table(connection: Connection, table: LoadedGame, pool: str) -> None:
    own = update(games).where(games.c.key == table.key)
    connection.execute(own.values(pool=pool, fill_at=table.metadata.fill_at))
