from dataclasses import replace

import pytest

from sevens.engine.actions import Cancelled, Joined, Left, Passed, Played, Resigned
from sevens.engine.decide import decide
from sevens.engine.errors import (
    AlreadyJoined,
    GameNotPlaying,
    GameNotWaiting,
    IllegalEvent,
    SeatTaken,
    UnsupportedRuleset,
)
from sevens.engine.hidden import Hidden
from sevens.engine.rules import Rules
from tests.support.games import START, Match, person, started

A, B, C = "a" * 64, "b" * 64, "c" * 64
LOBBY_ACTIONS = [Joined(0, "new", None, ""), Left(0, "player"), Cancelled("host")]
PLAY_ACTIONS = [Played(0, "6S", "player"), Passed(0, "player"), Resigned(0, "player")]


def create(**changes):
    return decide(None, replace(Match().game.created, **changes), START, Hidden({}))[0]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"commitments": (A, B, A)}, "two commitments are equal"),
        ({"commitments": (A, B)}, "one commitment for each deal"),
        ({"commitments": (A, B, C, "d" * 64)}, "one commitment for each deal"),
        ({"commitments": (A, B, C.upper())}, "lower-case hex"),
        ({"turn_seconds": 9}, "turn_seconds"),
        ({"turn_seconds": 2_592_001}, "turn_seconds"),
        ({"game": ""}, "have an id"),
        ({"host": ""}, "have an id"),
        ({"rules": Rules(deals=0)}, "deals must"),
        ({"rules": Rules(deals=10)}, "deals must"),
        ({"rules": Rules(passes=-1)}, "passes must"),
        ({"rules": Rules(passes=10)}, "passes must"),
        ({"rules": Rules(chips=(1, 0, -1))}, "4 amounts"),
        ({"rules": Rules(chips=(1001, 0, 0, 0))}, "chips must"),
        ({"rules": Rules(chips=(0, 0, 0, -1001))}, "chips must"),
    ],
)
def test_a_game_is_created_only_with_sound_settings(changes, reason):
    with pytest.raises(IllegalEvent, match=reason):
        create(**changes)


@pytest.mark.parametrize("seconds", [10, 2_592_000])
def test_settings_may_sit_on_their_bounds(seconds):
    rules = Rules(passes=9, chips=(1000, 0, 0, -1000))
    assert create(rules=rules, turn_seconds=seconds).status == "waiting"


def test_an_unknown_ruleset_is_unsupported_not_illegal():
    with pytest.raises(UnsupportedRuleset):
        create(rules=Rules(ruleset="sevens/9"))


def test_created_is_the_first_event_and_only_the_first():
    with pytest.raises(IllegalEvent, match="not created"):
        decide(None, person(0), START, Hidden({}))
    match = Match()
    with pytest.raises(IllegalEvent, match="second time"):
        match.do(match.game.created)


def test_time_may_stand_still_but_not_go_back():
    match = Match()
    match.do(person(0), at=START)
    with pytest.raises(IllegalEvent, match="earlier"):
        match.do(person(1), at=START - 1)


def test_the_fourth_seat_starts_play():
    match = started()
    assert [game.status for game in match.states] == ["waiting"] * 4 + ["playing"]
    assert [effect.type for effect in match.events[-1].effects] == ["dealt"]


@pytest.mark.parametrize(
    ("action", "error", "reason"),
    [
        (Joined(2, "p0", None, ""), AlreadyJoined, "second seat"),
        (Joined(0, "new", None, ""), SeatTaken, "already taken"),
        (Joined(4, "new", None, ""), IllegalEvent, "seat must"),
        (Joined(-1, "new", None, ""), IllegalEvent, "seat must"),
        (Joined(2, None, None, ""), IllegalEvent, "either a player or a bot"),
        (Joined(2, "new", "steady", ""), IllegalEvent, "either a player or a bot"),
        (Joined(2, None, "steady", "x"), IllegalEvent, "a bot added entropy"),
        (Joined(2, "new", None, "x" * 65), IllegalEvent, "printable ASCII"),
        (Joined(2, "new", None, "é"), IllegalEvent, "printable ASCII"),
        (Joined(2, "new", None, "\n"), IllegalEvent, "printable ASCII"),
        (Left(2, "host"), IllegalEvent, "empty"),
        (Left(-3, "host"), IllegalEvent, "seat must"),
        (Left(1, "player"), IllegalEvent, "only the host"),
    ],
)
def test_a_seat_holds_one_player_or_one_bot(action, error, reason):
    match = Match()
    match.do(person(0))
    match.do(Joined(1, None, "any level", ""))
    with pytest.raises(error, match=reason):
        match.do(action)


@pytest.mark.parametrize("by", ["player", "host"])
def test_a_player_who_left_adds_no_entropy_and_may_join_again(by):
    match = Match()
    match.do(Joined(2, "p0", None, "~" * 64))
    match.do(Left(2, by))
    for seat in range(4):
        match.do(person(seat))
    assert match.game.deal == started().game.deal


@pytest.mark.parametrize("action", LOBBY_ACTIONS)
def test_nobody_joins_leaves_or_cancels_during_play(action):
    with pytest.raises(GameNotWaiting):
        started().do(action)


@pytest.mark.parametrize("action", LOBBY_ACTIONS + PLAY_ACTIONS)
def test_no_event_follows_the_end_of_a_game_or_its_cancellation(action):
    cancelled = Match()
    cancelled.do(Cancelled("host"))
    for match in (cancelled, started(deals=1).finish()):
        with pytest.raises(GameNotWaiting if action in LOBBY_ACTIONS else GameNotPlaying):
            match.do(action)
