"""The commands run in this process, against the database of a server that has the games cached."""

import json
import logging
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.admin.audit import audit_games
from app.clubs import standings
from app.clubs.audit import audit_clubs
from app.games.transaction import GameTransaction
from sevens.engine.times import DAY, MINUTE, format_time
from sevens.records.verifying import verify
from tests.records.forging import run
from tests.support import sql
from tests.support.client import Client, Table
from tests.support.clubs import Club
from tests.support.feed import Reader
from tests.support.server import eventually, sevens
from tests.support.stream import open_stream


@pytest.fixture
def operator(monkeypatch, empty_url, clock):
    monkeypatch.setenv("DATABASE_URL", empty_url)
    monkeypatch.setattr("app.common.clock.take_from", lambda database: None)
    return run


def void(operator, table, reason="Collusion"):
    assert operator("game", "void", table.id, "--reason", reason).exit_code == 0


def career(player):
    return player.get(f"/v1/players/{player.id}").ok


def test_a_new_token_is_all_that_is_printed_and_is_never_shown_again(operator, service, api):
    lost = api.new_player()
    result = operator("player", "token", f" {lost.id.upper()} ", "--reason", "Lost phone")
    found = Client(api.target, result.stdout.removesuffix("\n"))
    assert found.get("/v1/me").ok["id"] == lost.get("/v1/me").ok["id"]
    shown = operator("player", "show", lost.id).stdout
    assert "token: Lost phone" in shown and found.token not in shown
    only = Client(
        api.target, operator("player", "token", lost.id, "--revoke-others").stdout.strip()
    )
    service.tokens.distrust(lost.id)
    assert [each.get("/v1/me").status for each in (lost, found, only)] == [401, 401, 200]


def test_a_rename_is_cleaned_as_the_apis_and_reaches_open_games(operator, table):
    player = table.players[1]
    assert operator("player", "rename", player.id, " Zoe\u0308 ").exit_code == 0
    assert table.view()["seats"][1]["player"]["name"] == "Zoë"
    rejected = operator("player", "rename", player.id, "\x1b[2J")
    assert rejected.exit_code == 2 and "control character" in rejected.stderr


def test_a_ban_stops_tokens_and_codes_and_leaves_the_game_to_the_clock(
    operator, service, clock, api, table
):
    player, view = table.on_turn()
    code = player.post("/v1/me/codes").ok["code"]
    assert operator("player", "ban", player.id, "--reason", "Spam").exit_code == 0
    service.tokens.distrust(player.id)
    rejected = player.get(table.path)
    assert (rejected.problem, rejected.json["reason"]) == ((401, "unauthorized"), "banned")
    assert api.post("/v1/tokens", code=code).status == 422
    assert "Unban first" in operator("player", "token", player.id).stderr
    assert table.view()["version"] == view["version"]
    clock.now += 4 * DAY
    service.timeouts.run_due()
    assert [(each["type"], each["by"]) for each in table.events()[5:]] == [("passed", "clock")]
    assert operator("player", "unban", player.id).exit_code == 0 and player.get(table.path).ok
    shown = operator("player", "show", player.id).stdout.splitlines()
    assert shown[-2:] == [
        f"Remedy: {format_time(clock.now - 4 * DAY)} ban: Spam",
        f"Remedy: {format_time(clock.now)} unban: no reason given",
    ]


def test_a_round_leaves_a_banned_member_out(operator, api):
    club = Club(api, 3)
    operator("player", "ban", club.members[2].id)
    assert club.members[2].id not in str(club.start_round())


def test_a_ban_and_a_void_reach_other_servers_and_their_streams(two_servers, urls):
    table, url = Table(Client(urls[0])), two_servers[0].database_url
    player = table.players[0].at(urls[1])
    with open_stream(player, f"{table.path}/stream") as messages, ThreadPoolExecutor() as pool:
        poll = pool.submit(player.get, f"{table.path}?after=99&wait=60")
        assert next(messages)[2]["void"] is None
        assert sevens(url, "game", "void", table.id, "--reason", "Test").returncode == 0
        assert next(messages)[2]["void"]["reason"] == "Test"
        assert sevens(url, "player", "ban", player.id).returncode == 0
        assert list(messages) == [] and poll.result().json["reason"] == "banned"
    for server in urls:
        eventually(lambda server=server: player.at(server).get("/v1/me").status == 401)


@pytest.mark.parametrize("arguments", ["player ban", "player show", "game show", "game unvoid"])
def test_an_unknown_id_is_named_and_nothing_is_recorded(operator, database, arguments):
    assert "Not an id" in operator(*arguments.split(), "Aiko").stderr
    result = operator(*arguments.split(), "a" * 24)
    assert result.exit_code == 1 and "There is no such" in result.stderr
    assert sql.contents(database)["remedies"] == []


