"""Knows when no server was running, and gives each turn that time back in its deadline."""

from collections.abc import Callable

from gevent.event import Event

from app.common import clock
from app.common.batching import Batcher
from app.db.database import Database
from app.games import deadlines
from app.games.deadlines import Outage
from app.games.loaded import LoadedGame
from app.games.scheduler.heartbeat import Heartbeat
from app.games.store import outages
from sevens.engine.times import Millis
from sevens.engine.view import Extras

# A little under the schedule's period, so that every scheduled call writes a beat.
_BEAT_LASTS = 800


class Outages:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._heartbeat = Heartbeat(database)
        self._known: tuple[Outage, ...] = ()
        self._known_at: Millis = 0
        self._beats: Batcher[None, Millis] = Batcher(lambda _: self._beat())
        self._on_change: Callable[[], None] | None = None
        self.has_due_games = Event()
        """Set when a beat finds that some game is due, so that `Timeouts` need not poll."""

    def watch(self, on_change: Callable[[], None]) -> None:
        """Make this process write the heartbeat, as a server does and a command must not."""
        self._on_change = on_change

    def catch_up(self) -> Millis:
        """Learn of every outage up to now, and return that time. Call it before any timeout."""
        now = clock.now()
        is_known = 0 <= now - self._known_at < _BEAT_LASTS
        return now if is_known or self._on_change is None else self._beats.submit([])

    @property
    def latest(self) -> Outage | None:
        return self._known[-1] if self._known else None

    def deadline(self, loaded: LoadedGame) -> Millis | None:
        return deadlines.deadline(loaded.game, loaded.away_until, self._known)

    def after(self, length: Millis, start: Millis) -> Millis:
        """Return when the service will have been up for this long since `start`."""
        return deadlines.running_for(length, start, self._known)

    def extras(self, loaded: LoadedGame) -> Extras:
        """Return what a view shows besides the log, with the true deadline and who is away."""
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
        """Whether an outage or an absence could move the deadline. Usually neither can."""
        for profile in loaded.profiles.values():
            if profile.away_until:
                return True
        return self.latest is not None and self.latest.ended_at > loaded.game.turn_began

    def _beat(self) -> Millis:
        now = clock.now()
        status = self._heartbeat.beat(now)
        if status.last_outage_end != max((each.ended_at for each in self._known), default=None):
            with self._database.connect() as connection:
                self._known = outages.all_in_order(connection)
            if self._on_change:
                self._on_change()
        self._known_at = now
        if status.first_game_due is not None and status.first_game_due <= now:
            self.has_due_games.set()
        return now
