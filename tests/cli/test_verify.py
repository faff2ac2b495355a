import json
import subprocess

import pytest

from sevens.engine.actions import Joined
from tests.records.forging import SERVER, STRANGER, record_of, retimed, run, saved
from tests.support.client import Client, Table
from tests.support.games import Match, started
from tests.support.server import SEVENS

MATCH = started(deals=1).finish()
SIGNED = record_of(MATCH, SERVER, p0="愛子")
UNSIGNED = record_of(MATCH)
END = MATCH.game.version
TENTH = MATCH.events[9].hash
KEY = ("--key", SERVER.public_key)


@pytest.fixture
def check(tmp_path):
    """Verifies one record, and gives the exit code and the verdict."""

    def check(record, *options):
        result = run("verify", saved(tmp_path / "record", record), "--json", *options)
        return result.exit_code, json.loads(result.stdout.splitlines()[0])

    return check


def sevens(*arguments, stdin=None):
    return subprocess.run([SEVENS, *arguments], input=stdin, capture_output=True, timeout=60)


def test_a_verdict_is_given_in_words(tmp_path):
    good = run("verify", saved(tmp_path / "good", SIGNED))
    assert f"verified: game game, to version {END}" in good.stdout
    assert "Proved:" in good.stdout and "Not proved:" in good.stdout
    bad = run("verify", saved(tmp_path / "bad", SIGNED | {"events": SIGNED["events"][:9]}))
    assert bad.exit_code == 1 and "version 10: the record is cut short" in bad.stdout


@pytest.mark.parametrize(
    ("record", "code", "words"),
    [
        (SIGNED, 0, None),
        (UNSIGNED, 1, "is not signed"),
        (record_of(MATCH, STRANGER), 1, "signed by another key"),
        (retimed(SIGNED) | {"receipt": SIGNED["receipt"]}, 1, "changed after it was signed"),
        (SIGNED | {"receipt": SERVER.sign("game", 10, TENTH)}, 1, "goes on after its receipt"),
        (SIGNED | {"receipt": SERVER.sign("other", END + 1, TENTH)}, 1, "for another game"),
        (SIGNED | {"receipt": SIGNED["receipt"] | {"signature": "0" * 128}}, 1, "does not hold"),
    ],
)
def test_a_named_key_must_have_signed_the_last_event(check, record, code, words):
    exit_code, verdict = check(record, *KEY)
    assert exit_code == code and (words is None or words in verdict["reason"])


def test_any_of_several_keys_will_do(check):
    assert check(SIGNED, "--key", STRANGER.public_key, "--key", SERVER.public_key.upper())[0] == 0


def test_a_kept_hash_exposes_a_legal_rewrite_and_a_log_cut_short(check):
    kept = ("--receipt", f"10:{TENTH}")
    assert check(UNSIGNED, *kept)[0] == check(retimed(UNSIGNED))[0] == 0
    for record in (retimed(UNSIGNED), UNSIGNED | {"events": UNSIGNED["events"][:9]}):
        code, verdict = check(record, *kept)
        assert (code, verdict["version"]) == (1, 10)


def test_the_earliest_of_several_faults_is_named(check):
    forged = retimed(UNSIGNED)
    forged["events"][20]["hash"] = "wrong"
    assert check(forged)[1]["version"] == 21
    assert check(forged, "--receipt", f"10:{TENTH}")[1]["version"] == 10


def test_a_signed_receipt_proves_that_its_signer_signed_two_histories(check, tmp_path):
    kept = ("--receipt", saved(tmp_path / "kept", SERVER.sign("game", 10, TENTH)))
    assert check(SIGNED, *kept)[0] == 0
    assert "two histories" in check(retimed(SIGNED, SERVER), *kept)[1]["reason"]
    assert "two histories" not in check(retimed(SIGNED, STRANGER), *kept)[1]["reason"]


def test_a_receipt_for_a_game_that_no_source_holds_fails(check, tmp_path):
    kept = saved(tmp_path / "kept", SIGNED["receipt"], SERVER.sign("other", 10, TENTH))
    assert check(SIGNED, "--receipt", kept)[0] == 1


def test_a_bad_receipt_or_key_is_a_usage_error(tmp_path):
    source = saved(tmp_path / "record", SIGNED)
    forged = saved(tmp_path / "kept", SIGNED["receipt"] | {"version": 3})
    for receipt in ("10:abc", f"0:{TENTH}", forged, source, tmp_path / "missing"):
        result = run("verify", source, "--receipt", receipt)
        assert result.exit_code == 2 and "--receipt" in result.stderr
    assert run("verify", source, "--key", "abc").exit_code == 2


