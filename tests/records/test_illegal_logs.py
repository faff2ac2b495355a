"""With its chain repaired and no receipt, a log is still caught by the rules."""

from copy import deepcopy

import pytest

from sevens.engine.actions import Cancelled, Resigned
from sevens.engine.cards import in_deck_order
from sevens.engine.times import format_time
from sevens.records.verifying import verify
from tests.records.forging import rechained, record_of
from tests.support.games import Match, started

FINISHED = started(deals=2).finish()
RECORD = record_of(FINISHED)
FIRST_PLAY = next(e["version"] for e in RECORD["events"] if e["type"] == "played")
BEFORE = FINISHED.states[FIRST_PLAY - 2].deal
DEAL_END = next(game.version for game in FINISHED.states if game.results)
END = FINISHED.game.version


def assert_fails(record, version, words):
    verdict = verify(rechained(record))
    assert (verdict.result, verdict.version) == ("failed", version), verdict
    assert words in verdict.reason


def edited(version, /, **fields):
    record = deepcopy(RECORD)
    record["events"][version - 1].update(fields)
    return record


def assert_cannot_follow(match, words, at=None, **fields):
    version = match.game.version + 1
    event = {"version": version, "at": format_time(at or match.game.at), "effects": [], **fields}
    record = record_of(match)
    record["events"].append(event)
    assert_fails(record, version, words)


NOT_HELD = min(BEFORE.hands[(BEFORE.turn + 1) % 4])
NOT_PLAYABLE = next(c for c in in_deck_order(BEFORE.hands[BEFORE.turn]) if c[0] not in "68")


@pytest.mark.parametrize(
    ("version", "fields", "words"),
    [
        (1, {"commitments": ["a" * 64] * 2}, "two commitments are equal"),
        (1, {"commitments": ["a" * 64]}, "one commitment for each deal"),
        (1, {"game": "other"}, "labelled game, but its log is of other"),
        (1, {"turn_seconds": 1}, "turn_seconds must be"),
        (3, {"player": "p0"}, "took a second seat"),
        (3, {"seat": 0}, "already taken"),
        (3, {"entropy": "é"}, "printable ASCII"),
        (3, {"player": None, "bot": "any", "entropy": "x"}, "a bot added entropy"),
        (3, {"version": 4}, "has version 4"),
        (3, {"at": "2020-01-01T00:00:00.000Z"}, "earlier than"),
        (3, {"note": ""}, "unknown field"),
        (FIRST_PLAY, {"card": NOT_HELD}, f"played {NOT_HELD}, which it did not hold"),
        (FIRST_PLAY, {"card": NOT_PLAYABLE}, "which the table did not take"),
        (FIRST_PLAY, {"seat": (BEFORE.turn + 1) % 4}, "'s turn"),
        (FIRST_PLAY, {"by": "bot"}, "a bot moved"),
        (FIRST_PLAY, {"effects": [{"type": "went_out", "seat": 0}]}, "the rules give none"),
        (END, {"effects": []}, "without revealing a secret"),
    ],
)
def test_an_illegal_event_is_named_in_words(version, fields, words):
    assert_fails(edited(version, **fields), version, words)


def test_every_field_of_every_effect_is_checked():
    for event in RECORD["events"]:
        for position, effect in enumerate(event["effects"]):
            for name in effect.keys() - {"type", "secret"}:
                value = effect[name]
                effects = deepcopy(event["effects"])
                effects[position][name] = value + 1 if isinstance(value, int) else value + value
                assert_fails(edited(event["version"], effects=effects), event["version"], "")


@pytest.mark.parametrize("secret", ["0" * 64, "", FINISHED.secrets[2], None])
def test_a_deal_must_reveal_the_secret_that_was_committed_to(secret):
    record = deepcopy(RECORD)
    ending = next(e for e in record["events"][DEAL_END - 1]["effects"] if "secret" in e)
    ending["secret"] = secret
    if secret is None:
        del ending["secret"]
    assert_fails(record, DEAL_END, "secret")


def test_nothing_follows_the_end_or_a_cancellation():
    assert_cannot_follow(FINISHED, "finished", type="resigned", seat=0, by="player")
    match = Match()
    match.do(Cancelled("host"))
    assert_cannot_follow(
        match, "cancelled", type="joined", seat=0, player="p", bot=None, entropy=""
    )


def test_a_resigned_seat_neither_resigns_again_nor_moves_for_itself():
    match = started()
    seat = match.game.turn
    match.do(Resigned(seat, "player"))
    for kind in ("resigned", "passed"):
        assert_cannot_follow(match, "already resigned", type=kind, seat=seat, by="player")


def test_only_a_bot_moves_for_a_bot():
    match = started(bots=range(4))
    assert_cannot_follow(match, "is a bot's", type="passed", seat=match.game.turn, by="player")


def test_a_plan_never_forfeits():
    match = started(passes=0)
    assert_cannot_follow(match, "forfeits", type="passed", seat=match.game.turn, by="plan")


def test_the_clock_waits_for_the_deadline_then_passes_then_resigns():
    assert_cannot_follow(Match(), "before the deadline", type="cancelled", by="clock")
    match = started()
    clock, due = {"seat": match.game.turn, "by": "clock"}, match.game.deadline
    assert_cannot_follow(match, "before the deadline", due - 1, type="passed", **clock)
    assert_cannot_follow(match, "must pass", due, type="resigned", **clock)
    for _ in range(4):
        match.time_out()
    assert_cannot_follow(match, "must resign", match.game.deadline, type="passed", **clock)


def test_an_open_deal_is_still_held_to_the_public_facts():
    match = started()
    seat = match.game.turn
    assert_cannot_follow(match, "did not take", type="played", seat=seat, card="KS", by="player")


def test_an_empty_log_fails():
    assert_fails(RECORD | {"events": []}, 1, "empty")
