"""The time of day for all that is stored or decided.

Servers that share a Postgres take the time from it, so that one with a wrong clock can do no harm.
Otherwise it is this machine's.
"""

import logging
import time
from typing import NamedTuple

from gevent.lock import Semaphore

from app.db.database import Database
from app.db.errors import Unavailable
from app.db.postgres import Postgres
from sevens.engine.times import SECOND, Millis

TOLERANCE = 5 * SECOND
_READING_LASTS = 3 * SECOND
_LEAST_JUMP = 250

logger = logging.getLogger(__name__)


class _Moment(NamedTuple):
    wall: Millis
    steady: Millis

    @classmethod
    def now(cls) -> "_Moment":
        return cls(time.time_ns() // 1_000_000, time.monotonic_ns() // 1_000_000)

    def is_shortly_after(self, earlier: "_Moment") -> bool:
        """False too if either of this machine's clocks has jumped in between."""
        passed = self.steady - earlier.steady
        has_jumped = abs(self.wall - earlier.wall - passed) > _LEAST_JUMP
        return 0 <= passed <= _READING_LASTS and not has_jumped


class DatabaseClock:
    """Postgres's clock, as a correction to this machine's."""

    def __init__(self, database: Database, postgres: Postgres) -> None:
        self._database = database
        self._postgres = postgres
        self._reading = Semaphore()
        self._read_at: _Moment | None = None
        self.skew: Millis = 0

    def now(self) -> Millis:
        while not self._is_known_at(moment := _Moment.now()):
            # One caller reads for all. The others wait as long as they would for a connection.
            if not self._reading.acquire(timeout=2):
                raise Unavailable("it has not told the time")
            try:
                if not self._is_known_at(_Moment.now()):
                    self.read()
            finally:
                self._reading.release()
        return moment.wall - self.skew

    def estimate(self) -> Millis:
        moment, read_at = _Moment.now(), self._read_at
        return read_at.wall - self.skew + moment.steady - read_at.steady if read_at else moment.wall

    def read(self) -> None:
        with self._database.connect() as connection:
            asked = _Moment.now()
            told = self._postgres.now(connection)
            answered = _Moment.now()
        if not answered.is_shortly_after(asked):
            return
        # The skew lies between these two. It moves only as far as it must, so time does not jitter.
        self._adopt(min(max(self.skew, asked.wall - told), answered.wall - told))
        self._read_at = answered

    def _is_known_at(self, moment: _Moment) -> bool:
        return self._read_at is not None and moment.is_shortly_after(self._read_at)

    def _adopt(self, skew: Millis) -> None:
        was_wrong, is_wrong = abs(self.skew) > TOLERANCE, abs(skew) > TOLERANCE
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


_authority: DatabaseClock | None = None


def take_from(database: Database) -> DatabaseClock | None:
    """From now on, for this whole process."""
    global _authority
    if isinstance(database.dialect, Postgres):
        _authority = DatabaseClock(database, database.dialect)
    return _authority


def now() -> Millis:
    """It may have to ask the database, so call it before taking a connection."""
    return _authority.now() if _authority else time.time_ns() // 1_000_000


def skew() -> Millis:
    """How far ahead this machine's clock was when last compared. It never asks the database."""
    return _authority.skew if _authority else 0


def estimate() -> Millis:
    """It never asks the database, and goes by the steady clock since the last reading."""
    return _authority.estimate() if _authority else now()


def is_disputed() -> bool:
    return abs(skew()) > TOLERANCE
