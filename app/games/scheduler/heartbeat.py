"""Records an outage wherever there is a gap in the heartbeat that all workers write each second.

A beat must mean that a move could have been stored. A beat alone does not prove that: it needs no
new disk space, and it is visible even if no standby confirmed it. So after any sign of trouble, a
worker must pass the stricter `require_writable` before it beats again.
"""

import logging

from app.common import clock
from app.db.database import Database
from app.db.errors import Unavailable
from app.db.postgres import Postgres
from app.db.probes import FullDiskAlarm, require_writable
from app.games.deadlines import Outage
from app.games.store import outages
from app.games.store.outages import Status
from sevens.engine.times import DAY, MINUTE, SECOND, Millis

_LONGEST_GAP = 3 * SECOND
# No turn is likely to last longer, even with absences and outages.
_OUTAGES_KEPT = 365 * DAY

logger = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._full_disk = FullDiskAlarm(database)
        self._succeeded_at: Millis = 0

    def beat(self, now: Millis) -> Status:
        """Usually this is one statement. It raises `Unavailable` for as long as an outage lasts."""
        # A server whose clock is disputed times out no turn, so it does not count as running.
        if clock.is_disputed():
            return self._status()
        if self._full_disk.is_raised:
            self._stop_while_disk_is_full(now)
        status = self._beat_without_gap(now) or self._resume(now)
        self._succeeded_at = now
        return status

    def _beat_without_gap(self, now: Millis) -> Status | None:
        # Without a standby, beats fail slowly but are stored, so only their own worker sees a gap.
        if now - self._succeeded_at > _LONGEST_GAP:
            return None
        # On Postgres the statement commits by itself, which saves BEGIN and COMMIT behind a pooler.
        is_postgres = isinstance(self._database.dialect, Postgres)
        writing = self._database.connect if is_postgres else self._database.transaction
        with writing() as connection:
            return outages.beat(connection, now, earliest=now - _LONGEST_GAP, latest=now)

    def _resume(self, now: Millis) -> Status:
        status = self._status()
        last_beat = status.last_beat
        # Another worker has just written a beat. Its reading of the clock may be a little ahead.
        if last_beat is not None and now - SECOND < last_beat < now + MINUTE:
            return status
        require_writable(self._database)
        with self._database.transaction() as connection:
            if last_beat is None:
                outages.first_beat(connection, now)
            # Of the workers that resume together, only one finds the beat unchanged.
            elif outages.beat(connection, now, earliest=last_beat, latest=last_beat):
                # An outage that ends in the future came from a wrong clock that has been set back.
                outages.keep_only(connection, now - _OUTAGES_KEPT, now)
                if now - last_beat > _LONGEST_GAP:
                    outages.add(connection, Outage(last_beat, now))
                    logger.warning(
                        "The service was down for %d seconds. Deadlines are extended by as much.",
                        round((now - last_beat) / SECOND),
                    )
        return self._status()

    def _stop_while_disk_is_full(self, now: Millis) -> None:
        try:
            require_writable(self._database)
        except Unavailable:
            # Other workers may have had no write refused. A gap makes them check the disk too.
            with self._database.single_write() as connection:
                outages.set_back(connection, to=now - _LONGEST_GAP - SECOND)
            raise
        self._full_disk.is_raised = False

    def _status(self) -> Status:
        with self._database.connect() as connection:
            return outages.status(connection)
