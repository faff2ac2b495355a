"""Whatever is changed, the final receipt shows it."""

from contextlib import suppress
from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from sevens.engine.hashing import canon
from sevens.records.receipts import Receipt
from sevens.records.verifying import verify
from tests.records.forging import SERVER, rechained, record_of
from tests.support.games import random_game
from tests.support.vectors import RECORDS

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=120)

RECORD = record_of(random_game(1, deals=2, passes=1))
EVENTS = RECORD["events"]
FINAL = Receipt(len(EVENTS), EVENTS[-1]["hash"])

junk = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 4)
    | st.integers()
    | st.floats()
    | st.text("a7\x00é", max_size=3)
    | st.sampled_from(["8S", "bot", "clock", "passed", "dealt", "\ud800", "0" * 64]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.just("type"), inner),
    max_leaves=4,
)


def paths(value, path=()):
    if isinstance(value, (dict, list)):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths(value[key], (*path, key))


def changed(value, path, new):
    copy = deepcopy(value)
    reduce(getitem, path[:-1], copy)[path[-1]] = new
    return copy


def forgeries(events):
    """A record of these events as they are, and with its chain repaired where that can be done."""
    record = RECORD | {"events": events}
    yield record
    with suppress(AttributeError, TypeError, UnicodeError):
        yield rechained(record)


@pytest.mark.parametrize("name", RECORDS)
def test_every_record_in_the_vectors_verifies(name):
    record = RECORDS[name]
    last = record["events"][-1]
    verdict = verify(record, [Receipt(last["version"], last["hash"])])
    assert (verdict.result, verdict.version) == ("verified", last["version"])


@seeded
@given(st.sampled_from(list(paths(EVENTS))), junk)
def test_changing_any_field_fails_against_the_final_receipt(path, value):
    events = changed(EVENTS, path, value)
    assume(canon(events) != canon(EVENTS))
    is_other_ruleset = path == (0, "rules", "ruleset") and isinstance(value, str)
    for forged in forgeries(events):
        # Repairing the chain undoes a change to a hash.
        if canon(forged["events"]) != canon(EVENTS):
            verdict = verify(forged, [FINAL])
            assert verdict.result == ("unsupported" if is_other_ruleset else "failed")
            assert verdict.reason


@settings(seeded, max_examples=100)
@given(st.sampled_from(["drop", "double", "swap"]), st.permutations(range(len(EVENTS))))
def test_dropping_doubling_or_swapping_events_fails_against_the_final_receipt(how, order):
    one, other = order[:2]
    events = list(EVENTS)
    if how == "drop":
        del events[one]
    elif how == "double":
        events.insert(other, events[one])
    else:
        events[one], events[other] = events[other], events[one]
    renumbered = [event | {"version": n} for n, event in enumerate(events, start=1)]
    for forged in (RECORD | {"events": events}, rechained(RECORD | {"events": renumbered})):
        assert verify(forged, [FINAL]).result == "failed"


SHORT = rechained(RECORD | {"events": EVENTS[:6]}, SERVER)


@seeded
@given(st.sampled_from([path for path in paths(SHORT) if path[0] != "events"]), junk)
def test_junk_outside_the_events_is_rejected_unless_it_is_in_the_names(path, value):
    forged = changed(SHORT, path, value)
    assume(canon(forged) != canon(SHORT))
    verdict = verify(forged, keys=[SERVER.public_key])
    assert (verdict.result == "verified") == (path[0] == "players")
