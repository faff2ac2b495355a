"""Long polls and streams that wait for a game. All the waiters of one game share each load."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

import gevent

from app.common.background import attempt
from app.db.database import Database
from app.games.loaded import LoadedGame
from app.games.repository import GameRepository
from app.games.store import logs
from app.live.waiter import Waiter
from sevens.engine.events import Event
from sevens.engine.game import Game

Condition = Callable[[Game], bool]
Update = tuple[Sequence[Event], LoadedGame]


def awaited(after: int, mover: str | None) -> Condition:
    """Wait for a version above `after`. With a `mover`, also wait for that player's turn."""
    if mover is None:
        return lambda game: game.version > after
    return lambda game: (
        game.is_over
        or mover not in game.players
        or (game.player_on_turn == mover and game.version > after)
    )


@dataclass(slots=True)
class Watch:
    """The waiters of one game, and the newest state that this process has seen of it."""

    newest: LoadedGame | None = None
    waiters: dict[Waiter, Condition] = field(default_factory=dict)


class GameWatcher:
    def __init__(self, database: Database, repository: GameRepository) -> None:
        self._database = database
        self._repository = repository
        self._watches: dict[str, Watch] = {}

    def wait(self, waiter: Waiter, game_id: str, until: Condition, seconds: float) -> LoadedGame:
        """Return the game as soon as the condition holds, or as it is when the time is up."""
        with self._watching(waiter, game_id, until) as watch, waiter.alarm_after(seconds):
            # A game that others wait on is kept current, which is enough to start waiting from.
            loaded = watch.newest
            if loaded is None or until(loaded.game):
                loaded = self._read(game_id, watch)
            while not until(loaded.game):
                if not waiter.sleep() or waiter.ending:
                    loaded = self._read(game_id, watch)
                    break
                loaded = watch.newest or loaded
        waiter.raise_if_unauthorized()
        return loaded

    def follow(
        self, waiter: Waiter, just_read: LoadedGame, after: int, tick_seconds: float
    ) -> Generator[Update | None, None, None]:
        """Yield each new state with its events until the game ends, and None at each tick."""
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
                        return  # The database was restored, so the client must read afresh.
                    yield self._repository.events_after(loaded, after), loaded
                    seen, after = loaded, max(after, loaded.game.version)
                    if loaded.game.is_over:
                        return
                else:
                    yield (), loaded  # A view can change with the time alone.
                if not waiter.sleep():
                    yield None

    def show(self, loaded: LoadedGame) -> None:
        """Wake the game's waiters with a state that this process has committed or loaded."""
        watch = self._watches.get(loaded.game.id)
        if watch and (watch.newest is None or watch.newest.game.version < loaded.game.version):
            _wake_with(watch, loaded)

    def refresh(self, game_ids: Iterable[str]) -> None:
        """These games may have changed. Load, in the background, those that anyone waits for."""
        if watched := [game_id for game_id in game_ids if game_id in self._watches]:
            gevent.spawn(attempt, partial(self._catch_up, watched))

    def has_seen(self, game_id: str, version: int) -> bool:
        watch = self._watches.get(game_id)
        return bool(watch and watch.newest and watch.newest.game.version >= version)

    def wake_all(self) -> None:
        """Wake every waiter, as after an outage, which moves deadlines without any event."""
        for watch in self._watches.values():
            for waiter in watch.waiters:
                waiter.wake()

    def sweep(self) -> None:
        """Refresh each watched game whose row has changed."""
        if watched := {id: watch.newest for id, watch in self._watches.items() if watch.newest}:
            with self._database.connect() as connection:
                rows = logs.game_rows(connection, watched)
            self.refresh(row.id for row in rows if not watched[row.id].is_as_in(row))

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

    def _catch_up(self, game_ids: Sequence[str]) -> None:
        before = {id: watch.newest for id in game_ids if (watch := self._watches.get(id))}
        for loaded in self._repository.get_all(game_ids):
            self._show_loaded(loaded, before.get(loaded.game.id))

    def _read(self, game_id: str, watch: Watch) -> LoadedGame:
        before = watch.newest
        loaded = self._repository.get(game_id)
        self._show_loaded(loaded, before)
        return loaded

    def _show_loaded(self, loaded: LoadedGame, newest_before_load: LoadedGame | None) -> None:
        watch, before = self._watches.get(loaded.game.id), newest_before_load
        if watch and before and watch.newest is before and not before.is_same_as(loaded):
            # Nothing else has arrived meanwhile, so this state is the latest. It may have the same
            # version and new metadata, or a lower version after a restore.
            _wake_with(watch, loaded)
            return
        self.show(loaded)
        newest = watch and watch.newest
        if newest and newest.game.version == loaded.game.version and not newest.is_same_as(loaded):
            # Two loads have overlapped, and revisions have no order, so only a third can tell.
            self.refresh([loaded.game.id])


def _wake_with(watch: Watch, loaded: LoadedGame) -> None:
    watch.newest = loaded
    for waiter, until in watch.waiters.items():
        if until(loaded.game):
            waiter.wake()