def test_success_says_what_was_not_proved(check):
    def doubts(*arguments):
        code, verdict = check(*arguments)
        assert code == 0
        return " ".join(verdict["not_proved"])

    for record in (UNSIGNED, SIGNED):
        assert "only consistent with itself" in doubts(record)
    assert "consistent with itself" not in doubts(SIGNED, *KEY)
    assert "after version 10" in doubts(UNSIGNED, "--receipt", f"10:{TENTH}")
    assert "no player added entropy" in doubts(SIGNED) and "open" not in doubts(SIGNED)
    match = Match()
    for seat in range(4):
        match.do(Joined(seat, f"p{seat}", None, "dice" if seat == 2 else ""))
    for words in ("Deal 1 is open", "not over", "entropy (from seat 2)"):
        assert words in doubts(record_of(match))


@pytest.mark.parametrize(
    ("record", "result"),
    [
        ([], "unreadable"),
        ({"signature": ""}, "unreadable"),
        (SIGNED | {"format": "sevens-record/2"}, "unsupported"),
        (json.loads(json.dumps(SIGNED).replace("sevens/1", "sevens/9")), "unsupported"),
    ],
)
def test_what_cannot_be_judged_is_not_called_forged(check, record, result):
    code, verdict = check(record)
    assert (code, verdict["result"]) == (2, result)


@pytest.mark.parametrize(
    "content",
    [b"", b"\n\n", b"{", b"\x80\x81", b"[" * 100_000, b"9" * 5000],
    ids=["empty", "blank", "cut short", "binary", "deep", "huge number"],
)
def test_a_file_that_is_not_json_is_unreadable(tmp_path, content):
    (tmp_path / "record").write_bytes(content)
    for source in (tmp_path / "record", tmp_path / "missing", tmp_path):
        result = run("verify", source)
        assert result.exit_code == 2 and "unreadable" in result.stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_how_a_record_was_saved_does_not_matter(tmp_path, encoding, indent):
    text = json.dumps(SIGNED, indent=indent, sort_keys=True, ensure_ascii=False)
    (tmp_path / "record").write_text(f"\n{text}\n\n", encoding, newline="\r\n")
    assert run("verify", tmp_path / "record", *KEY).exit_code == 0


def test_each_line_gets_a_verdict_and_a_failure_decides_the_exit_code(tmp_path):
    source = saved(tmp_path / "records", SIGNED, "junk", SIGNED | {"game": "other"}, UNSIGNED)
    result = run("verify", source, "--json")
    verdicts = [json.loads(line) for line in result.stdout.splitlines()]
    assert [v["result"] for v in verdicts] == ["verified", "unreadable", "failed", "verified"]
    assert result.exit_code == 1 and verdicts[2]["source"].endswith("line 3")


def test_control_characters_never_reach_the_terminal(tmp_path):
    source = saved(tmp_path / "record", SIGNED | {"game": "\x1b[2J\x9b\r\ud800"})
    assert r"\x1b[2J\x9b\r\ud800" in run("verify", source).stdout
    assert run("verify", source, "--json").stdout.strip().isprintable()


def test_a_dash_reads_standard_input():
    assert sevens("verify", "-", stdin=json.dumps(SIGNED).encode("utf-16")).returncode == 0


def test_a_record_is_read_from_its_url_and_checked_against_saved_receipts(server, tmp_path):
    table = Table(Client(server.url))
    receipts = table.spectator.get(f"{table.path}/receipt").body
    table.move()
    latest = table.spectator.get(f"{table.path}/receipt")
    (tmp_path / "kept").write_bytes(receipts + latest.body)
    urls = [f"{server.url}{path}/record" for path in (table.path, "/v1/games/missing")]
    options = ["--json", "--key", latest.json["key"], "--receipt", tmp_path / "kept"]
    result = sevens("verify", *urls, *options)
    assert result.stdout, result.stderr
    found, missing = map(json.loads, result.stdout.splitlines())
    assert found["result"] == "verified" and "404" in missing["reason"]
    assert result.returncode == 2


def test_several_results_are_counted_on_the_last_line(tmp_path):
    good, bad = saved(tmp_path / "good", SIGNED), saved(tmp_path / "bad", SIGNED | {"game": "x"})
    assert run("verify", good, bad, good).stdout.endswith("\nIn all: 2 verified, 1 failed.\n")
    assert "In all" not in run("verify", good).stdout
