import pytest

from sevens.engine.cards import in_deck_order
from sevens.engine.decide import decide
from sevens.engine.hidden import Hidden
from sevens.engine.replay import replay, revealed_secrets, states
from sevens.engine.rules import Rules
from sevens.engine.shuffle import shuffled_deck
from sevens.engine.view import public_view
from tests.support.games import dealt_hands
from tests.support.vectors import HOUSE_SHUFFLES, RECORDS, SHUFFLES, events_of, secrets_of

every_record = pytest.mark.parametrize("record", RECORDS.values(), ids=list(RECORDS))
dealt_records = pytest.mark.parametrize("name", [n for n, r in RECORDS.items() if secrets_of(r)])


@pytest.mark.parametrize("vector", HOUSE_SHUFFLES)
def test_house_rules_deal_round_the_table(vector):
    rules = Rules.chosen(ruleset="sevens/2", seats=len(vector["entropy"]))
    hands = rules.hands(shuffled_deck(vector["secret"], vector["entropy"]), vector["deal"])
    assert [list(in_deck_order(hand)) for hand in hands] == vector["hands"]
    assert rules.hand_sizes(vector["deal"]) == tuple(map(len, vector["hands"]))


@pytest.mark.parametrize("vector", SHUFFLES)
def test_secret_and_entropy_decide_the_hands(vector):
    hands = dealt_hands(vector["secret"], vector["entropy"])
    assert [list(in_deck_order(hand)) for hand in hands] == vector["hands"]


@every_record
def test_deciding_the_actions_afresh_gives_the_same_events_and_hashes(record):
    game, hidden = None, Hidden(secrets_of(record))
    for raw, logged in zip(record["events"], events_of(record), strict=True):
        game, event = decide(game, logged.action, logged.at, hidden)
        assert game.codec.write_event(event) == raw
    assert game.is_over


@every_record
def test_a_whole_log_replays_from_the_secrets_that_it_reveals(record):
    events = events_of(record)
    assert revealed_secrets(events) == secrets_of(record)
    hashes = [game.hash for game in states(events, revealed_secrets(events))]
    assert hashes == [raw["hash"] for raw in record["events"]]


@dealt_records
def test_a_log_cut_off_in_mid_deal_replays_to_the_same_public_facts_without_the_secret(name):
    events = events_of(RECORDS[name])
    known = list(states(events, secrets_of(RECORDS[name])))
    ends = [game.version for game in known[1:] if game.results != known[game.version - 2].results]
    # Just before a deal ends, the cut holds every move that can be checked without the secret.
    for end in ends:
        cut = events[: end - 1]
        for blind, live in zip(states(cut, revealed_secrets(cut)), known, strict=False):
            assert public_view(blind, {}, False) == public_view(live, {}, False)
        assert replay(cut, revealed_secrets(cut)).deal.hands is None
    assert ends
