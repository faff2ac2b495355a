"""Reads games from the database, replaying as few events as it can."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from app.common.batching import Batcher
from app.common.cooperative import cooperative
from app.db.database import Database
from app.games.loaded import RECENT_EVENTS, GameCache, LoadedGame
from app.games.replaying import replay_snapshot, replay_stored, replay_tail
from app.games.snapshots import BadSnapshot, Snapshot
from app.games.store import game_metadata, logs, profiles
from app.games.store.logs import GameRow, Tail
from sevens.engine.errors import UnsupportedRuleset
from sevens.engine.events import Event
from sevens.engine.replay import BadLog

Loaded = dict[str, LoadedGame | Exception]
"""Each game that exists, by its id. A game that cannot be replayed has its error instead."""

logger = logging.getLogger(__name__)


class GameReader:
    """Loads each game from its cached state, or else its snapshot, or else its whole log."""

    def __init__(self, database: Database, cache: GameCache) -> None:
        self._database = database
        self._cache = cache
        self._tails = Batcher(self._read_tails)
        self._metadata = Batcher(self._read_metadata)

    def load(self, game_ids: Sequence[str]) -> Loaded:
        tails = self._tails.submit(game_ids)
        current: list[LoadedGame] = []
        outdated: list[str] = []
        lacking_snapshot: list[GameRow] = []
        lacking_metadata: list[LoadedGame] = []
        for known, tail in cooperative(tails[each] for each in game_ids if each in tails):
            loaded = _from_cache(known, tail) if known else _from_snapshot(tail)
            if known and not loaded:
                self._cache.pop(tail.row.id, None)
                outdated.append(tail.row.id)
            elif not loaded:
                lacking_snapshot.append(tail.row)
            elif known and _has_same_metadata(known, loaded):
                current.append(loaded)
            else:
                lacking_metadata.append(loaded)
        replayed, errors = self._from_whole_logs(lacking_snapshot)
        current += self._with_metadata(lacking_metadata + replayed)
        for loaded in current:
            self._cache.offer(loaded)
        reloaded = self.load(outdated) if outdated else {}
        return {loaded.game.id: loaded for loaded in current} | errors | reloaded

    def _read_tails(self, game_ids: list[str]) -> dict[str, tuple[LoadedGame | None, Tail]]:
        cached = {game_id: self._cache.get(game_id) for game_id in game_ids}
        versions = {id: known.game.version if known else None for id, known in cached.items()}
        with self._database.connect() as connection:
            tails = logs.tails(connection, versions)
        for game_id in cached.keys() - {tail.row.id for tail in tails}:
            self._cache.pop(game_id, None)
        return {tail.row.id: (cached[tail.row.id], tail) for tail in tails}

    def _from_whole_logs(self, rows: Sequence[GameRow]) -> tuple[list[LoadedGame], Loaded]:
        replayed: list[LoadedGame] = []
        errors: Loaded = {}
        if rows:
            with self._database.connect() as connection:
                stored_games = logs.whole_games(connection, rows)
            for stored in cooperative(stored_games):
                try:
                    game, events = replay_stored(stored)
                    replayed.append(_loaded(stored.row, Snapshot(game, stored.secrets), events))
                except (BadLog, UnsupportedRuleset) as error:
                    errors[stored.row.id] = error
        return replayed, errors

    def _with_metadata(self, games: list[LoadedGame]) -> list[LoadedGame]:
        """Add what the log does not hold: each game's metadata, profiles and plans."""
        complete = self._metadata.submit(games) if games else {}
        return [complete[loaded] for loaded in games]

    def _read_metadata(self, games: list[LoadedGame]) -> dict[LoadedGame, LoadedGame]:
        keys = [loaded.key for loaded in games]
        with self._database.connect() as connection:
            metadata = game_metadata.of_games(connection, keys)
            known = {loaded: _with(loaded, metadata=metadata[loaded.key]) for loaded in games}
            people = {player for loaded in known.values() for player in loaded.people}
            found, plans = profiles.with_plans(connection, people, keys)
        return {
            given: _with(each, profiles={p: found[p] for p in each.people}, plans=plans[each.key])
            for given, each in known.items()
        }


def _from_cache(known: LoadedGame, tail: Tail) -> LoadedGame | None:
    """Return None if the metadata has changed, or if a restore has taken the cached state away."""
    if known.metadata_revision != tail.row.metadata_revision:
        return None
    if known.is_as_in(tail.row) and not tail.event_rows:
        return known
    try:
        return known.advanced(*replay_tail(Snapshot(known.game, known.secrets), tail))
    except BadLog:
        return None


def _from_snapshot(tail: Tail) -> LoadedGame | None:
    if tail.snapshot is None:
        return None
    try:
        return _loaded(tail.row, *replay_snapshot(tail))
    except BadSnapshot as error:
        logger.warning("The snapshot of game %s is ignored: %s", tail.row.id, error)
        return None


def _loaded(row: GameRow, state: Snapshot, events: Sequence[Event]) -> LoadedGame:
    recent = tuple(events[-RECENT_EVENTS:])
    return LoadedGame(row.key, row.listed, row.metadata_revision, *state, recent)


def _has_same_metadata(known: LoadedGame, now: LoadedGame) -> bool:
    may_have_new_players = known.game.status == "waiting" and now is not known
    # A rename revises only open games, so the names in a finished game are read every time.
    return not may_have_new_players and not now.game.is_over


def _with(loaded: LoadedGame, **fields: Any) -> LoadedGame:
    """Return the same object if nothing differs, so that its cached view stays valid."""
    is_same = all(getattr(loaded, name) == value for name, value in fields.items())
    return loaded if is_same else replace(loaded, **fields)
