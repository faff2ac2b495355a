import pytest

from sevens.engine.actions import Cancelled, Passed, Resigned
from sevens.engine.effects import Forfeited
from sevens.engine.errors import IllegalEvent
from sevens.engine.timeouts import timeout_action
from sevens.engine.times import DAY, SECOND
from tests.support.games import START, TURN_SECONDS, Match, person, position, started

HANDS = ("6S KS", "2H", "3H", "4H")


def pass_until_turn_of(match, seat):
    while match.game.turn != seat:
        match.move()


def after_one_timeout():
    match = position(*HANDS)
    match.time_out()
    pass_until_turn_of(match, 0)
    return match


def test_the_deadline_runs_from_the_event_that_began_the_turn():
    match = started()
    assert match.game.deadline == match.events[-1].at + TURN_SECONDS * SECOND
    event = match.move()
    assert match.game.deadline == event.at + TURN_SECONDS * SECOND


def test_another_seats_resignation_does_not_move_the_deadline():
    match = position(*HANDS)
    deadline = match.game.deadline
    match.do(Resigned(2, "player"))
    assert match.game.deadline == deadline


@pytest.mark.parametrize("late", [0, DAY])
def test_the_clock_passes_at_or_after_the_deadline(late):
    match = position(*HANDS)
    match.do(Passed(0, "clock"), at=match.game.deadline + late)
    assert match.game.deal.passes_left[0] == 2


def test_the_clock_cannot_act_before_the_deadline():
    match = position(*HANDS)
    assert timeout_action(match.game, match.game.deadline - 1) is None
    with pytest.raises(IllegalEvent, match="before the deadline"):
        match.do(Passed(0, "clock"), at=match.game.deadline - 1)


def test_the_clock_passes_even_if_that_forfeits():
    assert position(*HANDS, passes=0).time_out().effects == (Forfeited(0, ("6S", "KS")),)


def test_the_clock_cannot_resign_a_seat_at_its_first_timeout():
    match = position(*HANDS)
    with pytest.raises(IllegalEvent, match="must pass"):
        match.do(Resigned(0, "clock"), at=match.game.deadline)


def test_the_second_timeout_in_a_row_resigns_the_seat():
    match = after_one_timeout()
    assert match.time_out().action == Resigned(0, "clock")
    assert (match.game.turn, match.game.resigned) == (0, (0,))


@pytest.mark.parametrize("action", [Passed(0, "clock"), Resigned(1, "clock")])
def test_the_clock_can_do_nothing_else_at_the_second_timeout(action):
    match = after_one_timeout()
    with pytest.raises(IllegalEvent, match="must resign"):
        match.do(action, at=match.game.deadline)


def test_a_timeout_still_counts_in_the_next_deal():
    match = position(*HANDS, passes=0)
    match.time_out()
    pass_until_turn_of(match, 0)
    assert match.game.deal.number > 1
    assert match.time_out().action == Resigned(0, "clock")


@pytest.mark.parametrize("by", ["player", "plan"])
@pytest.mark.parametrize("card", ["6S", None])
def test_a_move_by_the_player_or_its_plan_clears_the_count(card, by):
    match = after_one_timeout()
    match.move(card, by)
    pass_until_turn_of(match, 0)
    assert match.time_out().action == Passed(0, "clock")


def test_a_late_move_stands_if_no_timeout_was_logged():
    match = position(*HANDS)
    match.do(Passed(0, "player"), at=match.game.deadline + DAY)
    assert (match.game.turn, match.game.timed_out) == (1, frozenset())


def test_the_clock_cancels_a_waiting_game_from_fourteen_days_after_its_creation():
    match = Match()
    match.do(person(0), at=START + 13 * DAY)
    with pytest.raises(IllegalEvent, match="before the deadline"):
        match.do(Cancelled("clock"), at=START + 14 * DAY - 1)
    match.do(Cancelled("clock"), at=START + 14 * DAY)
    assert match.game.status == "cancelled"


def test_a_finished_game_has_no_clock():
    assert timeout_action(started(deals=1).finish().game, START + 999 * DAY) is None
