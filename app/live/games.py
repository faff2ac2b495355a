"""Waiting on a game. All who wait on one game share one catch-up."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import gevent

from app.common.background import attempt
from app.db.database import Database
from app.games.loaded import LoadedGame
from app.games.repository import GameRepository
from app.games.store import logs
from app.live.waiter import Waiter
from app.live.wake_ups import caught_up
from sevens.engine.events import Event
from sevens.engine.game import Game

Condition = Callable[[Game], bool]
Update = tuple[Sequence[Event], LoadedGame]


def awaited(after: int, mover: str | None) -> Condition:
    """The version is above `after`; and, with a `mover`, that player has nothing to wait for."""
    if mover is None:
        return lambda game: game.version > after
    return lambda game: (
        game.is_over
        or mover not in game.players
        or (game.player_on_turn == mover and game.version > after)
    )


class Watch:
    __slots__ = ("is_refreshing", "may_be_behind", "newest", "waiters")

    def __init__(self) -> None:
        self.newest: LoadedGame | None = None
        self.waiters: dict[Waiter, Condition] = {}
        self.may_be_behind = False
        self.is_refreshing = False


class GameWatcher:
    def __init__(self, database: Database, repository: GameRepository) -> None:
        self._database = database
        self._repository = repository
        self._watches: dict[str, Watch] = {}

    def wait(self, waiter: Waiter, game_id: str, until: Condition, seconds: float) -> LoadedGame:
        """The game as soon as the condition holds, or as it is when the time is up."""
        with self._watching(waiter, game_id, until) as watch, waiter.alarm_after(seconds):
            # A game that others wait on is kept current, which is enough to start waiting from.
            loaded = watch.newest
            if loaded is None or watch.is_refreshing or until(loaded.game):
                loaded = self._read(game_id, watch)
            while not until(loaded.game):
                if not waiter.sleep() or waiter.ending:
                    loaded = self._read(game_id, watch)
                    break
                loaded = watch.newest or loaded
        waiter.refuse_if_shut_out()
        return loaded

    def follow(
        self, waiter: Waiter, just_read: LoadedGame, after: int, tick_seconds: float
    ) -> Generator[Update | None, None, None]:
        """Each new state and its events after a version, to the game's end; None at each tick."""
        game_id = just_read.game.id
        with (
            self._watching(waiter, game_id, lambda game: True) as watch,
            waiter.alarm_after(tick_seconds, repeat=True),
        ):
            # A game that others follow is kept current, so a crowd needs no second read each.
            if not (watch.newest and watch.newest.is_same_as(just_read)):
                self._read(game_id, watch)
            del just_read  # A stream may stay open for days.
            seen: LoadedGame | None = None
            while (loaded := watch.newest) and not waiter.ending:
                if loaded is not seen:
                    if seen and not self._repository.extends(loaded, seen.game):
                        return  # The database was restored; the client must read afresh.
                    yield self._repository.events_after(loaded, after), loaded
                    seen, after = loaded, max(after, loaded.game.version)
                    if loaded.game.is_over:
                        return
                else:
                    yield (), loaded  # Time alone can change a view.
                if not waiter.sleep():
                    yield None

    def publish(self, loaded: LoadedGame) -> None:
        """Tell those who wait about a committed state."""
        watch = self._watches.get(loaded.game.id)
        if watch and (watch.newest is None or watch.newest.game.version < loaded.game.version):
            _show(watch, loaded)

    def hear(self, game_id: str, news: str) -> None:
        """Another worker's wake-up."""
        watch = self._watches.get(game_id)
        known = self._repository.cache.get(game_id) or (watch and watch.newest)
        if known and (loaded := caught_up(known, news)):
            self.publish(self._repository.remember(loaded))
        else:
            self._repository.stop_expecting(game_id)
            self.hint(game_id)

    def hint(self, game_id: str) -> None:
        """The game may have changed."""
        watch = self._watches.get(game_id)
        if watch is None:
            return
        watch.may_be_behind = True
        if not watch.is_refreshing:
            watch.is_refreshing = True
            gevent.spawn(attempt, partial(self._refresh, game_id, watch))

    def wake_all(self) -> None:
        """Every view may have changed, though no game has."""
        for watch in self._watches.values():
            for waiter in watch.waiters:
                waiter.wake()

    def sweep(self) -> None:
        """Make up for lost wake-ups."""
        if watched := {id: watch.newest for id, watch in self._watches.items() if watch.newest}:
            with self._database.connect() as connection:
                rows = logs.game_rows(connection, watched)
            for row in rows:
                if not watched[row.id].is_as_in(row):
                    self.hint(row.id)

    @contextmanager
    def _watching(self, waiter: Waiter, game_id: str, until: Condition) -> Iterator[Watch]:
        # Subscribe before reading, so that no move can fall between the two.
        watch = self._watches.setdefault(game_id, Watch())
        watch.waiters[waiter] = until
        try:
            yield watch
        finally:
            del watch.waiters[waiter]
            if not watch.waiters:
                del self._watches[game_id]

    def _refresh(self, game_id: str, watch: Watch) -> None:
        try:
            while watch.may_be_behind:
                watch.may_be_behind = False
                self._read(game_id, watch)
        finally:
            watch.is_refreshing = False

    def _read(self, game_id: str, watch: Watch) -> LoadedGame:
        known = watch.newest
        loaded = self._repository.get(game_id)
        if known and watch.newest is known and not known.is_same_as(loaded):
            # Read later than all that we know, so it is right even if a restore took it back.
            _show(watch, loaded)
        else:
            self.publish(loaded)
        return loaded


def _show(watch: Watch, loaded: LoadedGame) -> None:
    watch.newest = loaded
    for waiter, until in watch.waiters.items():
        if until(loaded.game):
            waiter.wake()
