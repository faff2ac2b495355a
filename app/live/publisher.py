"""Publishes wake-ups after a commit: at once in this process, and by NOTIFY to the others.

A wake-up says only which game or player has news. Whoever waits then reads it from the database, so
a wake-up that is late, repeated or lost can never give a wrong state.
"""

import re
import time
from collections.abc import Collection
from typing import Any

from gevent.event import Event

from app.db.database import Database
from app.db.postgres import Postgres
from app.games.changes import Change, changes_members, invitees
from app.live import store
from app.live.games import GameWatcher
from app.live.players import PlayerWatcher
from sevens.ids import new_id

SWEEP_SECONDS = 4
_PAUSE_SECONDS = 0.025
# Postgres takes messages of under 8,000 bytes.
_WHOLE_WORDS = re.compile(r"\S.{0,7900}(?= |$)")


class Publisher:
    """A wake-up is one word: `moved:GAME:VERSION`, `revised:GAME` or `player:PLAYER`.

    A NOTIFY message holds its sender's id, and then any number of wake-ups.
    """

    def __init__(
        self, database: Database, games: GameWatcher, *players: PlayerWatcher[Any]
    ) -> None:
        self.has_unsent = Event()
        self.may_have_missed = Event()
        self._database = database
        self._games = games
        self._players = players
        self._id = new_id()
        self._unsent: list[str] = []

    def publish(self, change: Change) -> None:
        """Wake those who wait on the game, and the players whose inboxes it changes."""
        game = change.after.game
        if game.status == "waiting":
            self.wake_players(invitees(change))
        if not change.events:
            self.wake_games([game.id])
            return
        self._games.show(change.after)
        self._queue([f"moved:{game.id}:{game.version}"])
        if changes_members(change):
            self.wake_players({game.created.host, *game.players})
        elif player := game.player_on_turn:
            self.wake_players([player])

    def wake_players(self, player_ids: Collection[str]) -> None:
        """Something has changed in these players' inboxes, invitations, feeds or messages."""
        self._deliver_and_queue([f"player:{player_id}" for player_id in player_ids])

    def wake_games(self, game_ids: Collection[str]) -> None:
        """These games have a new metadata revision."""
        self._deliver_and_queue([f"revised:{game_id}" for game_id in game_ids])

    def send_batch(self) -> None:
        self.send_unsent()
        # A lone move is sent at once. Under load, the moves of this pause are sent together.
        time.sleep(_PAUSE_SECONDS)

    def send_unsent(self) -> None:
        words, self._unsent = self._unsent, []
        for part in _WHOLE_WORDS.findall(" ".join(words)):
            with self._database.connect() as connection:
                store.send(connection, f"{self._id} {part}")

    def listen(self) -> None:
        """Deliver other processes' wake-ups, until the connection is lost."""
        assert isinstance(self._database.dialect, Postgres)
        store.listen(self._database.dialect, self.may_have_missed.set, self._receive)

    def sweep(self) -> None:
        """Check everything that is waited on, in case a wake-up was lost."""
        self._games.sweep()
        for watcher in self._players:
            watcher.sweep()

    def _deliver_and_queue(self, wake_ups: list[str]) -> None:
        self._deliver(wake_ups)
        self._queue(wake_ups)

    def _queue(self, wake_ups: list[str]) -> None:
        if wake_ups and isinstance(self._database.dialect, Postgres):
            self._unsent += wake_ups
            self.has_unsent.set()

    def _receive(self, message: str) -> None:
        sender, *wake_ups = message.split(" ")
        if sender != self._id:
            self._deliver(wake_ups)

    def _deliver(self, wake_ups: list[str]) -> None:
        changed_games = set()
        for wake_up in wake_ups:
            match wake_up.split(":"):
                case "moved", game_id, version if not self._games.has_seen(game_id, int(version)):
                    changed_games.add(game_id)
                case "revised", game_id:
                    changed_games.add(game_id)
                case "player", player_id:
                    for watcher in self._players:
                        watcher.wake(player_id)
        self._games.refresh(changed_games)
