"""When the clock next looks at each game."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, update

from app.db.queries import is_among
from app.db.tables import games
from app.games.store.logs import ROW_COLUMNS, GameRow
from sevens.engine.times import Millis

_DUE = (
    select(*ROW_COLUMNS)
    .where(games.c.due_at <= bindparam("now"))
    .order_by(games.c.due_at)
    .limit(bindparam("limit"))
    .with_for_update(key_share=True, skip_locked=True)
)
_PUT_OFF = update(games).where(is_among(games.c.key, "keys"))
_UNCHANGED = (
    select(games.c.key)
    .where(games.c.key == bindparam("game_key"), games.c.head == bindparam("old_head"))
    .with_for_update(key_share=True, skip_locked=True)
    .correlate(None)
)
_LOOK_AGAIN = update(games).where(games.c.key == _UNCHANGED.scalar_subquery())
_FIRST_DUE = select(func.min(games.c.due_at)).where(games.c.due_at.is_not(None))


class NextLook(NamedTuple):
    game_key: int
    old_head: bytes
    due_at: Millis | None


def first_due(connection: Connection) -> Millis | None:
    first: Millis | None = connection.scalar(_FIRST_DUE)
    return first


def due_between(connection: Connection, start: Millis, end: Millis, limit: int) -> list[GameRow]:
    query = select(*ROW_COLUMNS).where(games.c.due_at.between(start, end))
    return [
        GameRow(*row) for row in connection.execute(query.order_by(games.c.due_at).limit(limit))
    ]


def claim_due(connection: Connection, now: Millis, until: Millis, limit: int) -> list[GameRow]:
    """Due games that nobody has locked. They are next due at `until`."""
    due = connection.execute(_DUE, {"now": now, "limit": limit}).all()
    connection.execute(_PUT_OFF, {"keys": [row.key for row in due], "due_at": until})
    return [GameRow(*row) for row in due]


def look_again(connection: Connection, looks: Sequence[NextLook]) -> None:
    """A game that is locked, or has moved on from its head, stays due at the end of its lease."""
    connection.execute(_LOOK_AGAIN, [look._asdict() for look in looks])
