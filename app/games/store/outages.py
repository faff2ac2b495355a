"""The heartbeat of the clocks, and the gaps in it."""

from sqlalchemy import Connection, delete, func, select, update

from app.db.queries import insert_if_new
from app.db.tables import heartbeat, outages
from app.games.deadlines import Outage
from sevens.engine.times import Millis

_LATEST = select(
    select(heartbeat.c.at).scalar_subquery(), select(func.max(outages.c.ended_at)).scalar_subquery()
)


def latest(connection: Connection) -> tuple[Millis | None, Millis | None]:
    """The last heartbeat, and the end of the last outage."""
    beat_at, ended_at = connection.execute(_LATEST).one()
    return beat_at, ended_at


def all_in_order(connection: Connection) -> tuple[Outage, ...]:
    rows = connection.execute(select(outages).order_by(outages.c.began_at))
    return tuple(map(Outage._make, rows))


def beat(connection: Connection, previous: Millis | None, now: Millis) -> bool:
    """False if another worker has been first."""
    if previous is None:
        connection.execute(insert_if_new(connection, heartbeat), {"key": 0, "at": now})
        return True
    unchanged = update(heartbeat).where(heartbeat.c.at == previous)
    return bool(connection.execute(unchanged.values(at=now)).rowcount)


def add(connection: Connection, outage: Outage) -> None:
    connection.execute(insert_if_new(connection, outages), outage._asdict())


def keep_only(connection: Connection, ended_from: Millis, ended_by: Millis) -> None:
    connection.execute(delete(outages).where(~outages.c.ended_at.between(ended_from, ended_by)))
