"""Finds the times in which no server could run the clocks, as gaps in a shared heartbeat."""

import logging
from collections.abc import Callable

from gevent.lock import Semaphore

from app.common import clock
from app.db.database import Database
from app.db.errors import Unavailable
from app.db.postgres import Postgres
from app.db.probes import Readiness
from app.games import deadlines
from app.games.deadlines import Outage
from app.games.loaded import LoadedGame
from app.games.store import outages
from sevens.engine.times import DAY, MINUTE, SECOND, Millis
from sevens.engine.view import Extras

SHORTEST = 3 * SECOND
_BEAT = 800
# Longer than any turn, with an absence and the outages themselves, is likely to last.
_KEPT = 365 * DAY

logger = logging.getLogger(__name__)


class Outages:
    def __init__(self, database: Database, readiness: Readiness) -> None:
        self._database = database
        self._readiness = readiness
        self._known: tuple[Outage, ...] = ()
        self._known_at: Millis = 0
        self._reading = Semaphore()
        self._on_news: Callable[[], None] | None = None

    def watch(self, on_news: Callable[[], None]) -> None:
        """From now on this process is one of those that run the clocks."""
        self._on_news = on_news

    def catch_up(self) -> Millis:
        """The time now, up to which every outage is then known. No clock may act without it."""
        now = clock.now()
        if self._on_news and not self._is_known_at(now):
            if not self._reading.acquire(timeout=2):
                raise Unavailable("it has not taken a heartbeat")
            try:
                if not self._is_known_at(now := clock.now()):
                    self._beat_and_read(now, self._on_news)
            finally:
                self._reading.release()
        return now

    @property
    def latest(self) -> Outage | None:
        return self._known[-1] if self._known else None

    def deadline(self, loaded: LoadedGame) -> Millis | None:
        return deadlines.deadline(loaded.game, loaded.away_until, self._known)

    def extras(self, loaded: LoadedGame) -> Extras:
        if loaded.game.status != "playing" or not self._may_be_put_off(loaded):
            return loaded.extras
        away = [
            (player, profile.away_until)
            for player, profile in loaded.profiles.items()
            if profile.away_until
            and profile.away_until > clock.estimate()
            and player in loaded.game.players
        ]
        return loaded.extras._replace(
            deadline=self.deadline(loaded), away_until=tuple(sorted(away))
        )

    def _may_be_put_off(self, loaded: LoadedGame) -> bool:
        """Whether an outage or an absence bears on the game. Most often neither does."""
        for profile in loaded.profiles.values():
            if profile.away_until:
                return True
        return self.latest is not None and self.latest.ended_at > loaded.game.turn_began

    def _is_known_at(self, now: Millis) -> bool:
        return 0 <= now - self._known_at < _BEAT

    def _beat_and_read(self, now: Millis, on_news: Callable[[], None]) -> None:
        with self._database.connect() as connection:
            previous, last_end = outages.latest(connection)
        # A server whose clock is disputed times nothing out, so it cannot vouch for the clocks.
        if not clock.is_disputed() and not -MINUTE < now - (previous or 0) < _BEAT:
            self._beat(previous, now)
            with self._database.connect() as connection:
                _, last_end = outages.latest(connection)
        if last_end != max((outage.ended_at for outage in self._known), default=None):
            with self._database.connect() as connection:
                self._known = outages.all_in_order(connection)
            on_news()
        self._known_at = now

    def _beat(self, previous: Millis | None, now: Millis) -> None:
        # The heartbeat alone would go on with a full disk or a missing standby, where moves fail.
        if isinstance(self._database.dialect, Postgres):
            self._readiness.require()
        if previous is None or 0 <= now - previous <= SHORTEST:
            with self._database.single_write() as connection:
                outages.beat(connection, previous, now)
            return
        with self._database.transaction() as connection:
            if not outages.beat(connection, previous, now):
                return
            # An outage that lies in the future was a wrong clock, which has been set back.
            outages.keep_only(connection, now - _KEPT, now)
            if now > previous:
                outages.add(connection, Outage(previous, now))
                lost = round((now - previous) / SECOND)
                logger.warning(
                    "No server ran the clocks for %d seconds. Turns get them back.", lost
                )
