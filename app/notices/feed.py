"""Each player's notices, in an order that a reader can follow without missing any.

Transactions commit in any order, so a number that is drawn inside one would let a reader pass a
notice that commits later. A notice is therefore stored without a position, and is numbered after
its commit, under a lock on its feed. Each read numbers what is new. A background job does so for
busy feeds that nobody reads, so that no request finds a long backlog to number.
"""

import secrets
import time
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from app.common import clock
from app.common.errors import ApiError
from app.common.paging import cursor_at, position_in
from app.db.database import Connection, Database
from app.db.errors import PlayerErased
from app.games.repository import GameRepository
from app.notices.notice import Notice, your_turn
from app.notices.store import feeds
from app.players.store.players import lock_player
from sevens.engine.times import DAY, SECOND

_RETENTION = 30 * DAY
_BATCH = 2000
_PAUSE_SECONDS = 0.02
_MOST_UNNUMBERED = 200
# This is longer than the period of `number_backlogs`, so each notice is seen by a run.
_RECENT = 150 * SECOND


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
            return position_in(_cursor_scope(player_id), after or "", "after")
        while after == "now" and self._catch_up(player_id):
            time.sleep(0)
        with self._database.connect() as connection:
            floor, head = feeds.bounds(connection, player_id)
        return head if after else floor

    def page(self, player_id: str, after: int, limit: int) -> FeedPage:
        self._catch_up(player_id)
        with self._database.connect() as connection:
            found = feeds.after(connection, player_id, after, limit)
            # Checking after the read also catches a notice that was pruned just before it.
            if not feeds.is_complete_after(connection, player_id, after):
                raise ApiError(
                    "cursor_expired",
                    "Notices may be missing after this cursor. Get a new one with `after=now`, "
                    "and then read your games afresh.",
                )
        position = found[-1][0] if found else after
        cursor = cursor_at(_cursor_scope(player_id), position)
        return FeedPage([notice for _, notice in found], cursor)

    def number_backlogs(self) -> None:
        """Number the feeds in which unread notices are piling up."""
        now = clock.now()
        with self._database.connect() as connection:
            players = feeds.with_backlog(connection, now - _RECENT, now, _MOST_UNNUMBERED)
        for player_id in players:
            with suppress(PlayerErased):
                while self._catch_up(player_id):
                    time.sleep(_PAUSE_SECONDS)

    def prune(self) -> None:
        cutoff = clock.now() - _RETENTION
        with self._database.connect() as connection:
            if not feeds.oldest(connection, cutoff, 1):
                return
        while True:
            with self._database.transaction() as connection:
                if self._prune_some(connection, cutoff) < _BATCH:
                    return
            time.sleep(_PAUSE_SECONDS)

    def empty(self, player_id: str) -> None:
        """Delete the player's notices in batches, since a busy bot has too many for one commit."""
        while True:
            with self._database.single_write() as connection:
                if feeds.remove_some(connection, player_id, _BATCH) < _BATCH:
                    return
            time.sleep(_PAUSE_SECONDS)

    def _catch_up(self, player_id: str) -> bool:
        """Number one batch of new notices, and return whether more may be left.

        A move stores no `your_turn` for the feed, which keeps most moves to one statement. It is
        added here, for each game that still waits for the player.
        """
        with self._database.connect() as connection:
            waiting = feeds.turns_without_notice(connection, player_id)
            if not waiting and feeds.is_numbered(connection, player_id):
                return False
        games = [loaded.game for loaded in self._repository.get_many(waiting)]
        turns = [
            (your_turn(g, player_id), g.version) for g in games if g.player_on_turn == player_id
        ]
        now = clock.now()
        with self._database.transaction() as connection:
            lock_player(connection, player_id, shared=True)
            head = feeds.lock(connection, player_id)
            feeds.add_turns(connection, turns, now)
            numbered = feeds.number_oldest(connection, player_id, _random_step_above(head), _BATCH)
        return numbered == _BATCH

    def _prune_some(self, connection: Connection, cutoff: int) -> int:
        old = feeds.oldest(connection, cutoff, _BATCH)
        heads = feeds.lock_existing(connection, set(old.values()))
        for player_id, positions in feeds.remove(connection, old).items():
            if player_id in heads:
                feeds.raise_floor(connection, player_id, _new_floor(heads[player_id], positions))
        return len(old)


def _new_floor(head: int, pruned: Collection[int | None]) -> int:
    # A notice without a position was never read, so every cursor has missed it.
    return _random_step_above(head) if None in pruned else max(filter(None, pruned))


def _random_step_above(position: int) -> int:
    # With consecutive numbers, a cursor from before a restore could match a different notice.
    return position + 1 + secrets.randbits(32)


def _cursor_scope(player_id: str) -> str:
    return f"notices of {player_id}"
