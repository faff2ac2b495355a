"""Each game's `due_at`: when the scheduler must next check it for a timeout or a reminder."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import BigInteger, Connection, bindparam, cast, column, func, select, update, values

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
FIRST_DUE = select(func.min(games.c.due_at)).where(games.c.due_at.is_not(None))


class NextCheck(NamedTuple):
    game_key: int
    head: bytes
    metadata_revision: int
    due_at: Millis | None


def first_due(connection: Connection) -> Millis | None:
    first: Millis | None = connection.scalar(FIRST_DUE)
    return first


def due_between(connection: Connection, start: Millis, end: Millis, limit: int) -> list[GameRow]:
    query = select(*ROW_COLUMNS).where(games.c.due_at.between(start, end))
    return [
        GameRow(*row) for row in connection.execute(query.order_by(games.c.due_at).limit(limit))
    ]


def claim_due(connection: Connection, now: Millis, until: Millis, limit: int) -> list[GameRow]:
    """Return the due games that nobody has locked, and make them due again at `until`."""
    due = connection.execute(_DUE, {"now": now, "limit": limit}).all()
    connection.execute(_PUT_OFF, {"keys": [row.key for row in due], "due_at": until})
    return [GameRow(*row) for row in due]


def reschedule(connection: Connection, checks: Sequence[NextCheck]) -> None:
    """Set each game's `due_at`. One that is locked, or has changed, keeps that of its claim."""
    given = (
        values(
            column("game_key", BigInteger),
            column("head", games.c.head.type),
            column("metadata_revision", BigInteger),
            column("due_at", BigInteger),
        )
        .data(checks)
        .cte("given")
    )
    unchanged = (
        select(games.c.key)
        .join(given, (given.c.game_key == games.c.key) & (given.c.head == games.c.head))
        .where(given.c.metadata_revision == games.c.metadata_revision)
        .with_for_update(of=games, key_share=True, skip_locked=True)
        .correlate(None)
    )
    connection.execute(
        update(games)
        .where(games.c.key == given.c.game_key, games.c.key.in_(unchanged))
        .values(due_at=cast(given.c.due_at, BigInteger))
    )
