"""Loads games, and saves changes to them."""

import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from cachetools import LRUCache
from gevent.event import Event as Signal

from app.common import metrics
from app.common.background import attempt, giving_way
from app.common.errors import RULE_BREACHES, ApiError, breach_of_rules, not_found
from app.common.sharing import SharedRead
from app.db.database import Database
from app.db.errors import Unavailable
from app.db.postgres import Postgres
from app.db.priority import comes_after_moves
from app.db.probes import confirm_earlier_commits
from app.games.changes import Change, Consequence, newcomers
from app.games.choices import Choice, play_out
from app.games.group_commit import GroupCommit
from app.games.loaded import RECENT_EVENTS, LoadedGame
from app.games.metadata import GameMetadata
from app.games.replaying import replay_stored
from app.games.store import game_metadata, logs, outlines, profiles
from app.games.store.logs import GameRow, StoredGame
from app.games.store.outlines import Outline
from app.games.store.profiles import Profile
from app.games.transaction import GameTransaction, may_share_commit
from sevens.engine.errors import UnsupportedRuleset
from sevens.engine.events import Event
from sevens.engine.game import Game
from sevens.engine.plan import Plan
from sevens.engine.replay import BadLog, replay
from sevens.ids import is_id

_Surroundings = tuple[
    Mapping[int, GameMetadata], Mapping[str, Profile], Mapping[int, dict[str, Plan]]
]

_WAKE_UP_SECONDS = 0.05
_MOVE_WAITS_SECONDS = 0.1

logger = logging.getLogger(__name__)


MOST_RACES = 50


class GameRepository:
    def __init__(
        self, database: Database, cached_games: int, consequences: Sequence[Consequence]
    ) -> None:
        self._consequences = consequences
        self._group = GroupCommit(self._commit_group)
        self._database = database
        self.cache: LRUCache[str, LoadedGame] = LRUCache(cached_games)
        self._loading: dict[str, Signal] = {}
        self._awaited: dict[str, Signal] = {}
        self._rows = SharedRead(self.read_rows)
        self._logs = SharedRead(self._read_logs)
        self._surroundings = SharedRead(self._read_surroundings)

    def get(self, game_id: str) -> LoadedGame:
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

    def get_many(self, rows: Sequence[GameRow]) -> list[LoadedGame]:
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
        """The games with their game_metadata, profiles and plans read afresh, in two statements."""
        if not games:
            return []
        arranged, found, plans = self._surroundings.including(games)
        games = [_with(loaded, metadata=arranged[loaded.key]) for loaded in games]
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
            arranged = game_metadata.of_games(connection, keys)
            people = {p for g in games for p in _with(g, metadata=arranged[g.key]).people}
            return arranged, *profiles.with_plans(connection, people, keys)

    def update(
        self,
        game_id: str,
        choose: Choice,
        confirm_repeat: bool = True,
        known: LoadedGame | None = None,
    ) -> LoadedGame:
        """Make a change, with the server's own moves that follow it, and commit.

        `confirm_repeat` means that a caller will be told it is stored, even if it is a repeat.
        """
        # The append proves a cached state current. No other outcome may rest on one.
        if cached := known or self.cache.get(game_id):
            with suppress(ApiError, *RULE_BREACHES):
                if (chosen := choose(cached)) and (after := self.save(play_out(cached, chosen))):
                    return after
        for _ in range(MOST_RACES):
            before = self.get(game_id)
            try:
                chosen = choose(before)
                if chosen is None:
                    if confirm_repeat:
                        confirm_earlier_commits(self._database)
                    return before
                change = play_out(before, chosen)
            except RULE_BREACHES as error:
                raise breach_of_rules(error) from None
            if after := self.save(change):
                return after
        raise Unavailable(f"game {game_id} kept changing during a write")

    def save(self, change: Change) -> LoadedGame | None:
        """None, with nothing written, if another writer was first."""
        if (
            isinstance(self._database.dialect, Postgres)
            and may_share_commit(change, self._consequences)
            and self._group.join(change)
        ):
            self._after_commit(change)
            return change.after
        with self.transaction() as transaction:
            appended = transaction.append([change])
        if not appended:
            metrics.CONFLICTS.inc()
            return None
        return appended[0].after

    @contextmanager
    def transaction(self) -> Iterator[GameTransaction]:
        """For a use case that changes games, and perhaps other rows, in one commit."""
        with self._database.transaction() as connection:
            transaction = GameTransaction(connection, self._consequences)
            yield transaction
        for change in transaction.changes:
            self._after_commit(change)

    def _commit_group(self, changes: Sequence[Change]) -> Collection[int]:
        writing = [c for c in self._consequences if c.write_together and any(map(c.when, changes))]
        with (self._database.transaction if writing else self._database.single_write)() as opened:
            transaction = GameTransaction(opened, writing)
            # A locked game is skipped, so that it can neither hold up the others nor deadlock with
            # another server's group.
            return {change.after.key for change in transaction.append(changes, skip_locked=True)}

    def _after_commit(self, change: Change) -> None:
        # The change is stored, so nothing from here on may query or raise: the caller would be
        # told that it failed.
        self.remember(change.after)
        for consequence in self._consequences:
            if consequence.then:
                attempt(partial(consequence.follow_commit, change))


def _with(loaded: LoadedGame, **fields: Any) -> LoadedGame:
    """The same object if nothing differs, so that its cached view and its streams are spared."""
    is_same = all(getattr(loaded, name) == value for name, value in fields.items())
    return loaded if is_same else replace(loaded, **fields)


def _loaded(stored: StoredGame) -> LoadedGame:
    row, (game, log) = stored.row, replay_stored(stored)
    recent = tuple(log[-RECENT_EVENTS:])
    return LoadedGame(row.key, row.listed, row.stamp, game, stored.secrets, recent)
