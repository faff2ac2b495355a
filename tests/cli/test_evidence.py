"""Lone receipts, signed names, and the file that the web client saves."""

import json

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from sevens.engine.hashing import canon
from tests.records.forging import SERVER, STRANGER, evidence_of, record_of, retimed, run, saved
from tests.support.games import started
from tests.support.server import sevens

MATCH = started(deals=1).finish()
RECORD = record_of(MATCH, SERVER, p0="愛子", p1="Bo")
REWRITTEN = retimed(RECORD, SERVER)
TENTH = SERVER.sign("game", 10, MATCH.events[9].hash)
OTHER_TENTH = SERVER.sign("game", 10, REWRITTEN["events"][9]["hash"])
EVIDENCE = evidence_of(RECORD, TENTH, RECORD["receipt"])


@pytest.fixture
def command(tmp_path):
    return lambda name, document, *more: run(name, saved(tmp_path / "file", document), *more)


def test_a_lone_receipt_verifies_and_says_what_it_proves(command):
    result = command("verify", TENTH)
    proved, not_proved = result.stdout.split("Not proved")
    assert result.exit_code == 0 and "a receipt for game game, to version 10" in proved
    assert TENTH["hash"] in proved and "Who signed" in not_proved and "moves" in not_proved
    assert "Who signed" not in command("verify", TENTH, "--key", SERVER.public_key).stdout


@pytest.mark.parametrize(
    ("receipt", "options", "words"),
    [
        (TENTH | {"version": 11}, [], "does not hold"),
        (TENTH, ["--key", STRANGER.public_key], "another key"),
        (TENTH, ["--receipt", f"10:{OTHER_TENTH['hash']}"], "different hashes"),
    ],
)
def test_a_lone_receipt_can_fail(command, receipt, options, words):
    result = command("verify", receipt, *options)
    assert result.exit_code == 1 and words in result.stdout


def test_a_receipt_proves_that_a_vanished_game_existed(server, tmp_path):
    kept = saved(tmp_path / "kept", TENTH)
    done = sevens("", "verify", f"{server.url}/v1/games/game/record", "--receipt", kept)
    assert done.returncode == 1 and b"your receipt proves that it existed" in done.stdout
    assert done.stdout.count(b"FAILED") == 1


@pytest.mark.parametrize("name", ["verify", "replay"])
def test_swapped_names_are_found_out(command, name):
    swapped = RECORD | {"players": RECORD["players"] | {"p0": "Bo", "p1": "愛子"}}
    honest = command(name, RECORD)
    assert honest.exit_code == 0 and SERVER.public_key in honest.output
    result = command(name, swapped)
    assert result.exit_code == 1 and "not those that were signed" in result.output
    assert "Bo" not in result.stdout
    del swapped["players_signature"]
    result = command(name, swapped)
    assert result.exit_code == 0 and "not signed, so go by the ids" in result.output


def test_the_names_signature_is_as_the_log_format_describes_it():
    receipt = RECORD["receipt"]
    facts = {name: receipt[name] for name in ("game", "version", "hash")}
    text = "sevens-names/1" + canon(facts | {"players": RECORD["players"]})
    key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(receipt["key"]))
    assert key.verify(bytes.fromhex(RECORD["players_signature"]), text.encode()) is None


def test_a_transcript_gives_the_id_of_each_who_joins_and_places(command):
    lines = command("replay", RECORD).stdout.splitlines()
    with_id = [line for line in lines if line.endswith("[id p1]")]
    assert len(with_id) == 2 and all("seat 1 (Bo)" in line for line in with_id)


def test_evidence_is_verified_and_replayed_as_it_is(command):
    result = command("verify", EVIDENCE, "--key", SERVER.public_key)
    assert result.exit_code == 0 and f"up to version {MATCH.game.version}" in result.stdout
    assert command("replay", EVIDENCE).stdout == command("replay", RECORD).stdout
    assert command("verify", EVIDENCE | {"record": None}).exit_code == 0


def test_the_key_in_a_file_is_not_taken_for_the_servers(command):
    forged = retimed(RECORD, STRANGER)
    evidence = evidence_of(forged, forged["receipt"])
    assert "Who signed" in command("verify", evidence).stdout.split("Not proved")[1]
    assert command("verify", evidence, "--key", SERVER.public_key).exit_code == 1


def test_evidence_of_two_histories_fails_and_holds_the_earlier_one(command):
    both = EVIDENCE | {"record": REWRITTEN, "earlier_record": RECORD}
    result = command("verify", both, "--json")
    later, earlier = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, later["version"], earlier["result"]) == (1, 10, "verified")
    assert "two histories" in later["reason"] and "restore" in later["reason"]


def test_evidence_can_be_the_receipts_for_another_source(command, tmp_path):
    kept = "--receipt", saved(tmp_path / "kept", EVIDENCE)
    assert command("verify", RECORD, *kept).exit_code == 0
    assert "two histories" in command("verify", REWRITTEN, *kept).stdout


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"key": STRANGER.public_key}, "signed none"),
        ({"receipts": [TENTH | {"version": 9}]}, "does not hold"),
        ({"receipts": [SERVER.sign("other", 10, TENTH["hash"])]}, "another game"),
        ({"record": RECORD | {"game": "other"}}, "another game"),
        ({"record": None, "receipts": [TENTH, OTHER_TENTH]}, "two histories"),
    ],
)
def test_doctored_evidence_fails(command, change, words):
    result = command("verify", EVIDENCE | change)
    assert result.exit_code == 1 and words in result.stdout


def test_a_players_own_key_cannot_frame_the_server(command):
    framed = EVIDENCE | {"receipts": [TENTH, STRANGER.sign("game", 10, OTHER_TENTH["hash"])]}
    assert "may not be the server's" in command("verify", framed).stdout
    named = command("verify", framed, "--key", SERVER.public_key).stdout
    assert "a key that you did not name" in named and "was changed" not in named


def test_a_file_of_receipts_that_contradict_each_other_fails(tmp_path):
    assert run("verify", saved(tmp_path / "kept", TENTH, TENTH)).exit_code == 0
    result = run("verify", saved(tmp_path / "kept", TENTH, OTHER_TENTH))
    assert result.exit_code == 1 and "two histories" in result.stdout


def test_another_history_is_proved_though_it_is_shorter_than_any_kept_receipt(command):
    shorter = retimed(RECORD | {"events": RECORD["events"][:8]}, SERVER)
    result = command("verify", EVIDENCE | {"record": shorter, "earlier_record": RECORD})
    assert result.exit_code == 1 and "two histories" in result.stdout
