"""Each way in which a `sevens/2` log can be illegal, in an ended deal and in an open one."""

from dataclasses import replace

import pytest

from sevens.engine.actions import Passed
from sevens.engine.rules import NAMED_SETS
from sevens.engine.times import format_time
from sevens.records.verifying import verify
from tests.records.forging import rechained, record_of
from tests.support.games import started
from tests.support.vectors import HOUSE_RECORDS

FAN_TAN = NAMED_SETS["fan-tan"]
ended_and_open = pytest.mark.parametrize("is_open", [False, True], ids=["ended", "open"])


def verdict_on(settings, holds, forge, is_open):
    """Forges the event at the first turn that `holds`. Gives the verdict, and that version."""
    for seed in range(50):
        match = started(seed, deals=1, **settings)
        while not (match.game.is_over or holds(match)):
            match.move(next(iter(match.playable()), None))
        if not match.game.is_over:
            break
    before = match.game
    forged = {"version": before.version + 1, "at": format_time(before.deadline), "effects": []}
    forged |= {"seat": before.turn} | forge(match)
    record = record_of(match if is_open else match.finish())
    # Replay never reaches the later events, but they reveal the deal's secret.
    record["events"][before.version : before.version + 1] = [forged]
    return verify(rechained(record)), forged["version"]


def can_play(match):
    return len(match.playable()) > 1 and match.game.deal.hand_sizes[match.game.turn] > 2


def cannot_play(match):
    return not match.playable()


def has_timed_out(match):
    """The clock plays for everyone, until a seat that can play is on its second timeout."""
    while not match.game.is_over:
        if match.game.turn in match.game.timed_out and can_play(match):
            return True
        if match.game.turn in match.game.timed_out:
            return False
        match.time_out()
    return False


def follows_a_late_pass(match):
    if match.playable():
        return False
    match.old_deadline = match.game.deadline
    match.do(Passed(match.game.turn, "rules"), match.game.at + 1000)
    return not match.game.is_over and can_play(match)


def passed(by):
    return lambda match: {"type": "passed", "by": by}


def played(by, choice=0):
    return lambda match: {"type": "played", "by": by, "card": match.playable()[choice]}


def resigned(by):
    return lambda match: {"type": "resigned", "by": by}


ALWAYS_ILLEGAL = {
    "a player's pass": (FAN_TAN, cannot_play, passed("player"), "only the rules may pass"),
    "a plan's pass": (FAN_TAN, cannot_play, passed("plan"), "only the rules may pass"),
    "the clock's pass": (FAN_TAN, cannot_play, passed("clock"), "only the rules may pass"),
    "a bot's pass": (FAN_TAN | {"bots": range(4)}, cannot_play, passed("bot"), "only the rules"),
    "the rules play": (FAN_TAN, can_play, played("rules"), "by is not one of"),
    "the rules resign": (FAN_TAN, can_play, resigned("rules"), "by is not one of"),
    "the clock resigns at once": (FAN_TAN, can_play, resigned("clock"), "first timeout"),
    "the clock plays twice in a row": (FAN_TAN, has_timed_out, played("clock"), "must resign"),
    "the clock forgets that a late pass began the turn": (
        FAN_TAN,
        follows_a_late_pass,
        lambda match: played("clock")(match) | {"at": format_time(match.old_deadline)},
        "before the deadline",
    ),
    "the rules pass without must_play": ({"seats": 5}, cannot_play, passed("rules"), "must_play"),
    "the clock plays without must_play": ({"seats": 5}, can_play, played("clock"), "must pass"),
    "the rules pass out of turn": (
        FAN_TAN,
        cannot_play,
        lambda match: {"type": "passed", "by": "rules", "seat": (match.game.turn + 1) % 4},
        "turn",
    ),
    "the clock plays early": (
        FAN_TAN,
        can_play,
        lambda match: played("clock")(match) | {"at": format_time(match.game.deadline - 1)},
        "before the deadline",
    ),
    "a seat that the game lacks": (
        {"seats": 3},
        can_play,
        lambda match: {"type": "resigned", "by": "player", "seat": 3},
        "from 0 to 2",
    ),
}


