"""Tells waiters of each commit: at once on this process, and in batches on the others."""

import re
import time
from collections.abc import Collection, Iterable
from typing import Any

from gevent.event import Event

from app.common.background import repeat
from app.db.database import Database
from app.db.postgres import Postgres
from app.games.changes import Change, changes_members
from app.games.loaded import LoadedGame
from app.live import store
from app.live.games import GameWatcher
from app.live.players import PlayerWatcher
from app.live.wake_ups import wake_up_for
from sevens.ids import new_id

SWEEP_SECONDS = 4
_GATHER_SECONDS = 0.025
# Postgres takes messages of under 8,000 bytes.
_WHOLE_WORDS = re.compile(r"\S.{0,7900}(?= |$)")


class Publisher:
    """A message is its sender's id, then words: a game's wake-up, or a player's id."""

    def __init__(
        self, database: Database, games: GameWatcher, *players: PlayerWatcher[Any]
    ) -> None:
        self._database = database
        self._games = games
        self._players = players
        self._id = new_id()
        self._unsent: list[str] = []
        self._unsent_games: dict[str, LoadedGame] = {}
        self._has_unsent = Event()
        self._may_have_missed = Event()

    def start(self) -> None:
        repeat(self._sweep, SWEEP_SECONDS, self._may_have_missed)
        if isinstance(postgres := self._database.dialect, Postgres):
            repeat(self._send_and_pause, 60, self._has_unsent)
            repeat(lambda: store.listen(postgres, self._may_have_missed.set, self._hear), 1)

    def publish(self, change: Change) -> None:
        game = change.after.game
        if not change.events:
            self.wake_games([game.id])
            return
        players = {game.player_on_turn}
        if changes_members(change):
            players = {game.created.host, *game.players}
        self._games.publish(change.after)
        if isinstance(self._database.dialect, Postgres):
            self._unsent_games[game.id] = change.after
            self._has_unsent.set()
        self.wake_players(filter(None, players))

    def wake_players(self, players: Iterable[str]) -> None:
        """Something has changed in their inboxes or their feeds."""
        for player in players:
            self._hint_to(player)
            self._tell_others([player])

    def wake_games(self, game_ids: Collection[str]) -> None:
        """A profile or a plan has changed in these games, without an event."""
        for game_id in game_ids:
            self._games.hint(game_id)
        self._tell_others([f"{game_id}:*" for game_id in game_ids])

    def _tell_others(self, words: list[str]) -> None:
        if isinstance(self._database.dialect, Postgres):
            self._unsent += words
            self._has_unsent.set()

    def send_unsent(self) -> None:
        words = [*map(wake_up_for, self._unsent_games.values()), *self._unsent]
        self._unsent, self._unsent_games = [], {}
        for part in _WHOLE_WORDS.findall(" ".join(words)):
            with self._database.connect() as connection:
                store.send(connection, f"{self._id} {part}")

    def _send_and_pause(self) -> None:
        self.send_unsent()
        # A lone move is sent at once; under load, those of the next moment go together.
        time.sleep(_GATHER_SECONDS)

    def _hear(self, message: str) -> None:
        sender, *words = message.split(" ")
        if sender == self._id:
            return
        for word in words:
            subject, is_game, news = word.partition(":")
            if is_game:
                self._games.hear(subject, news)
            else:
                self._hint_to(subject)

    def _hint_to(self, player: str) -> None:
        for watcher in self._players:
            watcher.hint(player)

    def _sweep(self) -> None:
        self._games.sweep()
        for watcher in self._players:
            watcher.sweep()
