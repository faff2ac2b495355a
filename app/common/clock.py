"""The time of day for everything that is stored or decided.

On SQLite it is this machine's. On Postgres it is the database's, so that a server with a wrong
clock can do no harm. Asking the database each time would be slow, so a process takes a reading now
and then, and adds the time that has passed since.
"""

import logging
import time
from typing import NamedTuple

from app.common.batching import Batcher
from app.db import time_source
from app.db.database import Database
from app.db.postgres import Postgres
from app.db.time_source import TimeSource
from sevens.engine.times import MINUTE, SECOND, Millis

_TOLERATED_SKEW = 5 * SECOND
_READING_LASTS = MINUTE
_SLOWEST_READING = 3 * SECOND
_SMALLEST_JUMP = 250

logger = logging.getLogger(__name__)


class _LocalTime(NamedTuple):
    wall: Millis
    monotonic: Millis

    @classmethod
    def now(cls) -> "_LocalTime":
        return cls(time.time_ns() // 1_000_000, time.monotonic_ns() // 1_000_000)

    def is_within(self, span: Millis) -> bool:
        """Whether at most `span` has passed since this time, with no jump of either clock."""
        now = self.now()
        passed = now.monotonic - self.monotonic
        has_jumped = abs(now.wall - self.wall - passed) > _SMALLEST_JUMP
        return 0 <= passed <= span and not has_jumped


class DatabaseClock:
    def __init__(self, database: Database, postgres: Postgres) -> None:
        self._database = database
        self._read_at: _LocalTime | None = None
        self.skew: Millis = 0
        # Whoever asks the time may hold a pooled connection. If they all waited for a second one,
        # they could use up the pool and block each other.
        self._urgent_reading: Batcher[None, None] = Batcher(
            lambda _: self._read(time_source.from_new_connection(postgres))
        )

    def synchronize(self) -> None:
        self._read(time_source.from_pool(self._database))

    def now(self) -> Millis:
        while not (self._read_at and self._read_at.is_within(_READING_LASTS)):
            self._urgent_reading.submit([])
        return self.estimate()

    def estimate(self) -> Millis:
        now = _LocalTime.now()
        if self._read_at is None:
            return now.wall
        return self._read_at.wall - self.skew + now.monotonic - self._read_at.monotonic

    def _read(self, source: TimeSource) -> None:
        with source as ask:
            before, database_time, after = _LocalTime.now(), ask(), _LocalTime.now()
        if not before.is_within(_SLOWEST_READING):
            return
        # The database read its clock between `before` and `after`, which bounds the skew. The skew
        # changes only if it is outside those bounds, so the time does not jitter with the network.
        least, most = before.wall - database_time, after.wall - database_time
        self._set_skew(min(max(self.skew, least), most))
        self._read_at = after

    def _set_skew(self, skew: Millis) -> None:
        was_wrong, is_wrong = abs(self.skew) > _TOLERATED_SKEW, abs(skew) > _TOLERATED_SKEW
        self.skew = skew
        if is_wrong and not was_wrong:
            logger.error(
                "This server's clock is %d seconds %s the database's. It uses the database's time, "
                "and times out no turn until the two agree.",
                round(abs(skew) / SECOND),
                "ahead of" if skew > 0 else "behind",
            )
        elif was_wrong and not is_wrong:
            logger.warning("This server's clock agrees with the database's again.")


_database_clock: DatabaseClock | None = None


def take_from(database: Database) -> None:
    """Make this whole process use the database's clock, if the database has one."""
    global _database_clock
    if isinstance(database.dialect, Postgres):
        _database_clock = DatabaseClock(database, database.dialect)


def synchronize() -> None:
    """Take a new reading of the database's clock."""
    if _database_clock:
        _database_clock.synchronize()


def now() -> Millis:
    """Return the time. It is safe to call this while holding a connection.

    If this machine's clock has jumped, or the last reading is old, it first takes a new reading
    outside the pool. It raises `Unavailable` if that fails.
    """
    return _database_clock.now() if _database_clock else time.time_ns() // 1_000_000


def estimate() -> Millis:
    """Return the time by the last reading, however old. It never waits, and never fails."""
    return _database_clock.estimate() if _database_clock else now()


def skew() -> Millis:
    """Return how far this machine's clock was ahead of the database's at the last reading."""
    return _database_clock.skew if _database_clock else 0


def is_disputed() -> bool:
    """Whether the two clocks differ so much that one of them must be wrong."""
    return abs(skew()) > _TOLERATED_SKEW
