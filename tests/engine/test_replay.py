from dataclasses import replace

import pytest

from sevens.engine.actions import Passed, Played
from sevens.engine.cards import in_deck_order
from sevens.engine.codecs.sevens_1 import SEVENS_1
from sevens.engine.effects import Dealt, Forfeited, WentOut
from sevens.engine.replay import BadLog, replay, revealed_secrets
from tests.support.games import started


def then(events, action, *effects):
    """The log with one more event, whose hash is right whatever it says."""
    last = events[-1]
    return [*events, SEVENS_1.chain(last.hash, last.version + 1, last.at, action, effects)]


def assert_bad(events, version, reason):
    with pytest.raises(BadLog, match=reason) as raised:
        replay(events, revealed_secrets(events))
    assert raised.value.version == version


def test_an_empty_log_is_no_game():
    assert_bad([], 1, "empty")


def test_versions_have_no_gaps():
    events = started().events
    assert_bad(events[:2] + events[3:], 3, "has version 4")


@pytest.mark.parametrize("field", ["at", "hash"])
def test_a_changed_event_breaks_the_chain_where_it_stands(field):
    events = started().events
    changed = {"at": events[2].at + 1, "hash": "0" * 64}[field]
    events[2] = events[2]._replace(**{field: changed})
    assert_bad(events, 3, "hash does not follow")


def test_an_effect_that_the_rules_do_not_give_is_illegal():
    match = started()
    seat = match.game.turn
    assert_bad(then(match.events, Passed(seat, "player"), WentOut(seat)), 6, "rules give none")


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"penalties": (0, 0, 0, 0)}, "wrong penalties"),
        ({"chips": (0, 0, 0, 0)}, "wrong chips"),
        ({"secret": "0" * 64}, "matches its commitment"),
    ],
)
def test_a_deals_result_must_follow_from_its_committed_secret(changes, reason):
    *events, last = started(deals=1).finish().events
    cause, ended, outcome = last.effects
    forged = then(events, last.action, cause, replace(ended, **changes), outcome)
    assert_bad(forged, last.version, reason)


def test_a_card_from_another_hand_passes_unseen_until_the_secret_is_known():
    match = started()
    card = next(card for card in match.view()["open"] if card not in match.playable())
    events = then(match.events, Played(match.game.turn, card, "player"))
    assert card in replay(events, {}).deal.table
    with pytest.raises(BadLog, match="did not hold"):
        replay(events, match.secrets)


def test_turn_and_table_are_checked_without_the_secret():
    match = started()
    seat = match.game.turn
    assert_bad(then(match.events, Passed((seat + 1) % 4, "player")), 6, "turn")
    for card in ("KS", "7S"):
        assert_bad(then(match.events, Played(seat, card, "player")), 6, "did not take")


def test_passes_and_hand_sizes_are_checked_without_the_secret():
    match = started(passes=0)
    seat = match.game.turn
    action, hand = Passed(seat, "player"), in_deck_order(match.game.deal.hands[seat])
    assert_bad(then(match.events, action), 6, "no forfeited effect")
    rest = hand[1:]
    for claim in (rest, hand[::-1], (hand[1], *rest), in_deck_order(("7S", *rest)), ("X", *rest)):
        assert_bad(then(match.events, action, Forfeited(seat, claim)), 6, "must forfeit")


@pytest.mark.parametrize("sevens", [(0, 1, 2), (0, 1, 2, 4)])
def test_a_deal_names_a_seat_for_each_seven(sevens):
    *events, last = started().events
    assert_bad(then(events, last.action), 5, "no dealt effect")
    assert_bad(then(events, last.action, Dealt(1, sevens)), 5, "each of the 7s")
