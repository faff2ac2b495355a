"""Writes changes to games, and their projections, in one database transaction."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from app.common.idempotency import Idempotency
from app.db.database import Connection
from app.games.admission import admit, admits_anyone
from app.games.changes import Change, Projection
from app.games.loaded import RECENT_EVENTS, LoadedGame
from app.games.metadata import NO_METADATA, GameMetadata
from app.games.store import append, game_metadata
from sevens.engine.events import Event
from sevens.engine.game import Game
from sevens.engine.hidden import Secrets


class DrawnGame(NamedTuple):
    """A new game that is not stored yet."""

    game: Game
    log: Sequence[Event]
    secrets: Secrets
    listed: bool = False
    metadata: GameMetadata = NO_METADATA


class GameTransaction:
    def __init__(self, connection: Connection, projections: Sequence[Projection]) -> None:
        self.connection = connection
        self.changes: list[Change] = []
        """The changes that have been written so far."""
        self._projections = projections

    def append(self, changes: Sequence[Change], skip_locked: bool = False) -> list[Change]:
        """Return the changes that were written. The other games had changed, or were locked."""
        assert len({change.after.key for change in changes}) == len(changes), "one change a game"
        changes = [
            admit(self.connection, each) if admits_anyone(each) else each for each in changes
        ]
        keys = append.append(self.connection, changes, skip_locked)
        return self._project([change for change in changes if change.after.key in keys])

    def create(self, drawn: DrawnGame, idempotency: Idempotency | None = None) -> LoadedGame | None:
        """Store a new game. Return None if the idempotency key has been used."""
        game, log, secrets, listed, metadata = drawn
        recent = tuple(log[-RECENT_EVENTS:])
        unstored = LoadedGame(0, listed, 0, game, secrets, recent, metadata=metadata)
        change = admit(self.connection, Change(None, unstored, log))
        key = append.create(self.connection, game, log, secrets, listed, idempotency)
        if key is None:
            return None
        if metadata.club:
            game_metadata.add_to_club(
                self.connection, metadata.club.key, key, game.id, metadata.round
            )
        return self._project([change._replace(after=replace(change.after, key=key))])[0].after

    def _project(self, changes: list[Change]) -> list[Change]:
        for projection in self._projections:
            if relevant := list(filter(projection.when, changes)):
                projection.write(self.connection, relevant)
        self.changes += changes
        return changes
