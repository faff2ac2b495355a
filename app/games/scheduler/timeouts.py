"""Reminds and times out. Every worker does, each in the games that it has claimed."""

import logging
from functools import partial

import gevent

from app.common import clock
from app.common.background import attempt, giving_way
from app.db.database import Database
from app.db.errors import Unavailable
from app.db.priority import comes_after_moves
from app.games import automatic, deadlines
from app.games.choices import Reminder
from app.games.loaded import LoadedGame
from app.games.repository import GameRepository
from app.games.scheduler.outages import Outages
from app.games.store import timeouts
from app.games.store.logs import GameRow
from app.games.store.timeouts import NextLook
from sevens.engine.actions import Action
from sevens.engine.errors import UnsupportedRuleset
from sevens.engine.timeouts import timeout_action
from sevens.engine.times import SECOND, Millis

LEASE = 10 * SECOND
"""If its worker dies, or the database fails it, a claimed game is due again after this long."""
_PAUSE_WHEN_UNREADABLE = 300 * SECOND
_BATCH = 100
_MOST_INSPECTED = 100

logger = logging.getLogger(__name__)


class Timeouts:
    def __init__(self, database: Database, repository: GameRepository, outages: Outages) -> None:
        self._database = database
        self._repository = repository
        self._outages = outages

    def first_due(self) -> Millis | None:
        """When the oldest work fell due, counting games that are claimed and not yet dealt with."""
        now = clock.now()
        with self._database.connect() as connection:
            first = timeouts.first_due(connection)
            claimed = timeouts.due_between(connection, now, now + LEASE, _MOST_INSPECTED)
        times = map(self._outages.deadline, self._repository.get_many(claimed))
        return min(filter(None, [first, *times]), default=None)

    def run_due(self) -> None:
        while claimed := self.claim():
            # A statement waits its turn among all requests, so a batch shares its reads and, by
            # acting on its games side by side, its commits.
            known, looks, acting = self._loaded(claimed), list[NextLook](), []
            for row in giving_way(claimed):
                look = partial(self._look_at, row, known.get(row.key), looks)
                acting.append(gevent.spawn(attempt, look))
                gevent.sleep(0)  # It begins now, so its time counts toward giving way.
            gevent.joinall(acting)
            if looks:
                with self._database.transaction() as connection:
                    timeouts.look_again(connection, looks)

    def claim(self) -> list[GameRow]:
        now = clock.now()
        # Either clock may be the wrong one, and a timeout cannot be taken back.
        if clock.is_disputed():
            return []
        with self._database.connect() as connection:
            first = timeouts.first_due(connection)
        # Most often nothing is due, and a read tells that without a transaction.
        if first is None or first > now:
            return []
        with self._database.transaction() as connection:
            return timeouts.claim_due(connection, now, now + LEASE, _BATCH)

    def _loaded(self, rows: list[GameRow]) -> dict[int, LoadedGame]:
        try:
            return {loaded.key: loaded for loaded in self._repository.get_many(rows)}
        except Unavailable:
            raise
        except Exception:
            return {}  # Each is then loaded alone, and the failure stays with its game.

    def _look_at(self, row: GameRow, loaded: LoadedGame | None, looks: list[NextLook]) -> None:
        head = row.head
        try:
            now = self._outages.catch_up()
            # A whole batch may want a connection each. Not sooner, or the heartbeat would wait too.
            comes_after_moves.set(True)
            if loaded is None or self._due(now, loaded):
                due = partial(self._due, now)
                loaded = self._repository.update(row.id, due, confirm_repeat=False, known=loaded)
            head = bytes.fromhex(loaded.game.hash)
            at = deadlines.next_look(loaded.game, self._outages.deadline(loaded), now)
        except Unavailable:
            raise
        except UnsupportedRuleset as error:
            logger.warning("Game %s is unsupported: %s", row.id, error)
            at = clock.now() + _PAUSE_WHEN_UNREADABLE
        except Exception:
            logger.exception("The clock could not act on game %s", row.id)
            at = clock.now() + _PAUSE_WHEN_UNREADABLE
        looks.append(NextLook(row.key, head, at))

    def _due(self, now: Millis, loaded: LoadedGame) -> Action | Reminder | None:
        deadline = self._outages.deadline(loaded)
        if deadline is None or clock.is_disputed():
            return None
        if search_deadline := deadlines.search_deadline(loaded.game):
            return automatic.quick_move(loaded.game) if now >= search_deadline else None
        if now >= deadline:
            return timeout_action(loaded.game, now)
        reminder_time = deadlines.reminder_time(loaded.game, deadline)
        return Reminder() if reminder_time and now >= reminder_time else None
