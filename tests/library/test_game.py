import copy
import json
import pickle
import subprocess
import sys

import duckdb
import pytest

import sevens
from sevens.records.verifying import verify
from tests.support.client import Table


def finished(game):
    while not game.is_over:
        game.push(game.legal_moves[0])
    return game


@pytest.mark.parametrize("rules", sevens.NAMED_SETS.values())
def test_a_game_repeats_by_its_seed_verifies_and_can_be_taken_back(rules):
    game, before = sevens.Game(7, seats=5, **rules), []
    while not game.is_over:
        before.append((str(game), game.view(), game.legal_moves[0]))
        game.push(game.legal_moves[0])
    assert game.record() == finished(sevens.Game(7, seats=5, **rules)).record()
    assert verify(game.record()).result == "verified"
    assert game.places == [seat["place"] for seat in game.view()["seats"]]
    assert game.penalties == [seat["penalty"] for seat in game.view(0)["seats"]]
    for number, (printed, view, move) in enumerate(reversed(before)):
        assert (game.pop(), str(game)) == (move, printed)
        assert number % 20 or game.view() == view
    with pytest.raises(IndexError, match="No move"):
        game.pop()


def test_copies_and_what_a_game_returns_share_nothing_with_it():
    game = sevens.Game(1)
    before = json.dumps([game.view(), game.events(), game.record()])
    for twin in (game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert finished(twin).view()["status"] == "finished"
    game.view()["rules"].clear(), game.events()[0].clear(), game.record()["events"][0].clear()
    assert json.dumps([game.view(), game.events(), game.record()]) == before


def test_mistakes_name_their_cause():
    game = sevens.Game(1)
    for move in ("7S", "nonsense", 3, ["8S"]):
        with pytest.raises(ValueError, match="not legal"):
            game.push(move)
    game.push(game.legal_moves[0].lower())
    for rules in ({"seats": 11}, {"tunnel": True}, {"passes": None}, {"deals": "1"}, {"seat": 4}):
        with pytest.raises(ValueError, match="rules are not valid"):
            sevens.Game(**rules)


def test_the_library_loads_nothing_of_the_server():
    script = (
        "import sys; from sevens import *; from sevens import rl; rl.env(bots=['expert']);"
        "print({'app', 'flask', 'gevent', 'sqlalchemy'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_records_give_a_row_for_each_decision_of_the_deals_that_have_ended(api, tmp_path):
    table, offline = Table(api, people=1), sevens.Game(2, deals=1, **sevens.NAMED_SETS["fan-tan"])
    table.play_until(lambda view: view["deal"] == 2), table.move()
    record, receipt = (api.get(f"{table.path}/{part}").ok for part in ("record", "receipt"))
    hands = []
    while not offline.is_over:
        hands.append(offline.hands)
        offline.push(offline.legal_moves[0])
    evidence = {"format": "sevens-evidence/1", "game": table.id, "key": "", "receipts": []}
    documents = receipt, evidence | {"record": record}, offline.record()
    (file := tmp_path / "export").write_text("\r\n".join(map(json.dumps, documents)), "utf-16")

    rows = list(sevens.read_records(file))
    online, own = rows[: -len(hands)], rows[-len(hands) :]
    assert [row["hands"] for row in own] == hands and all(r["card"] in r["hand"] for r in own)
    assert {(row["deal"], row["place"]) for row in online} == {(1, None)}
    assert {(row["name"], row["bot"]) for row in online} == {("Player 0", None), (None, "random")}
    query = "SELECT max(len(r.hand)) FROM (SELECT unnest(?) AS r)"
    assert duckdb.execute(query, [own]).fetchone() == (13,)

    record["events"][9]["seat"] ^= 1
    file.write_text(json.dumps(record))
    for source, cause in ((file, "version 10"), (tmp_path / "nothing", "cannot be read")):
        with pytest.raises(ValueError, match=cause):
            list(sevens.read_records(source))
