"""Whatever a file holds, it gets a verdict, in bounded memory and in few words."""

import json
import random
from copy import deepcopy

import pytest

from sevens.records.sources import LONGEST_DOCUMENT
from sevens.records.verifying import verdicts_on
from tests.records.costly_files import FILES, run_capped
from tests.records.forging import SERVER, evidence_of, rechained, record_of, run, saved
from tests.support.games import random_game, started

RECORD = record_of(started(deals=1).finish(), SERVER, p0="Aiko")
LINE = json.dumps(RECORD).encode()
ODD_VALUES = [
    *(None, True, 0, -1, 1, 2, 9, 2**63, 2**64, -(10**30), 1.5, float("nan"), float("inf")),
    *("", "7S", "KD", "x" * 5000, "\ud800", "\0", "0000-01-01T00:00:00.000Z", "0" * 64),
    *("9999-12-31T23:59:59.999Z", "1969-01-01T00:00:00.000Z", "sevens/2", "clock", "rules"),
    *([], [[]], [None], [2**64] * 4, ["7S"] * 60, [0] * 4, [99] * 4, {}, {"type": "dealt"}),
]


def results_of(file):
    result = run("verify", file, "--json")
    return [json.loads(line)["result"] for line in result.stdout.splitlines()]


@pytest.mark.parametrize("name", FILES)
def test_a_costly_file_gets_a_verdict_that_does_not_repeat_it(tmp_path, name):
    (file := tmp_path / "record").write_text(FILES[name](200_000), encoding="utf-8")
    verified, replayed = run("verify", file), run("replay", file)
    assert verified.stdout and verified.exit_code == replayed.exit_code
    assert max(map(len, (verified.output + replayed.output).splitlines())) < 700


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "exit_code"),
    [
        ("joins and leaves", 0),
        ("zeros", 2),
        ("empty texts", 2),
        ("objects", 1),
        ("nested lists", 2),
        ("a huge name", 0),
    ],
)
def test_a_file_of_the_full_size_is_judged_within_512_mb(tmp_path, name, exit_code):
    (file := tmp_path / "record").write_text(FILES[name](LONGEST_DOCUMENT), encoding="utf-8")
    cost = run_capped("verify", file)
    assert (cost.exit_code, cost.errors) == (exit_code, "")


def test_brackets_and_commas_in_texts_do_not_count_against_a_record(tmp_path):
    padded = RECORD | {"note": '[{,\\"' * 400_000}
    assert results_of(saved(tmp_path / "record", padded)) == ["verified"]


@pytest.mark.parametrize("first", [LINE[:500], LINE[500:], b"Exported games:", b"\xe9\x80", b"["])
def test_a_broken_first_line_costs_only_itself(tmp_path, first):
    (file := tmp_path / "records").write_bytes(b"\r\n".join([first, LINE, b"", LINE]))
    assert results_of(file) == ["unreadable", "verified", "verified"]
    assert "line 4: verified" in run("verify", file).stdout
    replayed = run("replay", file)
    assert (replayed.exit_code, replayed.stdout.count("The game ends")) == (2, 2)


def test_a_broken_document_of_many_lines_gets_one_verdict(tmp_path):
    (file := tmp_path / "record").write_text(json.dumps(RECORD, indent=2)[:-40])
    assert results_of(file) == ["unreadable"]


def test_a_file_of_other_things_is_given_up(tmp_path):
    assert len(results_of(saved(tmp_path / "numbers", *range(5000)))) < 1100


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def mutated(record, chance):
    record = deepcopy(record)
    events = record["events"][: chance.choice([6, 12, 30, None])]
    record["events"], rich = events, [event for event in events if event["effects"]]
    for _ in range(chance.randint(1, 2)):
        part = chance.choice([record, events[0], chance.choice(events), *rich[:1], *rich[-1:]])
        if not isinstance(part, dict):
            continue
        holder, key = chance.choice(list(places_in(part)))
        if chance.random() < 0.1:
            del holder[key]
        else:
            holder[key] = deepcopy(chance.choice(ODD_VALUES))
    return record


def fuzzed(seed):
    chance = random.Random(seed)
    rules = {"seats": 5, "sevens": "held", "must_play": True, "passes": None} if seed % 2 else {}
    record = record_of(random_game(seed, deals=1, **rules), SERVER, p0="Aiko")
    for _ in range(100):
        changed = mutated(record, chance)
        yield changed
        try:
            # With true hashes, the reader goes past the chain and into the rules.
            yield rechained(changed)
        except (TypeError, AttributeError, KeyError, UnicodeError):
            continue
    for odd in ODD_VALUES:
        evidence = evidence_of(record, record["receipt"])
        yield evidence | {chance.choice(list(evidence)): odd}
        yield record["receipt"] | {chance.choice(list(record["receipt"])): odd}


@pytest.mark.parametrize("seed", range(4))
def test_mutated_records_receipts_and_evidence_get_verdicts(tmp_path, seed):
    documents = list(fuzzed(seed))
    verdicts = [verdict for document in documents for verdict in verdicts_on(document)]
    assert {verdict.result for verdict in verdicts} >= {"verified", "failed", "unreadable"}
    assert max(len(verdict.reason or "") for verdict in verdicts) < 500
    assert run("replay", saved(tmp_path / "records", *documents)).exit_code == 1
