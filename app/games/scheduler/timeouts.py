"""Sends reminders, times out turns, and looks after matched tables that wait for players.

Every worker does this, for the games that it has claimed.

Most moves leave their game's `due_at` alone, which saves an index write. So a game is often due
before its deadline, and is then only rescheduled.
"""

import logging
from functools import partial

from gevent.pool import Pool

from app.common import clock
from app.common.background import attempt
from app.db.database import Database
from app.db.errors import Unavailable
from app.games import automatic, deadlines
from app.games.choices import Chosen, Reminder
from app.games.loaded import LoadedGame
from app.games.repository import GameRepository
from app.games.scheduler import matched_tables
from app.games.scheduler.outages import Outages
from app.games.store import timeouts
from app.games.store.logs import GameRow
from app.games.store.timeouts import NextCheck
from sevens.engine.errors import UnsupportedRuleset
from sevens.engine.timeouts import timeout_action
from sevens.engine.times import SECOND, Millis

LEASE = 10 * SECOND
"""If its worker dies, or the database fails it, a claimed game is due again after this long."""
_PAUSE_WHEN_UNREADABLE = 300 * SECOND
_BATCH = 100
# Games that are handled together can share a commit. Each may also need a connection of its own,
# so this must stay below the pool's size, or a batch could keep players' moves waiting.
_AT_ONCE = 7
_MOST_INSPECTED = 100

logger = logging.getLogger(__name__)


class Timeouts:
    def __init__(self, database: Database, repository: GameRepository, outages: Outages) -> None:
        self._database = database
        self._repository = repository
        self._outages = outages

    def first_due(self) -> Millis | None:
        """Return when the oldest work fell due, counting claimed games that are not done yet."""
        now = clock.now()
        with self._database.connect() as connection:
            first = timeouts.first_due(connection)
            claimed = timeouts.due_between(connection, now, now + LEASE, _MOST_INSPECTED)
        times = map(self._outages.deadline, self._repository.get_many(claimed))
        return min(filter(None, [first, *times]), default=None)

    def run_due(self) -> None:
        while claimed := self.claim():
            games, next_checks, pool = self._load(claimed), list[NextCheck](), Pool(_AT_ONCE)
            for row in claimed:
                pool.spawn(attempt, partial(self._check, row, games.get(row.key), next_checks))
            pool.join()
            if next_checks:
                with self._database.transaction() as connection:
                    timeouts.reschedule(connection, next_checks)

    def claim(self) -> list[GameRow]:
        now = clock.now()
        # Either clock may be the wrong one, and a timeout cannot be taken back.
        if clock.is_disputed():
            return []
        with self._database.connect() as connection:
            first = timeouts.first_due(connection)
        # A read is enough to tell that nothing is due, and costs less than a transaction.
        if first is None or first > now:
            return []
        with self._database.transaction() as connection:
            return timeouts.claim_due(connection, now, now + LEASE, _BATCH)

    def _load(self, rows: list[GameRow]) -> dict[int, LoadedGame]:
        try:
            return {loaded.key: loaded for loaded in self._repository.get_many(rows)}
        except Unavailable:
            raise
        except Exception:
            return {}  # Each game is then loaded alone, so a damaged one fails no other.

    def _check(self, row: GameRow, loaded: LoadedGame | None, next_checks: list[NextCheck]) -> None:
        """Do what is due in one game, and add its next check to the list."""
        head, revision = row.head, row.metadata_revision
        try:
            now = self._outages.catch_up()
            if loaded is None or self._what_is_due(now, loaded):
                due = partial(self._what_is_due, now)
                loaded = self._repository.update(row.id, due, confirm_repeat=False, known=loaded)
            head, revision = bytes.fromhex(loaded.game.hash), loaded.metadata_revision
            at = deadlines.next_check(loaded.game, self._outages.deadline(loaded), now)
            if at and (step := matched_tables.next_step(loaded)):
                at = min(at, max(step.due_at, now))
        except Unavailable:
            raise
        except UnsupportedRuleset as error:
            logger.warning("Game %s is unsupported: %s", row.id, error)
            at = clock.now() + _PAUSE_WHEN_UNREADABLE
        except Exception:
            logger.exception("The clock could not act on game %s", row.id)
            at = clock.now() + _PAUSE_WHEN_UNREADABLE
        next_checks.append(NextCheck(row.key, head, revision, at))

    def _what_is_due(self, now: Millis, loaded: LoadedGame) -> Chosen | None:
        deadline = self._outages.deadline(loaded)
        if deadline is None or clock.is_disputed():
            return None
        if search_deadline := deadlines.search_deadline(loaded.game):
            return automatic.quick_move(loaded.game) if now >= search_deadline else None
        if now >= deadline:
            return timeout_action(loaded.game, now)
        if step := matched_tables.next_step(loaded):
            return step.chosen if now >= step.due_at else None
        reminder_time = deadlines.reminder_time(loaded.game, deadline)
        return Reminder() if reminder_time and now >= reminder_time else None