def test_a_void_game_is_shown_told_played_out_verified_and_not_counted(operator, clock, api):
    table = Table(api, people=2, rules={"deals": 1})
    player, before = table.players[0], table.view()
    known, reader = player.get(table.path).headers["ETag"], Reader(table.players[1], "now")
    assert operator("game", "void", table.id).exit_code == 2
    void(operator, table), void(operator, table)
    ruling = {"reason": "Collusion", "at": format_time(clock.now)}
    assert player.get(table.path, {"If-None-Match": known}).ok["void"] == ruling
    assert table.view() == before | {"void": ruling} and reader.types() == ["voided"]
    assert table.finish()["void"] == ruling and career(player)["games"] == 0
    assert verify(api.get(f"{table.path}/record").ok).result == "verified"
    assert operator("game", "unvoid", table.id, "--reason", "Mistake").exit_code == 0
    assert table.view()["void"] is None and career(player)["games"] == 1
    shown = operator("game", "show", table.id).stdout
    assert shown.count(" void: Collusion") == shown.count(" unvoid: Mistake") == 1


def test_standings_follow_a_void_and_its_undoing_past_any_checkpoint(
    operator, monkeypatch, clock, database, api
):
    monkeypatch.setattr(standings, "SAVED_EVERY", 1)
    club, tables = Club(api, 2), []

    def games():
        clock.now += MINUTE
        return club.standings()[0]["games"]

    for _ in range(3):
        tables.append(club.play_quickly(*club.members))
        assert games() == len(tables)
    whole = club.standings()
    void(operator, tables[0])
    assert games() == 2
    assert operator("game", "unvoid", tables[0].id).exit_code == 0 and club.standings() == whole
    unfinished = club.begin(*club.members)
    void(operator, unfinished)
    for member in club.members:
        member.post(f"{unfinished.path}/resign")
    assert games() == 3
    assert list(audit_clubs(database, repair=False)) == [] and not any(audit_games(database))


def test_a_void_that_races_a_move_loses_neither(operator, monkeypatch, table):
    (player, view), append, moves = table.on_turn(), GameTransaction.append, []

    def lose_once(self, changes, **options):
        return append(self, changes, **options) if moves else moves.append(1) or []

    with monkeypatch.context() as patch:
        patch.setattr(GameTransaction, "append", lose_once)
        void(operator, table)
    # The server decides this move from the state that it cached before the void.
    assert player.post(f"{table.path}/pass", version=view["version"]).ok["void"]
    assert operator("game", "show", table.id).stdout.count("Remedy") == 1


def test_after_a_restore_every_open_game_is_voided_and_a_damaged_one_is_named(
    operator, database, api
):
    damaged, playing, earlier, ended = (Table(api, people=1) for _ in range(4))
    waiting = api.new_player().new_game()
    ended.players[0].post(f"{ended.path}/resign")
    void(operator, earlier)
    sql.disable_triggers(database)
    sql.run(database, "DELETE FROM events WHERE version = 3 AND game_key = 1")
    sql.run(database, "DELETE FROM snapshots WHERE game_key = 1")
    result = operator("game", "void", "--in-play")
    assert result.exit_code == 1 and damaged.id in result.stderr
    rulings = [
        api.get(path).ok["void"] for path in (playing.path, waiting, earlier.path, ended.path)
    ]
    assert ["restored" in each["reason"] for each in rulings[:3]] == [True, True, False]
    assert rulings[3] is None


def test_erasing_a_player_removes_what_the_operator_wrote_of_them(operator, database, api):
    player = api.new_player()
    operator("player", "rename", player.id, "Bo", "--reason", "Was called Aiko Sato")
    assert player.delete("/v1/me").status == 204
    assert "Sato" not in str(sql.contents(database))
    assert "no such player" in operator("player", "token", player.id).stderr


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
def test_voids_bans_and_their_reasons_are_copied(operator, empty_url, postgres_url, table):
    void(operator, table)
    operator("player", "ban", table.players[0].id, "--reason", "Spam")
    assert sevens(empty_url, "copy", empty_url, postgres_url).returncode == 0
    shown = sevens(postgres_url, "player", "show", table.players[0].id).stdout
    assert b"Banned: yes" in shown and b"ban: Spam" in shown
    assert json.loads(sevens(postgres_url, "export").stdout)["void"]["reason"] == "Collusion"


def test_each_timeout_leaves_a_log_line(caplog, clock, service, api):
    table = Table(api, people=1, turn_seconds=60)
    with caplog.at_level(logging.INFO, "app"):
        for _ in range(2):
            clock.now += MINUTE + 2000
            service.timeouts.run_due()
    lines = [record.fields for record in caplog.records if record.message == "timeout"]
    by_clock = [event for event in table.events() if event.get("by") == "clock"]
    assert [event["type"] for event in by_clock] == ["passed", "resigned"]
    assert lines == [
        {"game": table.id, "version": event["version"], "type": event["type"], "seat": 0}
        | {"player": table.players[0].id, "waited_seconds": 62}
        for event in by_clock
    ]
