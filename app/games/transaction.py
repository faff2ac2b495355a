"""The one append: changes to games, with all that follows from them, on one connection."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from app.db.database import Connection
from app.games.admission import admit, admits_anyone
from app.games.changes import Change, Consequence
from app.games.loaded import RECENT_EVENTS, LoadedGame
from app.games.metadata import NO_METADATA, GameMetadata
from app.games.store import append, game_metadata
from app.games.store.append import Idempotency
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
    def __init__(self, connection: Connection, consequences: Sequence[Consequence]) -> None:
        self.connection = connection
        self.changes: list[Change] = []
        """Those that have been written so far."""
        self._consequences = consequences

    def append(self, changes: Sequence[Change], skip_locked: bool = False) -> list[Change]:
        """Those that were written. The others' games have moved on, or are locked and skipped."""
        assert len({change.after.key for change in changes}) == len(changes), "one change a game"
        changes = [
            admit(self.connection, each) if admits_anyone(each) else each for each in changes
        ]
        keys = append.append(self.connection, changes, skip_locked)
        return self._follow([change for change in changes if change.after.key in keys])

    def create(
        self, drawn: DrawnGame, idempotency: Idempotency | None = None, in_round: bool = False
    ) -> LoadedGame | None:
        """None if the idempotency key has been used."""
        game, log, secrets, listed, metadata = drawn
        recent = tuple(log[-RECENT_EVENTS:])
        unstored = LoadedGame(0, listed, 0, game, secrets, recent, metadata=metadata)
        change = admit(self.connection, Change(None, unstored, log, in_round=in_round))
        key = append.create(self.connection, game, log, secrets, listed, idempotency)
        if key is None:
            return None
        if metadata.club:
            game_metadata.add_to_club(self.connection, metadata.club.key, key, game.id)
        return self._follow([change._replace(after=replace(change.after, key=key))])[0].after

    def _follow(self, changes: list[Change]) -> list[Change]:
        for when, write, _, write_together in self._consequences:
            if write:
                for change in filter(when, changes):
                    write(self.connection, change)
            if write_together and (those := list(filter(when, changes))):
                write_together(self.connection, those)
        self.changes += changes
        return changes


def may_share_commit(change: Change, consequences: Sequence[Consequence]) -> bool:
    for consequence in consequences:
        if consequence.write and consequence.when(change):
            return False
    return not admits_anyone(change)
