"""Computes a turn's true deadline, which absences and outages put later than the rules' own."""

from collections.abc import Sequence
from typing import NamedTuple

from app.common import clock
from app.games.automatic import is_experts_turn
from sevens.engine.game import Game
from sevens.engine.rules import LONGEST_WAIT_FOR_PLAYERS
from sevens.engine.times import DAY, HOUR, SECOND, Millis

LONGEST_UNWATCHED = HOUR
"""A turn that is put off is checked this often, since an absence can be cut short."""
LONGEST_WAIT_FOR_BOTS = LONGEST_WAIT_FOR_PLAYERS - HOUR
"""Bots must take a table's empty seats before the clock cancels it."""
_TIME_FOR_A_SEARCH = 3 * SECOND
_TIME_AFTER_ABSENCE = DAY
_SHORTEST_TURN_WITH_ABSENCE = DAY
_SHORTEST_TURN_WITH_REMINDER = HOUR


class Outage(NamedTuple):
    began_at: Millis
    ended_at: Millis


def deadline(game: Game, away_until: Millis | None, outages: Sequence[Outage]) -> Millis | None:
    """`away_until` ends the absence of the player on turn. `outages` must be in order."""
    if game.status != "playing":
        return game.deadline
    ordinary = running_for(_turn(game), game.turn_began, outages)
    if away_until is None or _turn(game) < _SHORTEST_TURN_WITH_ABSENCE:
        return ordinary
    return max(ordinary, running_for(_TIME_AFTER_ABSENCE, away_until, outages))


def reminder_time(game: Game, deadline: Millis) -> Millis | None:
    has_reminder = game.status == "playing" and _turn(game) >= _SHORTEST_TURN_WITH_REMINDER
    return deadline - _turn(game) // 4 if has_reminder else None


def search_deadline(game: Game) -> Millis | None:
    """Return when a quick bot moves for an expert whose search has not finished."""
    return game.turn_began + _TIME_FOR_A_SEARCH if is_experts_turn(game) else None


def _first_check(game: Game) -> Millis | None:
    """Return the earliest time at which anything can be due in this turn."""
    return game.deadline and (
        search_deadline(game) or reminder_time(game, game.deadline) or game.deadline
    )


def check_after_change(game: Game) -> Millis | None:
    """A matched table that waits is checked at once, since its reservations say what is due."""
    return clock.estimate() if game.is_matched and game.status == "waiting" else _first_check(game)


def next_check(game: Game, deadline: Millis | None, now: Millis) -> Millis | None:
    """Return when to check a game again, given that all that was due at `now` has been done."""
    if deadline is None or game.deadline is None:
        return None
    first = _first_check(game) or game.deadline
    is_put_off = deadline > game.deadline and now >= first
    times = (
        first,
        game.deadline,
        reminder_time(game, deadline),
        is_put_off and now + LONGEST_UNWATCHED,
    )
    return min([deadline, *(time for time in times if time and time > now)])


def _turn(game: Game) -> Millis:
    return game.created.turn_seconds * SECOND


def running_for(length: Millis, start: Millis, outages: Sequence[Outage]) -> Millis:
    """Return when `length` will have passed since `start`, not counting outages."""
    end = start + length
    if outages and outages[-1].ended_at > start:
        for began_at, ended_at in outages:
            if began_at < end and ended_at > start:
                end += ended_at - max(began_at, start)
                start = ended_at
    return end
