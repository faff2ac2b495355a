import pytest

from app.admin.audit import audit_games
from sevens.engine.times import DAY
from tests.support import sql
from tests.support.client import Client, Table
from tests.support.vectors import RECORDS, store_record

OF_GAME = "game_key = (SELECT min(key) FROM games)"
DAMAGE = {
    "an edited row": (
        f"UPDATE events SET at = at + 1 WHERE version = 7 AND {OF_GAME}",
        "version 7",
    ),
    "no last event": (f"DELETE FROM events WHERE version = 7 AND {OF_GAME}", "cut short"),
    "a gap": (f"DELETE FROM events WHERE version = 6 AND {OF_GAME}", "version 6"),
    "no log": (f"DELETE FROM events WHERE {OF_GAME}", "empty"),
    "junk": (f"UPDATE events SET effects = '[' WHERE version = 5 AND {OF_GAME}", "cannot be read"),
    "no open secret": (f"DELETE FROM deal_secrets WHERE deal = 1 AND {OF_GAME}", "deal 1"),
}


def findings(database, repair=False):
    return list(filter(None, audit_games(database, repair)))


@pytest.fixture
def played(api, database):
    table = Table(api, listed=True)
    table.pass_turn(), table.pass_turn()
    sql.disable_triggers(database)
    return table


def test_sound_games_of_every_kind_pass(database, played):
    for name, record in RECORDS.items():
        if name != "cancelled":  # It reveals no secrets to store.
            store_record(database, record)
    played.players[0].new_game()
    played.players[0].post(played.players[0].new_game() + "/cancel")
    assert list(audit_games(database)) == [None] * (len(RECORDS) + 2)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_log_is_found_and_repair_does_not_hide_it(database, played, damage):
    statement, words = DAMAGE[damage]
    sql.run(database, statement)
    before = sql.contents(database)
    (finding,) = findings(database, repair=True)
    assert (finding.game, finding.repaired) == (played.id, False) and words in finding.fault
    assert sql.contents(database) == before


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_game_breaks_no_listing_clock_or_other_game(
    clock, make_app, database, played, damage
):
    sql.run(database, DAMAGE[damage][0])
    sql.run(database, "DELETE FROM snapshots")  # So that a load reaches early damage too.
    restarted = make_app()
    sound = Table(Client(restarted), listed=True)
    host = played.players[0].at(restarted)

    assert host.get(played.path).problem == (500, "internal_error")
    assert [view["id"] for view in host.get("/v1/games").ok["items"]] == [sound.id]
    assert host.get("/v1/me/games").ok["items"] == []
    clock.now += 4 * DAY
    restarted.extensions["sevens"].timeouts.run_due()
    assert sound.events()[-1]["by"] == "clock"


def test_a_finished_game_is_not_reopened_by_a_repair(database):
    store_record(database, RECORDS["everyone passes"])
    sql.disable_triggers(database)
    sql.run(database, "DELETE FROM events WHERE version = 20")
    sql.run(database, "UPDATE games SET head = (SELECT hash FROM events WHERE version = 19)")
    for version in (20, 19):
        sql.run(database, f"UPDATE games SET version = {version}")
        (finding,) = findings(database, repair=True)
        assert "cut short" in finding.fault and not finding.repaired


def test_a_log_that_was_edited_after_it_was_cached_is_not_signed(api, database, played):
    sql.run(database, DAMAGE["an edited row"][0])
    assert "damaged" in api.get(f"{played.path}/record").json["detail"]


def test_a_wrong_secret_of_a_later_deal_is_found(database, played):
    sql.run(database, "UPDATE deal_secrets SET secret = :secret WHERE deal = 3", secret=bytes(32))
    assert "deal 3" in findings(database)[0].fault


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games SET status = 'finished', turn = NULL",
        "UPDATE games SET due_at = NULL",
        "UPDATE games SET version = 6, head = (SELECT hash FROM events WHERE version = 6)",
        "DELETE FROM members WHERE seat = 2",
    ],
)
def test_repair_rebuilds_a_wrong_listing_from_its_sound_log(database, played, statement):
    log = sql.contents(database)["events"]
    sql.run(database, statement)
    assert [finding.repaired for finding in findings(database)] == [False]
    assert [finding.repaired for finding in findings(database, repair=True)] == [True]
    assert findings(database) == []
    assert sql.contents(database)["events"] == log
    assert played.pass_turn()["version"] == 8
