import pytest

from app.admin.audit import audit_games
from sevens.engine.times import DAY, HOUR, format_time, parse_time
from sevens.records.verifying import verify
from tests.support.client import Client, Table
from tests.support.feed import Reader
from tests.support.stream import open_stream

AWAY = "/v1/me/away"


@pytest.fixture
def go_away(clock):
    return lambda player, days: player.put(AWAY, until=format_time(clock.now + int(days * DAY)))


def deadline_of(table):
    return parse_time(table.view()["deadline"])


def test_a_deadline_in_an_absence_fires_once_a_day_after_it(clock, service, table, go_away):
    player, view = table.on_turn()
    known, reader = player.get(table.path).headers["ETag"], Reader(player, "now")
    until = go_away(player, 10).ok["away_until"]
    seen = player.get(table.path, {"If-None-Match": known}).ok
    assert [seat["away_until"] for seat in seen["seats"] if seat["away_until"]] == [until]
    assert deadline_of(table) == parse_time(until) + DAY
    while clock.now < parse_time(until) + DAY - 6 * HOUR:
        clock.now += 6 * HOUR
        service.timeouts.run_due()
        assert list(audit_games(service.database)) == [None]
    assert table.view()["version"] == view["version"] and reader.types() == ["reminder"]
    assert table.view()["seats"][view["turn"]]["away_until"] is None
    clock.now = deadline_of(table)
    service.timeouts.run_due(), service.timeouts.run_due()
    assert [event["by"] for event in table.events()[view["version"] :]] == ["clock"]
    assert verify(player.get(f"{table.path}/record").ok).result == "verified"


def test_an_absence_changes_neither_quick_games_nor_others_turns(api, table, go_away):
    quick = Table(api, people=1, turn_seconds=86_399)
    before = deadline_of(quick), deadline_of(table)
    assert (
        go_away(quick.players[0], 9).ok and go_away(table.players[table.view()["turn"] - 1], 9).ok
    )
    assert (deadline_of(quick), deadline_of(table)) == before


def test_coming_back_early_returns_days_and_leaves_a_day_to_move(clock, service, table, go_away):
    player, view = table.on_turn()
    assert go_away(player, 20).ok["away_days_left"] == 1
    clock.now += 5 * DAY
    service.timeouts.run_due()
    assert player.delete(AWAY).ok.items() >= {"away_until": None, "away_days_left": 16}.items()
    assert deadline_of(table) == clock.now + DAY
    clock.now += DAY
    assert player.delete(AWAY).ok["away_days_left"] == 16
    service.timeouts.run_due()
    assert table.view()["version"] == view["version"] + 1


def test_a_player_who_comes_back_early_is_still_reminded(clock, service, api, go_away):
    (player,) = Table(api, people=1, turn_seconds=30 * 86_400).players
    reader = Reader(player, "now")
    clock.now += 22 * DAY
    go_away(player, 20)
    clock.now += DAY
    service.timeouts.run_due()
    player.delete(AWAY)
    clock.now += HOUR
    service.timeouts.run_due()
    assert reader.types() == ["reminder"]


def test_there_are_21_days_in_any_365_and_a_repeat_costs_nothing(clock, api, go_away):
    player = api.new_player()
    assert go_away(player, 21.1).problem == go_away(player, -1).problem == (422, "invalid_request")
    assert [go_away(player, days).ok["away_days_left"] for days in (21, 5, 5)] == [0, 16, 16]
    clock.now += 100 * DAY
    for left in (15, 14):
        assert go_away(player, 0.1).ok["away_days_left"] == left
        clock.now += HOUR
        player.delete(AWAY)
    assert "you have 14" in go_away(player, 14.5).json["detail"]
    clock.now += 270 * DAY
    assert player.get("/v1/me").ok["away_days_left"] == 19


@pytest.mark.parametrize(
    "until", ["2099-01-01", "2099-01-01T10:00", 5, "9999-12-31T23:59:59-23:00"]
)
def test_a_time_that_cannot_be_used_is_rejected(api, until):
    assert list(api.new_player().put(AWAY, until=until).json["errors"]) == ["until"]


def test_the_inbox_sorts_by_the_true_deadline(clock, api, go_away):
    slow = Table(api, people=1, turn_seconds=86_400)
    (player,), other = slow.players, api.new_player()
    later = player.new_game(bots=["random"] * 2, turn_seconds=2 * 86_400)
    player.post(f"{later}/join")
    view = other.post(f"{later}/join").ok
    if view["turn"] == 0:
        player.post(f"{later}/pass", version=view["version"])
    go_away(player, 5)
    assert player.get("/v1/me/games?order=deadline").ok["items"][1]["id"] == slow.id


def test_a_stream_on_another_server_gets_the_new_deadline(urls, go_away):
    table = Table(Client(urls[0]), people=1)
    with open_stream(Client(urls[1]), f"{table.path}/stream") as messages:
        next(messages)
        go_away(table.players[0], 9)
        assert next(messages)[2] == table.view() and table.view()["seats"][0]["away_until"]


def test_undoing_an_absence_at_once_is_free_once_a_day_and_gains_no_time(clock, api, go_away):
    table = Table(api, people=1, turn_seconds=86_400)
    player, deadline = table.players[0], deadline_of(table)
    clock.now += 20 * HOUR
    go_away(player, 7)
    clock.now += HOUR // 6
    assert player.delete(AWAY).ok["away_days_left"] == 21 and deadline_of(table) == deadline
    for days_left in (20, 20):
        go_away(player, 7)
        assert player.delete(AWAY).ok["away_days_left"] == days_left
        clock.now += DAY
    go_away(player, 7)
    clock.now += HOUR
    assert player.delete(AWAY).ok["away_days_left"] == 19


def test_undoing_an_absence_never_leaves_a_deadline_in_the_past(clock, api, go_away):
    table = Table(api, people=1, turn_seconds=86_400)
    left_at = clock.now = deadline_of(table) - HOUR // 12
    go_away(table.players[0], 7)
    clock.now += HOUR // 7
    assert table.players[0].delete(AWAY).ok["away_days_left"] == 21
    assert deadline_of(table) == left_at + HOUR
