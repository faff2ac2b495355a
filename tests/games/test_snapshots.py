"""Snapshots make a load quick, and never change a response."""

import random
import zlib
from hashlib import sha256

import pytest
from hypothesis import given, settings

from app.admin.audit import audit_games
from app.games import snapshots
from app.games.snapshots import Snapshot
from tests.engine.test_properties import matches
from tests.support import sql
from tests.support.client import Client, Table
from tests.support.games import random_game

RULES = [
    {"deals": 2},
    {"deals": 1, "seats": 3, "sevens": "held", "tunnel": "two_way", "passes": 0},
    {"deals": 2, "seats": 6, "must_play": True, "passes": None, "ends": "first"},
]


@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(matches)
def test_every_state_comes_back_from_its_snapshot_unchanged(match):
    for game in match.states:
        snapshot = Snapshot(game, match.secrets)
        assert snapshots.decode(snapshots.encode(snapshot)) == snapshot


def test_the_format_changes_only_with_its_number():
    match = random_game(1)
    written = [snapshots.encode(Snapshot(game, match.secrets)) for game in match.states]
    digest = sha256(b"".join(map(zlib.decompress, written))).hexdigest()
    assert (snapshots.FORMAT, digest[:16]) == (1, "5accd5c907a2cb9f")


def stored(database, table):
    of_game = "SELECT snapshots.* FROM snapshots JOIN games ON key = game_key WHERE id = :id"
    return sql.run(database, of_game, id=table.id)[0]._asdict()


def store(database, row):
    sql.run(database, "DELETE FROM snapshots WHERE game_key = :key", key=row["game_key"])
    if row["state"] is not None:
        sql.run(database, "INSERT INTO snapshots VALUES (:game_key, :version, :state)", **row)


def damaged_versions_of(row, foreign, chance):
    state, text = row["state"], zlib.decompress(row["state"])
    at = chance.randrange(2, len(state))
    return [
        row | {"state": state[:at] + bytes([state[at] ^ 0xFF]) + state[at + 1 :]},
        row | {"state": state[:at]},
        row | {"state": zlib.compress(text.replace(b'"format":1', b'"format":2'))},
        row | {"state": zlib.compress(text.replace(b'"turn_began"', b'"other"'))},
        row | {"state": zlib.compress(b"[]")},
        row | {"state": foreign["state"]},
        row | {"version": row["version"] - 1},
    ]


def responses(table, version):
    player = table.players[0]
    paths = ["", "/plan", "/record", f"?at={version // 2}", f"/events?after={version - 3}"]
    got = [player.get(table.path + path) for path in paths]
    got += [player.get("/v1/me/games"), table.spectator.get(table.path)]
    return [(each.status, each.headers.get("ETag"), each.body) for each in got]


@pytest.mark.parametrize("seed", range(len(RULES)))
def test_responses_are_the_same_with_snapshots_present_deleted_or_damaged(
    clock, make_app, database, api, seed
):
    chance, table = random.Random(seed), Table(api, people=2, rules=RULES[seed])
    foreign, uncached = stored(database, Table(api)), table.at(make_app(cached_games=0))
    view = table.view()
    while view["status"] == "playing":
        stop = view["version"] + chance.randrange(1, 40)
        view = table.play_until(lambda view, stop=stop: view["version"] >= stop or view["ended_at"])
        expected, sound = responses(table, view["version"]), stored(database, table)
        assert view["version"] - sound["version"] < (1 if view["ended_at"] else snapshots.INTERVAL)
        damaged = damaged_versions_of(sound, foreign, chance)
        for row in (*chance.sample(damaged, 3), sound | {"state": None}, sound):
            store(database, row)
            assert responses(uncached, view["version"]) == expected


def test_a_game_plays_on_from_a_damaged_snapshot_and_gets_a_new_one(make_app, database, caplog):
    table = Table(Client(make_app(cached_games=0)), people=1, rules={"deals": 1})
    store(database, stored(database, table) | {"state": b"junk"})
    table.finish()
    assert "snapshot" in caplog.text and list(audit_games(database)) == [None]


def test_a_load_reads_the_row_the_snapshot_and_the_later_events_in_one_statement(service, table):
    table.play_until(lambda view: view["version"] == 20)
    service.repository.cache.clear()
    with sql.statements(service.database) as seen:
        loaded = service.repository.get(table.id)
    assert [event.version for event in loaded.recent] == [17, 18, 19, 20]
    assert sum("events" in text or "deal_secrets" in text for text, _ in seen) == 1


def test_an_audit_reports_and_repairs_every_kind_of_damaged_snapshot(database, api, table):
    table.pass_turn()
    foreign, chance = stored(database, Table(api)), random.Random(0)
    for row in damaged_versions_of(stored(database, table), foreign, chance):
        store(database, row)
        found, _ = audit_games(database)
        assert "snapshot is damaged" in found.fault and not found.repaired
        assert next(audit_games(database, repair=True)).repaired
        assert list(audit_games(database)) == [None, None]


def test_repairing_a_snapshot_with_a_wrong_state_also_corrects_running_servers(
    service, database, table
):
    true, row = table.view(0), stored(database, table)
    game, secrets = snapshots.decode(row["state"])
    swapped = game._replace(deal=game.deal._replace(hands=game.deal.hands[::-1]))
    store(database, row | {"state": snapshots.encode(Snapshot(swapped, secrets))})
    service.repository.cache.clear()
    assert table.view(0) != true

    (found,) = audit_games(database, repair=True)

    assert found.repaired and found.fault.endswith("its snapshot has the wrong state")
    assert table.view(0) == true


def test_a_missing_snapshot_is_no_fault_and_a_repair_makes_it(service, database, table):
    sql.run(database, "DELETE FROM snapshots")
    assert list(audit_games(database)) == [None] and not sql.contents(database)["snapshots"]
    assert list(audit_games(database, repair=True)) == [None]
    assert snapshots.decode(stored(database, table)["state"]).game.hash == table.view()["hash"]


def test_damage_before_the_snapshot_is_found_by_records_past_views_and_the_audit(
    service, database, api, table
):
    sql.disable_triggers(database)
    sql.run(database, "UPDATE events SET at = at + 1 WHERE version = 2")
    service.repository.cache.clear()
    assert table.pass_turn()["version"] == 6
    assert api.get(f"{table.path}/record").status == api.get(f"{table.path}?at=5").status == 500
    assert "version 2" in next(audit_games(database)).fault
