import random
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import pytest

from app.common.paging import cursor_at
from app.games.choices import play_out
from app.notices import feed
from app.notices.store import feeds
from sevens.engine.actions import Cancelled
from sevens.engine.times import DAY, HOUR, parse_time
from tests.support import sql
from tests.support.client import Client, Table
from tests.support.feed import FEED, Reader
from tests.support.webhooks import WEBHOOK, deliver_due


def cancel_a_game(player):
    """Causes one notice, and gives its game's id."""
    game = player.new_game()
    player.post(f"{game}/join")
    return player.post(f"{game}/cancel").ok["id"]


def games_in(notices):
    return [notice["data"]["game"] for notice in notices]


def test_a_player_hears_of_a_whole_game_and_of_no_card(clock, service, api):
    table = Table(api, people=1, rules={"passes": 9})
    reader = Reader(table.players[0])
    started, turn = reader.read()
    view = table.view()
    data = {"game": table.id, "version": view["version"], "status": "playing"}
    assert turn.keys() == {"id", "type", "timestamp", "data"} and started["id"] != turn["id"]
    assert (started["type"], turn["type"]) == ("game_started", "your_turn")
    assert turn["data"] == data | {"player": table.players[0].id}
    assert reader.read() == []
    for wait, expected in [
        (54 * HOUR - 1, []),
        (1, ["reminder"]),
        (HOUR, []),
        (17 * HOUR, ["timed_out", "your_turn"]),
        (3 * DAY, ["resigned", "game_ended"]),
    ]:
        clock.now += wait
        service.timeouts.run_due()
        assert reader.types() == expected


def test_a_turn_is_told_once_whatever_else_happens_during_it(clock, service, table):
    player, view = table.on_turn()
    reader = Reader(player)
    assert reader.types() == ["game_started", "your_turn"]
    clock.now = parse_time(view["deadline"]) - HOUR
    for change in (
        lambda: table.players[view["turn"] - 1].post(f"{table.path}/resign"),
        lambda: player.put(f"{table.path}/plan", deal=1, cards=["KS"]),
    ):
        assert change().ok
        service.timeouts.run_due()
    assert reader.types() == ["reminder"]


@pytest.mark.parametrize(("seconds", "told"), [(3599, []), (3600, ["reminder"])])
def test_only_turns_of_an_hour_or_more_have_a_reminder(clock, service, api, seconds, told):
    reader = Reader(Table(api, people=1, turn_seconds=seconds).players[0], "now")
    clock.now += HOUR - 60_000
    service.timeouts.run_due()
    assert reader.types() == told


def test_a_removed_guest_is_told_and_one_who_leaves_is_not(api):
    host, guest = api.new_player(), api.new_player()
    game, reader = host.new_game(), Reader(guest)
    guest.post(f"{game}/join"), guest.post(f"{game}/leave"), guest.post(f"{game}/join")
    host.delete(f"{game}/seats/0")
    assert reader.types() == ["unseated"] and Reader(host).types() == []


def test_pages_run_oldest_first_and_a_cursor_can_be_used_again(clock, api):
    player, games = api.new_player(), []
    for _ in range(2):
        clock.now += 1
        playing = player.post(player.new_game(bots=["steady"] * 3) + "/join").ok["id"]
        clock.now += 1
        games += [playing, playing, cancel_a_game(player)]
    reader = Reader(player)
    first, cursor = reader.read("limit=4"), reader.cursor
    rest = reader.read()
    assert games_in(first + rest) == games and Reader(player, cursor).read() == rest
    assert Reader(player, "now").cursor == reader.cursor


def test_a_webhook_gets_the_feeds_own_notices_but_only_the_types_it_named(service, api, receiver):
    player = api.new_player()
    secret = player.put(WEBHOOK, url=receiver.url).ok["secret"]
    for types, expected in [
        ({}, ["your_turn"]),
        ({"types": ["game_started", "your_turn"]}, ["game_started", "your_turn"]),
    ]:
        assert player.put(WEBHOOK, url=receiver.url, **types).ok["secret"] == secret
        reader = Reader(player, "now")
        receiver.requests.clear()
        player.post(player.new_game(bots=["steady"] * 3) + "/join")
        deliver_due(service)
        sent = sorted(receiver.notices(), key=lambda notice: notice["type"])
        assert sent == [notice for notice in reader.read() if notice["type"] in expected]
        assert [notice["type"] for notice in sent] == player.get(WEBHOOK).ok["types"][: len(sent)]


