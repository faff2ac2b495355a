"""Writing and reading a table's messages.

A message gives its game a new metadata revision. Every server's streams already follow that, and
so they learn of messages with no mechanism of their own.
"""

import math
from collections.abc import Sequence
from functools import partial

from app.common import clock
from app.common.errors import over_limit
from app.common.idempotency import created_earlier, idempotency_of
from app.common.paging import PageRequest, fetch_page
from app.common.settings import Limits
from app.db.database import Connection, Database
from app.games.commands.playing import seat_of
from app.games.loaded import LoadedGame
from app.games.repository import GameRepository
from app.games.store import profiles
from app.live.publisher import Publisher
from app.messages import store
from app.messages.store import Message, Unread
from app.players.store.players import lock_player
from sevens.engine.times import MINUTE, SECOND, Millis


class TableChat:
    def __init__(
        self,
        database: Database,
        repository: GameRepository,
        publisher: Publisher,
        limits: Limits | None,
    ) -> None:
        self._database = database
        self._repository = repository
        self._publisher = publisher
        self._most_a_minute = limits.messages if limits else None

    def write(self, game_id: str, player: str, text: str, idempotency_key: str | None) -> Message:
        table = self._repository.get(game_id)
        seat = seat_of(table, player)
        others = [each for each in table.game.players if each != player]
        readers = [each for each in others if not table.profiles[each].is_erased]
        idempotency = idempotency_of(idempotency_key, [player, game_id], text)
        while True:
            if earlier := created_earlier(self._database, idempotency, store.created_with):
                return earlier
            with self._database.transaction() as connection:
                # With the writer locked, their requests on other servers wait for this one.
                lock_player(connection, player)
                if idempotency and store.created_with(connection, idempotency.key_digest):
                    continue
                now = clock.estimate()
                self._require_within_limit(connection, player, now)
                profiles.revise(connection, [table.key])
                message = Message(store.next_number(connection, table.key), seat, text, now)
                store.add(connection, table.key, player, message, idempotency)
                store.add_unread(connection, table.key, message.number, readers)
            self._publisher.wake_games([game_id])
            self._publisher.wake_players(table.game.players)
            return message

    def read(self, table: LoadedGame, player: str, after: int, limit: int) -> list[Message]:
        seat_of(table, player)
        with self._database.connect() as connection:
            return store.page(connection, table.key, player, after, limit)

    def mark_read(self, game_id: str, player: str, up_to: int) -> None:
        table = self._repository.get(game_id)
        seat_of(table, player)
        with self._database.transaction() as connection:
            store.mark_read(connection, table.key, player, up_to)

    def unread(self, player: str, page: PageRequest) -> tuple[Sequence[Unread], str | None]:
        with self._database.connect() as connection:
            return fetch_page("unread", page, partial(store.unread_games, connection, player))

    def _require_within_limit(self, connection: Connection, player: str, now: Millis) -> None:
        if self._most_a_minute is None:
            return
        recent = store.times_since(connection, player, now - MINUTE, now)
        if len(recent) >= self._most_a_minute:
            wait = math.ceil((min(recent, default=now) + MINUTE - now) / SECOND)
            raise over_limit(f"A player may send {self._most_a_minute} messages a minute.", wait)
