import pytest

from sevens.engine.actions import Passed, Played, Resigned
from sevens.engine.errors import GameNotPlaying, IllegalEvent, SeatResigned
from tests.support.games import Match, person, position, started

HANDS = ("6S KS", "2H", "3H", "4H")


@pytest.mark.parametrize("seat", [0, 2])
def test_resigning_on_turn_or_not_leaves_the_deal_as_it_is(seat):
    match = position(*HANDS)
    before = match.game.deal
    assert match.do(Resigned(seat, "player")).effects == ()
    assert match.game.deal == before
    assert match.view()["seats"][seat]["resigned"]


def test_a_bot_plays_a_resigned_seat_to_the_end_and_it_places_last():
    match = started()
    winner = started().finish().game.outcome.places.index(1)
    match.do(Resigned(winner, "player"))
    assert match.finish().game.outcome.places[winner] == 4


@pytest.mark.parametrize(
    "action",
    [Played(0, "6S", "player"), Played(0, "6S", "plan"), Passed(0, "clock"), Resigned(0, "player")],
)
def test_only_a_bot_acts_for_a_resigned_seat(action):
    match = position(*HANDS)
    match.do(Resigned(0, "player"))
    with pytest.raises(SeatResigned):
        match.do(action, at=match.game.deadline)


@pytest.mark.parametrize(
    "action",
    [Played(0, "6S", "player"), Passed(0, "plan"), Passed(0, "clock"), Resigned(0, "player")],
)
def test_only_a_bot_acts_for_a_bots_seat(action):
    match = position(*HANDS, bots=[0])
    with pytest.raises(IllegalEvent, match="is a bot's"):
        match.do(action, at=match.game.deadline)


@pytest.mark.parametrize("card", ["6S", None])
def test_a_bot_cannot_move_for_a_player_who_has_not_resigned(card):
    with pytest.raises(IllegalEvent, match="a bot moved for seat 0"):
        position(*HANDS).move(card, by="bot")


def test_nobody_resigns_before_play():
    match = Match()
    match.do(person(0))
    with pytest.raises(GameNotPlaying):
        match.do(Resigned(0, "player"))
