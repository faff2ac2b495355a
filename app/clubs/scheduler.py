"""Keeps rounds moving: gives a league's empty seats to bots, and starts the round that follows.

A round falls due when it is made, when one of its games ends, and at its deadline. Any worker may
claim it, and every step is safe to repeat, so a crash only delays it until the lease ends.
"""

import logging
from functools import partial

import gevent
from gevent.event import Event

from app.clubs.membership import require_club
from app.clubs.rounds import Rounds
from app.clubs.store import rounds
from app.clubs.store.clubs import Club
from app.clubs.store.rounds import Due
from app.common import clock
from app.common.background import attempt
from app.common.errors import ApiError
from app.db.database import Database
from app.games.choices import NewMetadata
from app.games.deadlines import LONGEST_WAIT_FOR_BOTS
from app.games.loaded import LoadedGame
from app.games.repository import GameRepository
from app.games.scheduler.outages import Outages
from app.games.scheduler.timeouts import LEASE
from sevens.bots.levels import STAND_IN
from sevens.engine.actions import Joined
from sevens.engine.times import MINUTE, SECOND, Millis

_BATCH = 100
# An alarm is set for a round that falls due within this time. `app.schedule` must pause for less.
_LOOK_AHEAD = MINUTE
_SHORTEST_PAUSE = SECOND // 4
_PAUSE_WHEN_STUCK = MINUTE

logger = logging.getLogger(__name__)


class RoundScheduler:
    def __init__(
        self, database: Database, repository: GameRepository, club_rounds: Rounds, outages: Outages
    ) -> None:
        self.has_work = Event()
        self._database = database
        self._repository = repository
        self._rounds = club_rounds
        self._outages = outages
        self._alarm: gevent.Greenlet[..., None] | None = None

    def accept_by(self, club: Club, table: LoadedGame) -> Millis | None:
        """Return when bots take the empty seats of a round's table. Outages put it off."""
        if club.format != "league" or table.game.status != "waiting":
            return None
        began = table.game.created_at
        latest = began + LONGEST_WAIT_FOR_BOTS
        return min(self._outages.after(club.seconds_to_accept * SECOND, began), latest)

    def run_due(self) -> None:
        now = clock.now()
        with self._database.connect() as connection:
            soonest = rounds.due_by(connection, now + _LOOK_AHEAD, _BATCH)
        for each in soonest:
            # Either clock may be the wrong one, and a last place cannot be taken back.
            if each.due_at <= now and not clock.is_disputed():
                attempt(partial(self._claim_and_check, each))
        if soonest:
            self._wake_in(max(soonest[0].due_at - now, _SHORTEST_PAUSE))

    def _wake_in(self, pause: Millis) -> None:
        if self._alarm:
            self._alarm.kill(block=False)
        self._alarm = gevent.spawn_later(pause / SECOND, self.has_work.set)

    def _claim_and_check(self, due: Due) -> None:
        claimed = due._replace(due_at=clock.now() + LEASE)
        with self._database.single_write() as connection:
            if not rounds.reschedule(connection, due, claimed.due_at):
                return
        next_check = self._check(due)
        with self._database.single_write() as connection:
            rounds.reschedule(connection, claimed, next_check)

    def _check(self, due: Due) -> Millis | None:
        """Do what is due, and return when to look again if no game of the round ends first."""
        now = self._outages.catch_up()
        with self._database.connect() as connection:
            club = require_club(connection, due.club_id)
            found = rounds.numbered(connection, club.key, due.number)
        ((_, statuses, open_games),) = self._rounds.in_play([found])
        if {"waiting", "playing"}.isdisjoint(statuses.values()):
            try:
                self._rounds.start_after(club.id, due.number)
            except ApiError as error:
                logger.info("The next round of club %s must wait: %s", club.id, error.code)
                return now + _PAUSE_WHEN_STUCK
        deadlines = {table: at for table in open_games if (at := self.accept_by(club, table))}
        for table, deadline in deadlines.items():
            while deadline <= now and table.game.status == "waiting":
                table = self._repository.update(table.game.id, _fill_a_seat, confirm_repeat=False)
        return min((at for at in deadlines.values() if at > now), default=None)


def _fill_a_seat(loaded: LoadedGame) -> NewMetadata | Joined | None:
    """End the reservations first, which tells the absent that they have lost their seats."""
    if loaded.game.status != "waiting":
        return None
    metadata = loaded.metadata
    for player in loaded.reservations:
        metadata = metadata.with_invitation(player, seat=None)
    if loaded.reservations:
        return NewMetadata(metadata)
    return Joined(loaded.game.free_seats[0], None, STAND_IN, "")