def card_that_only(rules_would_take):
    """A turn with a card that these settings would take and the game's own do not, and its play."""

    def cards(match):
        deal = match.game.deal
        return sorted(rules_would_take(deal) & deal.hands[deal.turn] - set(match.playable()))

    return cards, lambda match: {"type": "played", "by": "player", "card": cards(match)[0]}


def open_with(**settings):
    return lambda deal: set(replace(deal.rules, **settings).open_cards(deal.table))


ALWAYS_ILLEGAL |= {
    name: (settings, *card_that_only(would_take), "the table did not take")
    for name, settings, would_take in [
        ("a card before its 7", FAN_TAN, lambda deal: {"6S", "8S", "6H", "8H"}),
        ("a tunnel that is off", {"seats": 3}, open_with(tunnel="two_way")),
        ("the shut side of a tunnel", {"tunnel": "one_way"}, open_with(tunnel="off")),
    ]
}


@ended_and_open
@pytest.mark.parametrize("name", ALWAYS_ILLEGAL)
def test_what_the_public_facts_forbid_fails_in_any_deal(name, is_open):
    settings, holds, forge, reason = ALWAYS_ILLEGAL[name]
    verdict, version = verdict_on(settings, holds, forge, is_open)
    assert (verdict.result, verdict.version) == ("failed", version)
    assert reason in verdict.reason


@ended_and_open
@pytest.mark.parametrize(
    ("forge", "reason"),
    [(passed("rules"), "held a playable card"), (played("clock", 1), "first playable card")],
)
def test_what_depends_on_the_hand_fails_once_the_secret_is_known(forge, reason, is_open):
    verdict, version = verdict_on(FAN_TAN, can_play, forge, is_open)
    if is_open:
        assert verdict.result == "verified"
        assert any("without a playable card" in claim for claim in verdict.not_proved)
    else:
        assert (verdict.result, verdict.version) == ("failed", version)
        assert reason in verdict.reason


@pytest.mark.parametrize("forge", [passed("rules"), resigned("player")])
def test_a_forced_pass_may_be_late_and_a_resignation_may_come_first(forge):
    assert verdict_on(FAN_TAN, cannot_play, forge, is_open=True)[0].result == "verified"


@ended_and_open
@pytest.mark.parametrize(
    ("settings", "sevens"),
    [
        (FAN_TAN, [0, 0, 0, 0]),
        (FAN_TAN, [None] * 4),
        (FAN_TAN, [None, None, 4, None]),
        ({"seats": 3}, [None, None, 0, None]),
        ({"seats": 3}, [0, 0, 3, 0]),
    ],
)
def test_a_deal_names_the_holders_of_just_the_sevens_that_it_lays(settings, sevens, is_open):
    match = started(deals=1, **settings)
    version = match.game.version
    record = record_of(match if is_open else match.finish())
    record["events"][version - 1]["effects"][0]["sevens"] = sevens
    verdict = verify(rechained(record))
    assert (verdict.result, verdict.version) == ("failed", version)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"seats": 2, "chips": [1, -1]}, "seats must be from 3 to 10"),
        ({"seats": 11, "chips": [0] * 11}, "seats must be from 3 to 10"),
        ({"seats": 6}, "chips must be 6 amounts"),
        ({"passes": None}, "only with must_play"),
        ({"must_play": 0}, "not true or false"),
        ({"seats": True}, "not an integer"),
        ({"tunnel": "on"}, "not one of"),
        ({"jokers": 1}, "unknown field"),
        ({"ruleset": "sevens/1"}, "unknown field"),
    ],
)
def test_the_settings_are_exactly_nine_and_go_together(change, reason):
    record = rechained(HOUSE_RECORDS["five seats, two deals"])
    record["events"][0]["rules"] |= change
    verdict = verify(rechained(record))
    assert (verdict.result, verdict.version) == ("failed", 1) and reason in verdict.reason


@pytest.mark.parametrize("name", HOUSE_RECORDS)
def test_each_vector_verifies(name):
    assert verify(HOUSE_RECORDS[name]).result == "verified"
