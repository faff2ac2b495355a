"""Each player's notices, in an order that a reader can follow without missing any.

Changes commit in any order, so a notice is stored without a position. It gets one when its feed is
next read, above all that were given before.
"""

import secrets
import time
from collections.abc import Collection
from typing import NamedTuple

from app.common import clock
from app.common.errors import ApiError
from app.common.paging import cursor_at, position_in
from app.db.database import Connection, Database
from app.games.repository import GameRepository
from app.notices.notice import Notice, your_turn
from app.notices.store import feeds
from app.players.store.players import lock_player
from sevens.engine.times import DAY

KEPT = 30 * DAY
_BATCH = 2000
_PAUSE_SECONDS = 0.02


class FeedPage(NamedTuple):
    items: list[Notice]
    next: str


class Feed:
    def __init__(self, database: Database, repository: GameRepository) -> None:
        self._database = database
        self._repository = repository

    def start(self, player_id: str, after: str | None) -> int:
        """The position that a request's `after` stands for."""
        if after not in (None, "now"):
            return position_in(_list_of(player_id), after or "", "after")
        while self._catch_up(player_id) and after:
            time.sleep(0)
        with self._database.connect() as connection:
            floor, head = feeds.bounds(connection, player_id)
        return head if after else floor

    def page(self, player_id: str, after: int, limit: int) -> FeedPage:
        self._catch_up(player_id)
        with self._database.connect() as connection:
            found = feeds.after(connection, player_id, after, limit)
            # Checked second, so that nothing can be pruned between the check and the page.
            if not feeds.goes_on_from(connection, player_id, after):
                raise ApiError(
                    "cursor_expired",
                    "Notices may be missing after this cursor. Get a new one with `after=now`, "
                    "and then read your games afresh.",
                )
        position = found[-1][0] if found else after
        return FeedPage([notice for _, notice in found], cursor_at(_list_of(player_id), position))

    def prune(self) -> None:
        cutoff = clock.now() - KEPT
        with self._database.connect() as connection:
            if not feeds.oldest(connection, cutoff, 1):
                return
        while True:
            with self._database.transaction() as connection:
                if self._prune_some(connection, cutoff) < _BATCH:
                    return
            time.sleep(_PAUSE_SECONDS)

    def empty(self, player_id: str) -> None:
        """Before an erasure. A busy bot's notices would be too many for its one transaction."""
        while True:
            with self._database.single_write() as connection:
                if feeds.remove_some(connection, player_id, _BATCH) < _BATCH:
                    return
            time.sleep(_PAUSE_SECONDS)

    def _catch_up(self, player_id: str) -> bool:
        """Give positions to new notices, and to turns that wait. True if more are left."""
        with self._database.connect() as connection:
            untold = feeds.untold_turns(connection, player_id)
            if not untold and feeds.is_in_order(connection, player_id):
                return False
        games = [loaded.game for loaded in self._repository.get_many(untold)]
        turns = [
            (your_turn(g, player_id), g.version) for g in games if g.player_on_turn == player_id
        ]
        now = clock.now()
        with self._database.transaction() as connection:
            lock_player(connection, player_id, shared=True)
            head = feeds.lock(connection, player_id)
            feeds.add_turns(connection, turns, now)
            return feeds.put_in_order(connection, player_id, _leap(head), _BATCH) == _BATCH

    def _prune_some(self, connection: Connection, cutoff: int) -> int:
        old = feeds.oldest(connection, cutoff, _BATCH)
        heads = feeds.lock_existing(connection, set(old.values()))
        for player_id, positions in feeds.remove(connection, old).items():
            if player_id in heads:
                feeds.raise_floor(connection, player_id, _floor(heads[player_id], positions))
        return len(old)


def _floor(head: int, pruned: Collection[int | None]) -> int:
    # A notice without a position was never read, so every cursor has missed it.
    return _leap(head) if None in pruned else max(filter(None, pruned))


def _leap(position: int) -> int:
    # Not the next number: after a restore, an old cursor would then name some new notice.
    return position + 1 + secrets.randbits(32)


def _list_of(player_id: str) -> str:
    return f"notices of {player_id}"
