"""Gets a game's state by replaying its log, going on from a cached prefix where there is one."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cachetools import LRUCache
from gevent.event import Event as Signal

from app.common.background import giving_way
from app.common.ids import is_id
from app.common.refusals import not_found
from app.common.sharing import SharedRead
from app.db.database import Database
from app.db.priority import comes_after_moves
from app.engine.errors import UnsupportedRuleset
from app.engine.events import Event
from app.engine.game import Game
from app.engine.plan import Plan
from app.engine.replay import BadLog, replay
from app.engine.shuffle import commitment
from app.games.arrangement import Arrangement
from app.games.changes import newcomers
from app.games.loaded import RECENT_EVENTS, LoadedGame
from app.games.store import arrangements, logs, outlines, profiles
from app.games.store.logs import GameRow, StoredGame
from app.games.store.outlines import Outline
from app.games.store.profiles import Profile

_Surroundings = tuple[
    Mapping[int, Arrangement], Mapping[str, Profile], Mapping[int, dict[str, Plan]]
]

_WAKE_UP_SECONDS = 0.05
_MOVE_WAITS_SECONDS = 0.1

logger = logging.getLogger(__name__)


class Loader:
    def __init__(self, database: Database, cached_games: int) -> None:
        self._database = database
        self.cache: LRUCache[str, LoadedGame] = LRUCache(cached_games)
        self._loading: dict[str, Signal] = {}
        self._awaited: dict[str, Signal] = {}
        self._rows = SharedRead(self.read_rows)
        self._logs = SharedRead(self._read_logs)
        self._surroundings = SharedRead(self._read_surroundings)

    def current(self, game_id: str) -> LoadedGame:
        """The game as the database has it now. One statement if it is open and unchanged."""
        if under_way := self._loading.get(game_id):
            # Four seats that come back together need only one replay, but a read may be held back.
            under_way.wait(None if comes_after_moves.get() else _MOVE_WAITS_SECONDS)
        if known := self.cache.get(game_id):
            with suppress(BadLog):
                if loaded := self._catch_up(known):
                    return self._remember_read(loaded, known)
            self.cache.pop(game_id, None)
        done = self._loading[game_id] = Signal()
        try:
            return self._remember_read(self._load(game_id), None)
        finally:
            self._loading.pop(game_id, None)
            done.set()

    def many(self, rows: Sequence[GameRow]) -> list[LoadedGame]:
        """The games of a listing, in a fixed number of statements. Unreadable ones are left out."""
        cached = {row.key: self.cache.get(row.id) for row in rows}
        found = {
            row.key: known for row in rows if (known := cached[row.key]) and known.is_as_in(row)
        }
        ended = [known for known in found.values() if known.game.is_over]
        replayed = self._replay_sound([row for row in rows if row.key not in found])
        for loaded in self._with_profiles(ended + replayed):
            found[loaded.key] = self._remember_read(loaded, cached[loaded.key])
        return [found[row.key] for row in rows if row.key in found]

    def read_rows(self, game_ids: set[str]) -> dict[str, tuple[GameRow, bool]]:
        with self._database.connect() as connection:
            return logs.rows_and_ends(connection, game_ids)

    def outline_if_not_cached(self, game_id: str, reader: str | None) -> Outline | None:
        if game_id in self.cache or not is_id(game_id):
            return None
        with self._database.connect() as connection:
            return outlines.outline(connection, game_id, reader)

    def events_after(self, loaded: LoadedGame, version: int) -> Sequence[Event]:
        """The events after a version, up to that of `loaded`."""
        if (start := version + 1 - loaded.recent[0].version) >= 0:
            return loaded.recent[start:]
        with self._database.connect() as connection:
            return logs.events_after(connection, loaded.key, loaded.game, version)

    def extends(self, loaded: LoadedGame, earlier: Game) -> bool:
        """Whether the log of `loaded` passes through an earlier state."""
        since = self.events_after(loaded, earlier.version - 1)
        return bool(since) and since[0].hash == earlier.hash

    def remember(self, loaded: LoadedGame) -> LoadedGame:
        """Cache a committed state."""
        if self.cache.maxsize:
            self.cache[loaded.game.id] = loaded
        self.stop_expecting(loaded.game.id)
        return loaded

    def expect(self, game_id: str, version: int) -> None:
        """If a caller is just ahead of the cache, a wake-up is on its way, and spares a query."""
        known = self.cache.get(game_id)
        if known and known.game.version < version:
            self._awaited.setdefault(game_id, Signal()).wait(_WAKE_UP_SECONDS)
            self.stop_expecting(game_id)

    def stop_expecting(self, game_id: str) -> None:
        if awaited := self._awaited.pop(game_id, None):
            awaited.set()

    def _remember_read(self, loaded: LoadedGame, before: LoadedGame | None) -> LoadedGame:
        """Unless a move has overtaken it. `before` is what was cached when the read began."""
        known = self.cache.get(loaded.game.id)
        is_overtaken = known and known is not before and known.game.version > loaded.game.version
        return loaded if is_overtaken else self.remember(loaded)

    def _load(self, game_id: str) -> LoadedGame:
        found = self._rows.including([game_id]).get(game_id) if is_id(game_id) else None
        if found is None:
            raise not_found("game")
        row, _ = found
        return self._with_profiles([_loaded(self._logs.including([row])[row])])[0]

    def _replay_sound(self, rows: Sequence[GameRow]) -> list[LoadedGame]:
        if not rows:
            return []
        found, replayed = self._logs.including(rows), []
        for stored in giving_way(found[row] for row in rows):
            try:
                replayed.append(_loaded(stored))
            except BadLog as error:
                logger.error("Game %s is damaged at %s", stored.row.id, error)
            except UnsupportedRuleset as error:
                logger.warning("Game %s is unsupported: %s", stored.row.id, error)
        return replayed

    def _catch_up(self, known: LoadedGame) -> LoadedGame | None:
        """None, or `BadLog`, if `known` is not a prefix of the log: the database was restored."""
        found = self._rows.including([known.game.id]).get(known.game.id)
        if found is None:
            return None
        row, log_ends_there = found
        newer: Sequence[Event] = ()
        if row.head != bytes.fromhex(known.game.hash) or not log_ends_there:
            with self._database.connect() as connection:
                row, newer = logs.news(connection, known.game) or (row, ())
        if newer:
            known = known.advanced(replay(newer, known.secrets, known.game), newer)
        if known.stamp != row.stamp:
            (known,) = self._with_profiles([replace(known, stamp=row.stamp)])
        elif known.game.is_over or newcomers(newer):
            # A rename stamps only open games, so the names of an ended one are read each time.
            (known,) = self._with_profiles([known])
        return known if known.is_as_in(row) else None

    def _with_profiles(self, games: Sequence[LoadedGame]) -> list[LoadedGame]:
        """The games with their arrangements, profiles and plans read afresh, in two statements."""
        if not games:
            return []
        arranged, found, plans = self._surroundings.including(games)
        games = [_with(loaded, arrangement=arranged[loaded.key]) for loaded in games]
        return [
            _with(loaded, profiles={p: found[p] for p in loaded.people}, plans=plans[loaded.key])
            for loaded in games
        ]

    def _read_logs(self, rows: set[GameRow]) -> dict[GameRow, StoredGame]:
        with self._database.connect() as connection:
            return {stored.row: stored for stored in logs.whole_games(connection, list(rows))}

    def _read_surroundings(self, games: set[LoadedGame]) -> _Surroundings:
        keys = {loaded.key for loaded in games}
        with self._database.connect() as connection:
            arranged = arrangements.of_games(connection, keys)
            people = {p for g in games for p in _with(g, arrangement=arranged[g.key]).people}
            return arranged, *profiles.with_plans(connection, people, keys)


def _with(loaded: LoadedGame, **fields: Any) -> LoadedGame:
    """The same object if nothing differs, so that its cached view and its streams are spared."""
    is_same = all(getattr(loaded, name) == value for name, value in fields.items())
    return loaded if is_same else replace(loaded, **fields)


def replay_stored(stored: StoredGame) -> tuple[Game, list[Event]]:
    """A stored game's state and log, or `BadLog` if it is damaged."""
    row, log = stored.row, stored.events()
    game = replay(log, stored.secrets)
    for deal, committed in enumerate(game.created.commitments, start=1):
        if commitment(stored.secrets.get(deal, "")) != committed:
            raise BadLog(1, f"the stored secret of deal {deal} is missing or wrong")
    if game.id != row.id:
        raise BadLog(1, "it is another game's log")
    # The row was read first, so the log may be past its head, but must pass through it.
    if isinstance(row.version, int) and game.version < row.version:
        raise BadLog(game.version + 1, f"the log is cut short: it had {row.version} events")
    if not any(bytes.fromhex(event.hash) == row.head for event in reversed(log)):
        raise BadLog(game.version, "the log does not have the hash that the game's row holds")
    return game, log


def _loaded(stored: StoredGame) -> LoadedGame:
    row, (game, log) = stored.row, replay_stored(stored)
    recent = tuple(log[-RECENT_EVENTS:])
    return LoadedGame(row.key, row.listed, row.stamp, game, stored.secrets, recent)