def test_a_cursor_that_is_not_this_players_is_rejected(api):
    foreign = Reader(api.new_player(), "now").cursor
    for cursor in (foreign, "", "12", "%00"):
        assert list(api.new_player().get(f"{FEED}?after={cursor}").json["errors"]) == ["after"]


def test_the_highest_position_that_a_cursor_can_hold_has_expired(api):
    player = api.new_player()
    cursor = cursor_at(f"notices of {player.id}", 2**63 - 1)
    assert Reader(player, cursor).ask().problem == (410, "cursor_expired") and "=" not in cursor


def test_a_turn_that_waits_for_over_30_days_is_not_told_again(clock, service, api):
    reader = Reader(Table(api, people=1).players[0], "now")
    clock.now += 31 * DAY
    service.feed.prune()
    assert reader.read() == []


@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
def test_an_earlier_transaction_that_commits_later_is_not_missed(service, api):
    player = api.new_player()
    reader, slow = Reader(player, "now"), player.post(player.new_game() + "/join").ok["id"]
    change = play_out(service.repository.get(slow), Cancelled("host"))
    with service.repository.transaction() as transaction:
        transaction.append([change])
        quick = cancel_a_game(player)
        assert games_in(reader.read()) == [quick]
    assert games_in(reader.read()) == [slow]


def test_old_notices_are_pruned_and_only_cursors_that_missed_one_expire(clock, service, api):
    player, absent = api.new_player(), api.new_player()
    behind, never_back = Reader(player, "now"), Reader(absent, "now")
    cancel_a_game(player), cancel_a_game(absent)
    caught_up = Reader(player, "now")
    clock.now += 1
    kept = cancel_a_game(player)
    clock.now += 30 * DAY - 1
    service.feed.prune()
    assert behind.ask().problem == never_back.ask().problem == (410, "cursor_expired")
    assert games_in(caught_up.read()) == games_in(Reader(player).read()) == [kept]
    assert len(sql.contents(service.database)["notices"]) == 1 and Reader(absent).read() == []


def test_a_cursor_that_a_restore_undid_expires_though_the_feed_has_grown_again(database, api):
    player = api.new_player()
    cancel_a_game(player)
    before, backup = Reader(player, "now"), sql.contents(database)
    cancel_a_game(player)
    after = Reader(player, "now")
    sql.restore(database, backup)
    new = [cancel_a_game(player) for _ in range(3)]
    assert games_in(before.read()) == new
    assert after.ask().problem == (410, "cursor_expired")


def test_a_long_backlog_is_read_pruned_and_erased_in_parts(clock, service, api, monkeypatch):
    monkeypatch.setattr(feed, "_BATCH", 2)
    players, games = [api.new_player() for _ in range(3)], []
    for player in players * 5:
        clock.now += 1
        games.append(cancel_a_game(player))
    reader = Reader(players[0])
    assert games_in(reader.read() + reader.read() + reader.read()) == games[::3]
    assert Reader(players[1], "now").read() == []
    service.feed.empty(players[2].id)
    assert len(sql.contents(service.database)["notices"]) == 10
    clock.now += 30 * DAY
    service.feed.prune()
    assert sql.contents(service.database)["notices"] == []


def add_unread_notices(database, player, count, at):
    sql.run(
        database,
        f"""WITH RECURSIVE numbers (n) AS
            (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})
        INSERT INTO notices (id, player_id, type, at, game_id, version, status, written_at)
        SELECT '{player.id}' || n, '{player.id}', 'voided', {at - count} + n, :game, n, 'finished',
            {at - count} + n
        FROM numbers""",
        game=player.new_game().rpartition("/")[2],
    )


def test_no_request_works_through_a_backlog_that_the_job_has_seen(clock, service, database, api):
    statements = []
    for count in (500, 5000):
        player = api.new_player()
        add_unread_notices(database, player, count, clock.now)
        service.feed.number_backlogs()
        with sql.statements(service.database) as seen:
            newest, oldest = Reader(player, "now"), Reader(player).read("limit=3")
        statements.append([text for text, _ in seen if "FROM tokens" not in text])
        assert [notice["data"]["version"] for notice in oldest] == [1, 2, 3]
        assert [cancel_a_game(player)] == games_in(newest.read())
    assert statements[0] == statements[1] != []
    assert not any(text.startswith("UPDATE") for text in statements[1])


