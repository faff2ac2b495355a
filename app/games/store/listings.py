"""Lists of a player's games, each read from an index."""

from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple, get_args

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    func,
    literal_column,
    select,
    text,
    tuple_,
    union_all,
)

from app.common.paging import Position
from app.db.queries import is_among, newest_first
from app.db.tables import ENDED, games, members, players
from app.games.store.logs import ROW_COLUMNS, GameRow
from sevens.engine.game import Status


class InboxFilter(NamedTuple):
    status: str | None = None
    my_turn: bool = False
    ruleset: str | None = None

    @property
    def is_only_in_play(self) -> bool:
        return self.my_turn or self.status == "playing"

    def conditions(self) -> list[ColumnElement[bool]]:
        by_status = [members.c.status == self.status] if self.status else []
        by_ruleset = [games.c.ruleset == self.ruleset] if self.ruleset else []
        return by_status + by_ruleset + ([_IS_ON_TURN] if self.my_turn else [])


# The statuses are spelled out, so that a prepared plan knows how few of a player's rows match.
IS_OPEN_GAME_OF_PLAYER = (members.c.player_id == bindparam("player")) & members.c.status.in_(
    [literal_column("'waiting'"), literal_column("'playing'")]
)
_IS_ON_TURN = (members.c.status == literal_column("'playing'")) & (members.c.seat == games.c.turn)
_COUNT_OPEN = select(func.count()).where(IS_OPEN_GAME_OF_PLAYER)
_OPEN_GAMES = select(games.c.id).join_from(members, games).where(IS_OPEN_GAME_OF_PLAYER)
_ON_TURN = (
    select(members.c.player_id, games.c.ruleset, *ROW_COLUMNS)
    .join_from(members, games)
    .where(is_among(members.c.player_id, "players"), _IS_ON_TURN)
)


def on_turn(connection: Connection, player_ids: Collection[str]) -> dict[str, dict[GameRow, str]]:
    """The games that wait for each player, with their rulesets."""
    found: dict[str, dict[GameRow, str]] = {player: {} for player in player_ids}
    for player, ruleset, *row in connection.execute(_ON_TURN, {"players": player_ids}):
        found[player][GameRow(*row)] = ruleset
    return found


def inbox(
    connection: Connection, player_id: str, only: InboxFilter, before: int | None, limit: int
) -> list[GameRow]:
    asked = {"player": player_id, "before": before, "limit": limit}
    return [GameRow(*row) for row in connection.execute(_inbox_page(only, before is None), asked)]


# Building the query takes longer than running it.
@cache
def _inbox_page(only: InboxFilter, is_first: bool) -> Select[*tuple[Any, ...]]:
    query = _inbox(bindparam("player"), only)
    if not is_first:
        query = query.where(members.c.game_key < bindparam("before"))
    return query.order_by(members.c.game_key.desc()).limit(bindparam("limit"))


def inbox_in_play(connection: Connection, player_id: str, only: InboxFilter) -> list[GameRow]:
    query = _inbox(player_id, only).where(members.c.status == "playing")
    return [GameRow(*row) for row in connection.execute(query)]


def inbox_not_in_play(
    connection: Connection, player_id: str, only: InboxFilter, before: int | None, limit: int
) -> list[GameRow]:
    query = _inbox(player_id, only).where(members.c.status != "playing")
    rows = newest_first(connection, query, members.c.game_key, before, limit)
    return [GameRow(*row) for row in rows]


def inbox_by_ending(
    connection: Connection, player_id: str, only: InboxFilter, before: Position | None, limit: int
) -> list[tuple[int, GameRow]]:
    """List games by when they ended, latest first. For an open game that time is 0."""
    position = members.c.ended_at, members.c.game_key
    query = _inbox(player_id, only).add_columns(members.c.ended_at)
    if before:
        query = query.where(tuple_(*position) < before)
    query = query.order_by(*(column.desc() for column in position)).limit(limit)
    # The index of ended games is in order within each status. Open games are few.
    ended = query.where(text(f"members.{ENDED}"))
    parts = [
        (query if status in ("waiting", "playing") else ended)
        .where(members.c.status == status)
        .subquery()
        .select()
        for status in ([only.status] if only.status else get_args(Status))
    ]
    ranked = [(ended_at, GameRow(*row)) for *row, ended_at in connection.execute(union_all(*parts))]
    return sorted(ranked, reverse=True)[:limit]


def with_games(
    connection: Connection, inboxes: set[tuple[str, InboxFilter]]
) -> set[tuple[str, InboxFilter]]:
    """Return those pairs of a player and a filter that match at least one game."""
    own = select(1).join_from(members, games).where(members.c.player_id == players.c.id)
    among = select(players.c.id).where(is_among(players.c.id, "ids"))
    return {
        (player, only)
        for only in {only for _, only in inboxes}
        for player in connection.scalars(
            among.where(own.where(*only.conditions()).exists()),
            {"ids": [player for player, each in inboxes if each == only]},
        )
    }


def open_games(connection: Connection, player_id: str) -> set[str]:
    return set(connection.scalars(_OPEN_GAMES, {"player": player_id}))


def count_open_games(connection: Connection, player_id: str) -> int:
    return connection.scalar(_COUNT_OPEN, {"player": player_id}) or 0


def _inbox(player_id: str | ColumnElement[str], only: InboxFilter) -> Select[*tuple[Any, ...]]:
    query = select(*ROW_COLUMNS).join_from(members, games)
    return query.where(members.c.player_id == player_id, *only.conditions())
