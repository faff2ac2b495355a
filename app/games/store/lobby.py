"""The list of listed games, in an order that no one host can fill.

A host's newest games of each status have rank 0. Their older ones sink to rank -1, behind everyone
else's.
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
from app.db.queries import is_among
from app.db.tables import games, members
from app.games.store.logs import ROW_COLUMNS, GameRow
from sevens.engine.codecs import CODECS
from sevens.engine.game import Status

IN_FRONT_A_HOST = 10
# Only this many of a host's games are ranked, so that a long history does not slow a write.
_MOST_LOOKED_AT = 1000
_ABOVE_ALL: Position = (1, 0)
# Waiting for another game's lock could deadlock. A game that is skipped is ranked next time.
_UNLOCKED = (
    select(games.c.key)
    .where(is_among(games.c.key, "keys"))
    .with_for_update(key_share=True, skip_locked=True)
    .correlate(None)
)
_SET_RANK = update(games).where(games.c.key.in_(_UNLOCKED))


def page(
    connection: Connection,
    status: str | None,
    ruleset: str | None,
    before: Position | None,
    limit: int,
) -> list[tuple[int, GameRow]]:
    """Return a page of the lobby, each game with its rank."""
    asked = dict(zip(("rank", "key"), before or _ABOVE_ALL, strict=True), limit=limit)
    rows = connection.execute(_pages(status, ruleset), asked)
    return sorted(((row[0], GameRow(*row[1:])) for row in rows), reverse=True)[:limit]


# Building the statement takes longer than running it.
@cache
def _pages(status: str | None, ruleset: str | None) -> CompoundSelect[*tuple[Any, ...]]:
    """Select a page for each ruleset and status, since the index is sorted only within those."""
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


def rank(connection: Connection, host: str, status: Status) -> None:
    """Rank a host's listed games of one status. Their rows in `members` must be up to date."""
    newest = (
        select(members.c.game_key, members.c.is_host)
        .where(members.c.player_id == host, members.c.status == status)
        .order_by(members.c.game_key.desc())
        .limit(_MOST_LOOKED_AT)
        .subquery()
    )
    hosted = connection.execute(
        select(games.c.key, games.c.lobby_rank)
        .join(newest, newest.c.game_key == games.c.key)
        .where(newest.c.is_host, games.c.listed)
        .order_by(games.c.key.desc())
    ).all()
    for wanted, rows in ((0, hosted[:IN_FRONT_A_HOST]), (-1, hosted[IN_FRONT_A_HOST:])):
        if keys := [row.key for row in rows if row.lobby_rank != wanted]:
            connection.execute(_SET_RANK, {"keys": keys, "lobby_rank": wanted})