@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
def test_a_read_scans_no_table_when_the_statistics_are_stale(clock, service, api):
    database, player = service.database, api.new_player()
    add_unread_notices(database, player, 5000, clock.now)
    sql.run(database, "ANALYZE")
    service.feed.number_backlogs()
    with sql.statements(database) as seen:
        Reader(player, "now")
    with database.connect() as connection:
        plans = [connection.exec_driver_sql(f"EXPLAIN {text}", given).all() for text, given in seen]
    assert "notices_by_player" in str(plans) and "Seq Scan on notices" not in str(plans)


def test_the_job_leaves_short_backlogs_to_their_readers(clock, service, database, api):
    add_unread_notices(database, api.new_player(), 200, clock.now)
    with sql.statements(service.database, with_commits=True) as seen:
        service.feed.number_backlogs()
    assert len(seen) == 1


def test_an_erased_player_keeps_no_notice_and_gets_no_more(database, api):
    table = Table(api, people=2)
    Reader(table.players[0], "now")
    table.players[0].delete("/v1/me")
    table.finish()
    stored = sql.contents(database)
    assert {row.player_id for row in stored["notices"]} == {table.players[1].id}
    assert stored["feeds"] == []


def test_the_sweep_finds_each_kind_of_news_and_nothing_else(database, api):
    players = [api.new_player() for _ in range(4)]
    for player in players:
        Reader(player, "now")
    quiet, told, read_elsewhere, on_turn = players
    cancel_a_game(told), cancel_a_game(read_elsewhere)
    Reader(read_elsewhere, "now")
    on_turn.post(on_turn.new_game(bots=["steady"] * 3) + "/join")
    sql.run(database, "DELETE FROM notices WHERE type = 'game_started'")
    with database.connect() as connection:
        ready = feeds.with_news(connection, {(player.id, 0) for player in players})
    assert {player.id for player in players} - {player for player, _ in ready} == {quiet.id}


def test_a_wait_sleeps_through_a_pending_turn_and_wakes_on_another_server(urls):
    host, guest = (Client(urls[0]).new_player() for _ in range(2))
    guest.post(guest.new_game(bots=["steady"] * 3) + "/join")
    game = host.new_game()
    guest.post(f"{game}/join")
    reader = Reader(guest.at(urls[1]), "now")
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(reader.read, "wait=60")
        time.sleep(0.5)
        assert not waiting.done()
        host.delete(f"{game}/seats/0")
        assert [notice["type"] for notice in waiting.result(30)] == ["unseated"]


@pytest.mark.slow
def test_a_reader_who_switches_servers_gets_everything_once_from_30_games(urls):
    """Games move only when the feed says so, so a turn that it missed would stop one."""
    player = Client(urls[0]).new_player()
    heard, cursor, servers = [], None, cycle(urls)

    def begin():
        own = player.at(random.choice(urls))
        return own.post(own.new_game(bots=["random"] * 3, rules={"deals": 1}) + "/join").ok["id"]

    def move(data):
        own, path = player.at(random.choice(urls)), f"/v1/games/{data['game']}"
        card = own.get(path).ok["you"]["playable"][:1]
        body = {"version": data["version"]} | ({"card": card[0]} if card else {})
        assert own.post(f"{path}/{'play' if card else 'pass'}", **body).ok

    with ThreadPoolExecutor(10) as pool:
        begun, moves = [pool.submit(begin) for _ in range(30)], []
        while sum(notice["type"] == "game_ended" for notice in heard) < 30:
            restarted = Reader(player.at(next(servers)), cursor)
            news, cursor = restarted.read("wait=30&limit=7"), restarted.cursor
            assert news, "a turn was never told"
            heard += news
            moves += [pool.submit(move, n["data"]) for n in news if n["type"] == "your_turn"]
    games = sorted(each.result() for each in begun)
    assert [each.result() for each in moves] and len({n["id"] for n in heard}) == len(heard)
    for kind in ("game_started", "game_ended"):
        assert sorted(games_in(n for n in heard if n["type"] == kind)) == games
    again = Reader(player)
    assert [notice for _ in range(4) for notice in again.read("limit=200")] == heard
