"""What the operator has done to players and games."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, insert, select, update

from app.db.tables import games, remedies
from app.games.store.game_metadata import is_void
from sevens.engine.times import Millis


class Remedy(NamedTuple):
    subject: str
    """A player's id, or a game's."""
    kind: Literal["token", "rename", "ban", "unban", "void", "unvoid", "remove messages"]
    reason: str
    at: Millis


def add(connection: Connection, remedy: Remedy) -> None:
    connection.execute(insert(remedies), remedy._asdict())


def of_subject(connection: Connection, subject: str) -> list[Remedy]:
    """Return the remedies given to a player or a game, oldest first."""
    query = select(*remedies.c[Remedy._fields]).where(remedies.c.subject == subject)
    return [Remedy(*row) for row in connection.execute(query.order_by(remedies.c.key))]


def forget_reasons(connection: Connection, player_id: str) -> None:
    """Blank the reasons of a player's remedies, which may name the person."""
    connection.execute(update(remedies).where(remedies.c.subject == player_id).values(reason=""))


def open_games_not_void(connection: Connection) -> list[str]:
    is_open = games.c.status.in_(["waiting", "playing"])
    query = select(games.c.id).where(is_open, ~is_void(games.c.key))
    return list(connection.scalars(query.order_by(games.c.key)))
