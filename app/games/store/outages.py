"""The heartbeat that all servers share, and the outages that gaps in it have shown."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, select, update

from app.db.queries import insert_if_new
from app.db.tables import heartbeat, outages
from app.games.deadlines import Outage
from app.games.store.timeouts import FIRST_DUE
from sevens.engine.times import Millis


class Status(NamedTuple):
    """All that an idle worker needs to know each second, so that one statement can tell it."""

    last_beat: Millis | None
    last_outage_end: Millis | None
    first_game_due: Millis | None


_NEWS = select(func.max(outages.c.ended_at)).scalar_subquery(), FIRST_DUE.scalar_subquery()
_STATUS = select(select(heartbeat.c.at).scalar_subquery(), *_NEWS)
_BEAT = (
    update(heartbeat)
    .where(heartbeat.c.at.between(bindparam("earliest"), bindparam("latest")))
    .values(at=bindparam("now"))
    .returning(heartbeat.c.at, *_NEWS)
)


def status(connection: Connection) -> Status:
    return Status(*connection.execute(_STATUS).one())


def beat(connection: Connection, now: Millis, earliest: Millis, latest: Millis) -> Status | None:
    """Set the heartbeat to `now` if it is between `earliest` and `latest`, or else return None."""
    rows = connection.execute(_BEAT, {"now": now, "earliest": earliest, "latest": latest}).all()
    return Status(*rows[0]) if rows else None


def first_beat(connection: Connection, now: Millis) -> None:
    connection.execute(insert_if_new(connection, heartbeat), {"key": 0, "at": now})


def set_back(connection: Connection, to: Millis) -> None:
    connection.execute(update(heartbeat).where(heartbeat.c.at > to).values(at=to))


def all_in_order(connection: Connection) -> tuple[Outage, ...]:
    rows = connection.execute(select(outages).order_by(outages.c.began_at))
    return tuple(map(Outage._make, rows))


def add(connection: Connection, outage: Outage) -> None:
    connection.execute(insert_if_new(connection, outages), outage._asdict())


def keep_only(connection: Connection, ended_from: Millis, ended_by: Millis) -> None:
    connection.execute(delete(outages).where(~outages.c.ended_at.between(ended_from, ended_by)))
