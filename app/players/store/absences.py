"""Players' absences."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from app.db.tables import absences
from sevens.engine.times import Millis


class Absence(NamedTuple):
    began_at: Millis
    until: Millis

    @property
    def is_undone(self) -> bool:
        """An absence that was undone has no length, and costs nothing."""
        return self.until == self.began_at


def ended_after(connection: Connection, player_id: str, time: Millis) -> list[Absence]:
    """Return the player's absences that end after a time, oldest first."""
    own = select(*absences.c[Absence._fields]).where(absences.c.player_id == player_id)
    query = own.where(absences.c.until > time).order_by(absences.c.began_at)
    return list(map(Absence._make, connection.execute(query)))


def put(connection: Connection, player_id: str, absence: Absence) -> None:
    own = delete(absences).where(absences.c.player_id == player_id)
    connection.execute(own.where(absences.c.began_at == absence.began_at))
    connection.execute(insert(absences), absence._asdict() | {"player_id": player_id})
