from dataclasses import dataclass, replace
from typing import ClassVar

import pytest

from sevens.engine.codecs.codec import Codec
from sevens.engine.codecs.fields import INTEGER, TEXT, tagged
from sevens.engine.codecs.sevens_1 import SEVENS_1
from sevens.engine.errors import MalformedEvent
from sevens.engine.hashing import canon, chain_hash, quick_canon, sha
from sevens.engine.rules import Rules
from tests.support.vectors import STANDARD_RECORDS

EVENTS = {raw["type"]: raw for record in STANDARD_RECORDS.values() for raw in record["events"]}


@pytest.mark.parametrize("raw", [None, [], "played", 7])
def test_an_event_is_an_object(raw):
    with pytest.raises(MalformedEvent, match="not an object"):
        SEVENS_1.read_event(raw)


@pytest.mark.parametrize("kind", EVENTS)
def test_every_field_of_an_event_is_required(kind):
    for missing in EVENTS[kind]:
        with pytest.raises(MalformedEvent, match=missing):
            SEVENS_1.read_event(
                {name: value for name, value in EVENTS[kind].items() if name != missing}
            )


@pytest.mark.parametrize("kind", EVENTS)
def test_an_event_has_no_other_field(kind):
    with pytest.raises(MalformedEvent, match="unknown field 'note'"):
        SEVENS_1.read_event(EVENTS[kind] | {"note": ""})


@pytest.mark.parametrize(
    ("kind", "field", "value", "reason"),
    [
        ("played", "type", "shuffled", "unknown type"),
        ("played", "type", [], "not text"),
        ("played", "version", True, "not an integer"),
        ("played", "seat", 1.0, "not an integer"),
        ("played", "seat", "1", "not an integer"),
        ("played", "card", None, "not text"),
        ("played", "hash", 0, "not text"),
        ("played", "by", "clock", "not one of"),
        ("resigned", "by", "bot", "not one of"),
        ("left", "by", [], "not one of"),
        ("joined", "player", 1, "not text"),
        ("joined", "entropy", "\ud800", "not text"),
        ("created", "rules", [], "not an object"),
        ("created", "rules", {"ruleset": "sevens/1"}, "has no chips"),
        ("created", "commitments", "abc", "not a list"),
        ("created", "commitments", [None], "not text"),
        ("passed", "effects", {}, "not a list"),
        ("passed", "effects", [None], "not an object"),
        ("passed", "effects", [{"type": "won"}], "unknown type"),
        ("passed", "effects", [{"type": "went_out"}], "has no seat"),
    ],
)
def test_every_field_has_its_own_type(kind, field, value, reason):
    with pytest.raises(MalformedEvent, match=reason):
        SEVENS_1.read_event(EVENTS[kind] | {field: value})


@pytest.mark.parametrize(
    "at",
    [
        "2026-01-31T09:30:00Z",
        "2026-01-31T09:30:00.123456Z",
        "2026-01-31T09:30:00.123+00:00",
        "2026-01-31T09:30:00.123Z\n",
        "2026-01-31T24:00:00.000Z",
        "2026-02-30T09:30:00.123Z",
    ],
)
def test_a_time_is_written_in_one_way_only(at):
    with pytest.raises(MalformedEvent, match="at is wrong"):
        SEVENS_1.read_event(EVENTS["played"] | {"at": at})


def test_canonical_json_sorts_keys_and_escapes_only_what_it_must():
    assert canon({"b": [1, None], "a": 'é/"\n\x1f'}) == '{"a":"é/\\"\\n\\u001f","b":[1,null]}'


def test_a_field_that_the_rules_gain_changes_no_hash():
    @dataclass(frozen=True)
    class LaterRules(Rules):
        jokers: int = 0

    first = SEVENS_1.read_event(EVENTS["created"])
    later = replace(first.action, rules=LaterRules(**vars(first.action.rules)))
    assert SEVENS_1.chain("", 1, first.at, later, ()).hash == first.hash


def test_a_hash_is_over_canonical_json_wherever_a_field_sorts():
    @dataclass(frozen=True)
    class Bid:
        type: ClassVar[str] = "bid"
        amount: int
        wager: int

    codec = Codec(TEXT, tagged({Bid: {"wager": INTEGER, "amount": INTEGER}}), tagged({}))
    text = '{"amount":1,"at":"1970-01-01T00:00:00.000Z","effects":[],"type":"bid","version":2,'
    assert codec.chain("before", 2, 0, Bid(1, 3), ()).hash == sha(f'before{text}"wager":3}}')


def test_the_quick_hash_of_an_event_is_the_defined_one_for_every_character():
    characters = "".join(chr(code) for code in range(0x110000) if not 0xD800 <= code <= 0xDFFF)
    event = {"text": characters, "a": [-1000, None, {"z": 2**53 - 1, "b": []}]}
    assert chain_hash("before", quick_canon(event)) == sha("before" + canon(event))
