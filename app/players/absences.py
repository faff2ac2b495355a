"""Holidays, which put a player's deadlines off, and the yearly allowance of days for them."""

from collections.abc import Sequence
from typing import NamedTuple

from app.common import clock
from app.common.errors import invalid
from app.db.database import Connection, Database
from app.players.profile_changes import ProfileChanges
from app.players.store import absences
from app.players.store.absences import Absence
from sevens.engine.times import DAY, MINUTE, Millis

DAYS_A_YEAR = 21
_YEAR = 365 * DAY
# Somebody who asks for five days from now should not pay for six because their clock is ahead.
_GRACE = MINUTE
_TIME_TO_UNDO = 10 * MINUTE


class Allowance(NamedTuple):
    away_until: Millis | None
    days_left: int


class Absences:
    def __init__(self, database: Database, profiles: ProfileChanges) -> None:
        self._database = database
        self._profiles = profiles

    def begin(self, player_id: str, until: Millis) -> Allowance:
        """Start an absence, or move the end of the current one."""
        now = clock.now()
        if until <= now:
            raise invalid({"until": ["Must be in the future. DELETE ends an absence."]})
        with self._profiles.transaction(player_id) as connection:
            past = absences.ended_after(connection, player_id, now - _YEAR)
            if past and past[-1].until > now:
                absence = Absence(past.pop().began_at, until)
            else:
                absence = Absence(max([now, *(each.began_at + 1 for each in past)]), until)
            if _days(absence) > (left := _allowance(past, now).days_left):
                advice = (
                    f"That would count as {_days(absence)} days, and you have {left} "
                    f"of {DAYS_A_YEAR} in any 365."
                )
                raise invalid({"until": [advice]})
            absences.put(connection, player_id, absence)
        return _allowance([*past, absence], now)

    def end(self, player_id: str) -> Allowance:
        now = clock.now()
        with self._profiles.transaction(player_id) as connection:
            taken = absences.ended_after(connection, player_id, now - _YEAR)
            if taken and taken[-1].until > now:
                began = taken[-1].began_at
                until = began if _may_undo(taken, now) else max(now, began + 1)
                taken[-1] = taken[-1]._replace(until=until)
                absences.put(connection, player_id, taken[-1])
        return _allowance(taken, now)


def _may_undo(taken: Sequence[Absence], now: Millis) -> bool:
    """Only once a day, or a player could stay away for nothing by undoing again and again."""
    has_undone = any(each.is_undone and each.began_at > now - DAY for each in taken)
    return now - taken[-1].began_at <= _TIME_TO_UNDO and not has_undone


def allowance_of(connection: Connection, player_id: str, now: Millis) -> Allowance:
    return _allowance(absences.ended_after(connection, player_id, now - _YEAR), now)


def _allowance(taken: Sequence[Absence], now: Millis) -> Allowance:
    away_until = taken[-1].until if taken and taken[-1].until > now else None
    return Allowance(away_until, max(0, DAYS_A_YEAR - sum(map(_days, taken))))


def _days(absence: Absence) -> int:
    """Return what an absence costs. Part of a day counts as a whole day."""
    if absence.is_undone:
        return 0
    return max(1, -((absence.began_at + _GRACE - absence.until) // DAY))
