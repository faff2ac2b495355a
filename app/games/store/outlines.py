"""All that a reader's view depends on, read without the log."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from app.db.tables import club_games, clubs, games, members, plans, players, voids
from app.games.store.game_metadata import HAS_REMATCH
from app.games.store.profiles import AWAY_UNTIL, plan_from
from sevens.engine.plan import Plan
from sevens.engine.times import Millis
from sevens.engine.view import Extras


class Outline(NamedTuple):
    version: int
    hash: str
    status: str
    seat: int | None
    plan: Plan | None
    people: list[tuple[int, str, Millis | None]]
    """Each seated player's seat, name and latest absence's end, by seat."""
    extras: Extras
    """Those that do not depend on the time."""


_OUTLINE = (
    select(games.c.version, games.c.head, games.c.status, HAS_REMATCH)
    .add_columns(clubs.c.id, clubs.c.name, voids.c.reason, voids.c.at)
    .add_columns(members.c.player_id, members.c.seat, players.c.name, AWAY_UNTIL)
    .add_columns(*plans.c[Plan._fields])
    .join_from(games, members, (members.c.game_key == games.c.key) & members.c.seat.is_not(None))
    .join(players, players.c.id == members.c.player_id)
    .outerjoin(plans, (plans.c.game_key == games.c.key) & (plans.c.player_id == players.c.id))
    .outerjoin(voids, voids.c.game_key == games.c.key)
    .outerjoin(club_games, club_games.c.game_key == games.c.key)
    .outerjoin(clubs, clubs.c.key == club_games.c.club_key)
    .where(games.c.id == bindparam("id"))
    .order_by(members.c.seat)
)


def outline(connection: Connection, game_id: str, reader: str | None) -> Outline | None:
    """None if no player has a seat, or if the game is waiting: its log is then short anyway."""
    rows = connection.execute(_OUTLINE, {"id": game_id}).all()
    if not rows:
        return None
    version, head, status, has_rematch, club_id, club_name, reason, voided_at = rows[0][:8]
    if status == "waiting" or not isinstance(head, bytes):
        return None
    own_seat, plan, people = None, None, []
    for player, seat, name, away_until, *planned in (row[8:] for row in rows):
        people.append((seat, name, away_until))
        if player == reader:
            own_seat, plan = seat, None if planned[0] is None else plan_from(*planned)
    extras = Extras(
        has_rematch=bool(has_rematch),
        club=club_id and (club_id, club_name),
        void=None if reason is None else (reason, voided_at),
    )
    return Outline(version, head.hex(), status, own_seat, plan, people, extras)
