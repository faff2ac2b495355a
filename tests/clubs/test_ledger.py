import json
from copy import deepcopy

import pytest
from sqlalchemy.exc import DBAPIError

from app.clubs import ledger as serving
from sevens.records.receipts import Signer
from sevens.seasons.ledger import digest_of, signed_head, with_hash
from tests.support import sql
from tests.support.clubs import Club
from tests.support.server import sevens


@pytest.fixture
def club(api):
    """It has four results. The second is struck and the third void, and one game is open."""
    club = Club(api, 3)
    club.tables = [club.play_to_win(*club.members[number % 2 :]) for number in range(3)]
    club.tables.append(club.finish(club.seat(club.start_round()[0])))
    club.begin(*club.members)
    assert club.organiser.put(f"{club.path}/strikes/{club.tables[1].id}").ok["is_struck"]
    api.target.extensions["sevens"].remedies.set_void(club.tables[2].id, True, "A reason")
    return club


@pytest.fixture
def verify(tmp_path):
    def run(records, ledger, *options, earlier=None):
        files = {"export": records, "ledger": [ledger], "earlier": [earlier]}
        for name, documents in files.items():
            (tmp_path / name).write_text("\n".join(map(json.dumps, documents)))
        options += ("--earlier", tmp_path / "earlier") if earlier else ()
        done = sevens("", "verify", tmp_path / "export", "--ledger", tmp_path / "ledger", *options)
        return done.returncode, done.stdout.decode()

    return run


def exported(url, club):
    return list(map(json.loads, sevens(url, "export", "--club", club.id).stdout.splitlines()))


def rechained(ledger, entries, signer):
    """What an operator could make of it, with the server's key."""
    chain, last = [], ledger["head"]["club"]
    for number, entry in enumerate(entries, start=1):
        chain.append(with_hash(entry | {"number": number}, last))
        last = chain[-1]["hash"]
    facts = {name: ledger["head"][name] for name in ("club", "club_format", "at")}
    return ledger | {
        "items": chain,
        "head": signed_head(signer, **facts, length=len(chain), hash=last),
    }


def test_an_export_and_the_ledger_give_the_servers_standings(api, empty_url, club, verify):
    response = api.get(f"{club.path}/ledger")
    ledger = response.ok
    assert [entry["type"] for entry in ledger["items"]] == ["result"] * 4 + ["strike", "void"]
    assert not any(table.id in response.body.decode() for table in club.tables)
    key = api.get("/v1/keys").ok["items"][0]["key"]
    status, printed = verify(exported(empty_url, club)[::-1], ledger, "--json", "--key", key)
    served = api.get(f"{club.path}/standings").ok
    assert (status, json.loads(printed.splitlines()[-1])["standings"]) == (0, served["items"])
    assert served["struck_games"] == 1 and {row["games"] for row in served["items"]} == {2}

    for _ in range(2):
        assert not club.organiser.delete(f"{club.path}/strikes/{club.tables[1].id}").ok["is_struck"]
    later = api.get(f"{club.path}/ledger").ok
    status, printed = verify(exported(empty_url, club), later, earlier=ledger)
    assert status == 0 and "extends the earlier ledger of 6" in printed and "Member 2" in printed
    assert later["head"]["length"] == 7 and {row["games"] for row in club.standings()} == {2, 3}


def test_dropping_changing_or_reordering_any_result_is_caught(
    api, service, empty_url, club, verify
):
    ledger, records = api.get(f"{club.path}/ledger").ok, exported(empty_url, club)
    entries, signer = ledger["items"], service.signing.signer()
    for number in range(4):
        dropped, changed, moved = (deepcopy(entries) for _ in range(3))
        del dropped[number]
        changed[number]["penalties"][0] += 1
        moved[number : number + 2] = moved[number + 1], moved[number]
        others = [each for each in records if digest_of(each["game"]) != entries[number]["game"]]
        assert "no record holds" in verify(others, ledger)[1]
        for forged, export in ((dropped, others), (changed, records), (moved, records)):
            assert verify(export, ledger | {"items": forged})[0] == 1
            assert verify(export, rechained(ledger, forged, signer), earlier=ledger)[0] == 1
        assert "is not in the ledger" in verify(records, rechained(ledger, dropped, signer))[1]
        assert "differs from entry" in verify(records, rechained(ledger, changed, signer))[1]
    unstruck = [record | {"is_struck": False} for record in records]
    assert "another void or strike" in verify(unstruck, ledger)[1]
    stranger = rechained(ledger, entries, Signer(bytes(32)))
    assert "another key" in verify(records, stranger, "--key", signer.public_key)[1]
    for junk in (
        [],
        ledger | {"head": {}},
        ledger | {"items": [1]},
        rechained(ledger, [{}], signer),
    ):
        assert verify(records, junk)[0] == 1


@pytest.mark.parametrize(
    "damage",
    [
        ["DELETE FROM club_games WHERE game_key = 1", "DELETE FROM members WHERE game_key = 1"],
        ["DELETE FROM ledger WHERE number = 1", "DELETE FROM club_games WHERE game_key = 1"],
        ["DELETE FROM ledger WHERE number = 6"],
        ["UPDATE ledger SET entry = 'torn' WHERE number = 2"],
        ["UPDATE club_games SET is_struck = false"],
        ["DELETE FROM voids"],
        ["DELETE FROM ledger_heads"],
    ],
)
def test_a_repair_never_hides_a_gap(database, empty_url, club, damage):
    with pytest.raises(DBAPIError, match="append-only"):
        sql.run(database, "DELETE FROM ledger")
    before = club.standings()
    sql.disable_triggers(database)
    for statement in damage:
        sql.run(database, statement)
    for _ in range(2):
        audit = sevens(empty_url, "audit", "--repair")
        assert audit.returncode == 1 and b"its ledger does not hold" in audit.stdout
    assert "ledger" in damage[0] or club.standings() == before


def test_only_a_finished_game_of_the_club_can_be_struck(api, club):
    for game, problem in [
        (club.begin(club.organiser).id, (409, "game_not_finished")),
        (Club(api, 1).start_round()[0]["id"], (404, "not_found")),
    ]:
        assert club.organiser.put(f"{club.path}/strikes/{game}").problem == problem


def test_a_long_ledger_comes_in_pages_of_which_one_alone_proves_nothing(
    api, empty_url, club, verify, monkeypatch, tmp_path
):
    monkeypatch.setattr(serving, "PAGE_SIZE", 4)
    first = api.get(f"{club.path}/ledger")
    second = api.get(f"{club.path}/ledger?after={first.ok['next']}")
    assert second.ok["next"] is None and verify(exported(empty_url, club), first.ok)[0] == 1
    (tmp_path / "pages").write_bytes(first.body + second.body)
    assert sevens("", "verify", tmp_path / "export", "--ledger", tmp_path / "pages").returncode == 0
