"""The list of listed games, in an order that no one host can fill.

A host's newest games of each status have rank 0. Their older ones sink to rank -1, behind everyone
else's. Finished games do not sink.
"""

from functools import cache
from itertools import product
from typing import Any, get_args

from sqlalchemy import (
    CompoundSelect,
    Connection,
    bindparam,
    select,
    text,
    tuple_,
    union_all,
    update,
)

from app.common.paging import Position
from app.db.tables import games, members
from app.engine.codecs import CODECS
from app.engine.game import Game, Status
from app.games.store.logs import ROW_COLUMNS, GameRow

IN_FRONT_A_HOST = 10
# Of a host's games of one status. Any older ones have sunk already.
_MOST_LOOKED_AT = 1000
_ABOVE_ALL: Position = (1, 0)


def page(
    connection: Connection,
    status: str | None,
    ruleset: str | None,
    before: Position | None,
    limit: int,
) -> list[tuple[int, GameRow]]:
    """Each game with its rank."""
    rank, key = before or _ABOVE_ALL
    rows = connection.execute(_pages(status, ruleset), {"rank": rank, "key": key, "limit": limit})
    return sorted(((rank, GameRow(*row)) for rank, *row in rows), reverse=True)[:limit]


# Building one takes longer than running it.
@cache
def _pages(status: str | None, ruleset: str | None) -> CompoundSelect[*tuple[Any, ...]]:
    """The index is in order within each ruleset and status, so this reads a page of each."""
    position = games.c.lobby_rank, games.c.key
    query = (
        select(games.c.lobby_rank, *ROW_COLUMNS)
        .where(text("listed"))  # Spelled as in the partial index, or SQLite would not use it.
        .where(tuple_(*position) < tuple_(bindparam("rank"), bindparam("key")))
        .order_by(*(column.desc() for column in position))
        .limit(bindparam("limit"))
    )
    if status == "waiting":
        query = query.where(~games.c.is_reserved)
    kinds = product([ruleset] if ruleset else CODECS, [status] if status else get_args(Status))
    parts = (
        query.where(games.c.ruleset == rules, games.c.status == state) for rules, state in kinds
    )
    return union_all(*(part.subquery().select() for part in parts))


def sink_surplus(connection: Connection, game: Game) -> None:
    """Call it when a listed game has got a new status, after its members are written."""
    newest = (
        select(members.c.game_key, members.c.is_host)
        .where(members.c.player_id == game.created.host, members.c.status == game.status)
        .order_by(members.c.game_key.desc())
        .limit(_MOST_LOOKED_AT)
        .subquery()
    )
    surplus = (
        select(games.c.key)
        .join(newest, newest.c.game_key == games.c.key)
        .where(newest.c.is_host, games.c.listed, games.c.lobby_rank == 0)
        .order_by(games.c.key.desc())
        .offset(IN_FRONT_A_HOST)
    )
    if keys := connection.scalars(surplus).all():
        # To wait for another game's lock could deadlock. A game that is skipped sinks next time.
        unlocked = select(games.c.key).where(games.c.key.in_(keys)).correlate(None)
        unlocked = unlocked.with_for_update(key_share=True, skip_locked=True)
        connection.execute(update(games).where(games.c.key.in_(unlocked)).values(lobby_rank=-1))
