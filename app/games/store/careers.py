"""A player's results over their finished games that are not void."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, func, select

from app.db.tables import members
from app.games.store.game_metadata import is_void


class Figures(NamedTuple):
    """They do not grow with a game's deals or chips, so players can be compared by them."""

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


# The log places those who resigned among themselves, so if all did, one of them is first.
_PLACE = case((members.c.resigned, members.c.seats), else_=members.c.place)
_WITH_PEOPLE = (members.c.people > 1).label("with_people")
_TOTALS = (
    select(
        _WITH_PEOPLE,
        func.count().label("games"),
        func.count().filter(_PLACE == 1).label("wins"),
        func.sum(_PLACE).label("places"),
        *(func.sum(members.c[name]).label(name) for name in ("penalty", "chips", "deals")),
    )
    .where(members.c.player_id == bindparam("player"), members.c.status == "finished")
    .where(members.c.place.is_not(None))
    .where(~is_void(members.c.game_key))
    .group_by(_WITH_PEOPLE.name)
)


def career(connection: Connection, player_id: str) -> Career:
    groups = connection.execute(_TOTALS, {"player": player_id}).all()
    figures = {
        row.with_people: Figures(
            row.games, row.wins, row.places / row.games, row.penalty / row.deals
        )
        for row in groups
    }
    games, wins, chips, penalty = (
        sum(getattr(row, name) for row in groups) for name in ("games", "wins", "chips", "penalty")
    )
    by_company = (figures.get(with_people, Figures()) for with_people in (True, False))
    return Career(games, wins, chips, penalty / games if games else None, *by_company)
