"""Careers: the totals of each player's finished games that are not void.

A player has one row of totals for games with other people, and one for games against bots alone.
The rows always equal a sum over `members`, which `sevens audit` checks.
"""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Insert, Select, case, func, select
from sqlalchemy.dialects import postgresql, sqlite

from app.db.queries import insert_or_set, is_among
from app.db.tables import careers, members, players
from app.games.store.game_metadata import is_void


class Figures(NamedTuple):
    """Results that do not grow with a game's deals or chips, so they can compare players."""

    games: int = 0
    wins: int = 0
    mean_place: float | None = None
    penalty_a_deal: float | None = None


class Career(NamedTuple):
    games: int
    wins: int
    chips: int
    mean_penalty: float | None
    against_people: Figures
    against_bots: Figures


_IS_VOID = is_void(members.c.game_key)
# A resigned seat counts as last. The log would place one of them first if every seat resigned.
_PLACE = case((members.c.resigned, members.c.seats), else_=members.c.place)
_WITH_PEOPLE = case((members.c.people > 1, True), else_=False).label("with_people")
# What one row of `members` adds to each total.
_AMOUNTS: dict[str, ColumnElement[int] | int] = {
    "games": 1,
    "wins": case((_PLACE == 1, 1), else_=0),
    "places": _PLACE,
    "penalty": members.c.penalty,
    "chips": members.c.chips,
    "deals": members.c.deals,
}
_COLUMNS = ["player_id", "with_people", *_AMOUNTS]


def career(connection: Connection, player_id: str) -> Career:
    query = select(careers).where(careers.c.player_id == player_id, careers.c.games > 0)
    rows = connection.execute(query).all()
    figures = {
        row.with_people: Figures(
            row.games, row.wins, row.places / row.games, row.penalty / max(row.deals, 1)
        )
        for row in rows
    }
    games = sum(row.games for row in rows)
    return Career(
        games=games,
        wins=sum(row.wins for row in rows),
        chips=sum(row.chips for row in rows),
        mean_penalty=sum(row.penalty for row in rows) / games if games else None,
        against_people=figures.get(True, Figures()),
        against_bots=figures.get(False, Figures()),
    )


def add_or_subtract(connection: Connection, game_keys: Collection[int]) -> None:
    """Add these games' results to their players' totals, or subtract those of a void game."""
    connection.execute(_add_or_subtract(connection.dialect.name), {"keys": game_keys})


def player_ids_after(connection: Connection, last_id: str, limit: int) -> Sequence[str]:
    query = select(players.c.id).where(players.c.id > last_id).order_by(players.c.id)
    return connection.scalars(query.limit(limit)).all()


def wrong_among(connection: Connection, player_ids: Collection[str]) -> set[str]:
    """Return the players whose totals differ from their games. It needs a consistent read."""
    stored = select(*careers.c[*_COLUMNS]).where(is_among(careers.c.player_id, "ids"))
    expected = _sums(1).where(is_among(members.c.player_id, "ids"), ~_IS_VOID)
    stored_rows, expected_rows = (
        {tuple(row) for row in connection.execute(query, {"ids": player_ids}) if any(row[2:])}
        for query in (stored, expected)
    )
    return {player_id for player_id, *_ in stored_rows ^ expected_rows}


def rebuild(connection: Connection, player_id: str) -> None:
    """Set a player's totals to the sum of their games."""
    # Zeroing both rows locks them. A game that ends meanwhile is then either in the sum, or waits
    # and adds itself afterwards.
    zeros = dict.fromkeys(_AMOUNTS, 0)
    rows = [{"player_id": player_id, "with_people": kind, **zeros} for kind in (False, True)]
    connection.execute(insert_or_set(connection, careers, *_AMOUNTS), rows)
    sums = _sums(1).where(members.c.player_id == player_id, ~_IS_VOID)
    connection.execute(_adding(connection.dialect.name, sums))


# Building the statement takes longer than running it.
@cache
def _add_or_subtract(dialect: str) -> Insert:
    sums = _sums(case((_IS_VOID, -1), else_=1))
    return _adding(dialect, sums.where(is_among(members.c.game_key, "keys")))


def _sums(sign: ColumnElement[int] | int) -> Select[*tuple[Any, ...]]:
    sums = (func.coalesce(func.sum(sign * amount), 0) for amount in _AMOUNTS.values())
    return (
        select(members.c.player_id, _WITH_PEOPLE, *sums)
        .where(members.c.status == "finished", members.c.place.is_not(None))
        .group_by(members.c.player_id, _WITH_PEOPLE.name)
    )


def _adding(dialect: str, sums: Select[*tuple[Any, ...]]) -> Insert:
    # The rows are locked in a fixed order, so two games that share players cannot deadlock.
    ordered = sums.order_by(members.c.player_id, _WITH_PEOPLE.name)
    insert = postgresql.insert(careers) if dialect == "postgresql" else sqlite.insert(careers)
    added = {name: careers.c[name] + insert.excluded[name] for name in _AMOUNTS}
    return insert.from_select(_COLUMNS, ordered).on_conflict_do_update(
        index_elements=careers.primary_key, set_=added
    )
