import time
from collections import Counter
from concurrent import futures
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat

import gevent
import pytest

from app.admin.audit import audit_games
from app.common.settings import Limits
from app.games.commands import matchmaking
from app.games.scheduler import matched_tables
from app.games.scheduler.matched_tables import SEAT_KEPT_FOR
from app.games.store import pools, timeouts
from sevens.engine.times import DAY, SECOND, parse_time
from tests.support import sql
from tests.support.client import Client, Table
from tests.support.clubs import invited_in
from tests.support.feed import Reader
from tests.support.server import Server, eventually, sevens

LIVE = {"rules": {"deals": 1}, "turn_seconds": 60, "fill_seconds": 60}


def ask(player, **settings):
    return "/v1/games/" + player.post("/v1/matchmaking", **LIVE | settings).ok["id"]


def sit(player, **settings):
    path = ask(player, **settings)
    assert player.post(f"{path}/join").ok
    return path


@pytest.fixture
def people(api):
    return [api.new_player(f"Player {number}") for number in range(5)]


@pytest.fixture
def wait(clock, service):
    def run(millis):
        clock.now += millis
        service.timeouts.run_due()

    return run


def test_four_strangers_meet_and_their_record_verifies(api, database, people, tmp_path):
    feeds = [Reader(each, "now") for each in people[:4]]
    views = [each.post("/v1/matchmaking", **LIVE).ok for each in people]
    assert [view["id"] == views[0]["id"] for view in views] == [True] * 4 + [False]
    assert invited_in(views[3]) == [each.id for each in people[:4]]
    assert (views[3]["status"], views[3]["you"], views[3]["listed"]) == ("waiting", None, False)
    table = Table.of(f"/v1/games/{views[0]['id']}", people[:4])
    assert {feed.types()[0] for feed in feeds} == {"game_started"}
    for view in (table.finish(), api.get(f"{table.path}?at=1").ok):
        assert (view["host"], view["host_name"]) == ("matchmaking", "Matchmaking")
    (tmp_path / "record").write_bytes(api.get(f"{table.path}/record").body)
    assert sevens("", "verify", tmp_path / "record").returncode == 0
    assert not any(audit_games(database))
    assert ask(people[0]) == f"/v1/games/{views[4]['id']}"
    assert people[0].post(f"{table.path}/rematch").ok["matchmaking"] is None


def test_asking_again_gives_the_same_table_and_changes_nothing(database, people):
    path = ask(people[0])
    for each in people[1:4]:
        ask(each)
    assert people[1].post(f"{path}/join").ok
    before = sql.contents(database)
    assert ask(people[0]) == ask(people[1]) == path and sql.contents(database) == before


def test_people_meet_only_with_the_same_settings_however_they_write_them(people):
    first, second, *_ = people
    others = [{"turn_seconds": 61}, {"fill_seconds": None}, {"fill_seconds": 61}, {"rules": {}}]
    assert len({ask(first), *(ask(second, **each) for each in others)}) == 5
    assert ask(second, rules={"deals": 1, "seats": 4, "passes": 3}) == ask(first)
    usual = first.post("/v1/matchmaking").ok
    spelled = second.post("/v1/matchmaking", turn_seconds=259200, fill_seconds=259200).ok
    assert usual["id"] == spelled["id"]


@pytest.mark.parametrize(
    "body", [{"entropy": "mine"}, {"fill_seconds": 9}, {"fill_seconds": "60"}, {"listed": True}]
)
def test_bad_settings_are_named(api, body):
    response = api.new_player().post("/v1/matchmaking", **body)
    assert response.status == 422 and response.json["errors"].keys() == body.keys()


def test_a_seat_that_is_not_taken_goes_to_the_next_player(api, people, wait):
    path = ask(people[0])
    assert {sit(each) for each in people[1:4]} == {path}
    wait(SEAT_KEPT_FOR - 1)
    assert ask(people[0]) == path and invited_in(api.get(path).ok)[0] == people[0].id
    wait(1)
    assert people[0].post(f"{path}/join").problem == (409, "seat_taken")
    assert path not in str(people[0].get("/v1/me/games").ok)
    assert sit(people[4]) == path and api.get(path).ok["status"] == "playing"


def test_bots_take_the_open_seats_on_time_and_a_kept_seat_only_later(clock, api, people, wait):
    path = sit(people[0])
    assert parse_time(api.get(path).ok["matchmaking"]["fill_at"]) == clock.now + 60 * SECOND
    wait(60 * SECOND - 1)
    assert ask(people[1]) == path and not any(s["bot"] for s in api.get(path).ok["seats"])
    wait(1)
    assert [seat["bot"] for seat in api.get(path).ok["seats"]] == [None, None, "steady", "steady"]
    wait(SEAT_KEPT_FOR)
    assert api.get(path).ok["status"] == "playing"


def test_without_fill_seconds_no_bot_comes(api, people, wait):
    path = sit(people[0], fill_seconds=None)
    wait(13 * DAY)
    view = api.get(path).ok
    assert (view["version"], view["matchmaking"]) == (2, {"fill_at": None})
    wait(DAY)
    assert api.get(path).ok["status"] == "cancelled"


def test_a_long_wait_for_bots_ends_before_the_table_would_be_cancelled(api, people, wait):
    path = sit(people[0], fill_seconds=30 * 86_400)
    wait(14 * DAY - SECOND)
    assert api.get(path).ok["status"] == "playing"


@pytest.mark.parametrize("way", ["absent", "decline", "leave", "erase"])
def test_a_table_is_cancelled_only_when_everyone_has_gone(api, database, people, wait, way):
    def go(player):
        if way in ("leave", "erase"):
            assert player.post(f"{path}/join").ok
        if way != "absent":
            gone = player.delete("/v1/me") if way == "erase" else player.post(f"{path}/{way}")
            assert gone.status < 300

    path = ask(people[0], fill_seconds=None)
    assert sit(people[1], fill_seconds=None) == path
    go(people[0]), wait(SEAT_KEPT_FOR)
    assert api.get(path).ok["status"] == "waiting"
    path = ask(people[2], fill_seconds=10)
    go(people[2]), wait(SEAT_KEPT_FOR)
    view = api.get(path).ok
    assert view["status"] == "cancelled" and not any(seat["bot"] for seat in view["seats"])
    assert not any(audit_games(database, repair=True))


def test_nobody_can_rearrange_a_table_or_sit_down_uninvited(people):
    first, second, outsider, *_ = people
    path = sit(first)
    sit(second)
    for refused in (
        first.post(f"{path}/cancel"),
        first.delete(f"{path}/seats/1"),
        first.put(f"{path}/seats/2", player=outsider.id),
    ):
        assert refused.problem == (403, "not_host")
    assert outsider.post(f"{path}/join").problem == (409, "seat_taken")


@pytest.mark.parametrize("arrive", [ask, sit])
@pytest.mark.parametrize("blocker", [0, 1])
def test_a_block_keeps_two_players_apart_whoever_came_first(people, arrive, blocker):
    assert people[blocker].put(f"/v1/me/blocks/{people[1 - blocker].id}").status == 204
    first, second = arrive(people[0]), arrive(people[1])
    assert first != second and ask(people[2]) == first


def test_a_void_table_is_cancelled(api, service, people, wait):
    path = sit(people[0])
    wait(SECOND)
    service.remedies.set_void(path[-24:], True, "Restored")
    wait(SECOND)
    assert api.get(path).ok["status"] == "cancelled"


@pytest.mark.parametrize(("fill_seconds", "status"), [(60, "playing"), (None, "cancelled")])
def test_a_table_whose_log_is_full_starts_at_once_if_it_takes_bots(
    api, people, wait, monkeypatch, fill_seconds, status
):
    monkeypatch.setattr(matched_tables, "MOST_EVENTS_BEFORE_PLAY", 4)
    path = sit(people[0], fill_seconds=fill_seconds)
    ask(people[2], fill_seconds=fill_seconds)
    wait(SECOND)
    assert people[1].post(sit(people[1], fill_seconds=fill_seconds) + "/leave").ok
    wait(SECOND)
    assert api.get(path).ok["status"] == status


def test_asking_again_and_again_cannot_keep_the_bots_away(api, people, wait):
    path = sit(people[0])
    for _ in range(4):
        held = ask(people[1])
        wait(25 * SECOND)
        assert people[1].post(f"{held}/decline").ok
    assert api.get(path).ok["status"] == "playing"


def test_a_kept_seat_can_be_left_and_its_release_is_no_news(api, people, wait):
    feed, path = Reader(people[1], "now"), sit(people[0])
    ask(people[1]), ask(people[2])
    assert invited_in(people[2].post(f"{path}/leave").ok) == [None, people[1].id, None, None]
    wait(SEAT_KEPT_FOR)
    assert invited_in(api.get(path).ok) == [None] * 4 and feed.types() == []


def test_leaving_succeeds_when_the_kept_seat_has_already_gone(api, people, wait):
    path = sit(people[0])
    ask(people[1]), ask(people[2])
    assert people[1].post(f"{path}/leave").ok == people[1].post(f"{path}/leave").ok
    wait(SEAT_KEPT_FOR)
    assert people[2].post(f"{path}/leave").ok["you"] is None


def test_the_scheduler_leaves_a_waiting_table_alone_until_its_next_step(
    clock, service, database, people, monkeypatch
):
    path, ticks = sit(people[0]), iter(range(clock.now + 1, clock.now + 100))
    monkeypatch.setattr("app.common.clock.now", lambda: next(ticks))
    service.timeouts.run_due()
    assert sql.run(database, "SELECT due_at FROM games") == [(clock.now + 60 * SECOND,)], path


def test_a_reservation_during_the_schedulers_check_is_still_released(
    api, people, wait, monkeypatch
):
    path, reschedule = sit(people[0], fill_seconds=None), timeouts.reschedule
    checks = []
    monkeypatch.setattr(timeouts, "reschedule", lambda _, made: checks.extend(made))
    wait(SECOND)
    monkeypatch.setattr(timeouts, "reschedule", reschedule)
    ask(people[1], fill_seconds=None)
    with api.target.extensions["sevens"].database.transaction() as connection:
        reschedule(connection, checks)
    wait(SEAT_KEPT_FOR)
    assert invited_in(api.get(path).ok) == [None] * 4


def test_only_a_new_table_counts_against_the_limit_of_new_games(make_app):
    api = Client(make_app(limits=Limits(new_games=1, read_milliseconds=1_000_000)))
    first, second = api.new_player(), api.new_player()
    path = ask(second, turn_seconds=10)
    assert ask(first) == ask(first) and ask(first, turn_seconds=10) == path
    assert first.post("/v1/matchmaking").problem == (429, "rate_limited")


@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
def test_a_slow_server_keeps_its_turn_against_a_quick_one(make_app, people, monkeypatch):
    quick = Client(make_app())
    path, find, rivals = ask(people[0]), pools.offer, []

    def offer_and_dawdle(connection, pool, player, now):
        found = find(connection, pool, player, now)
        if player == people[1].id:
            rivals.append(threads.submit(lambda: ask(quick.new_player())))
            futures.wait(rivals, timeout=0.3)
        return found

    monkeypatch.setattr(pools, "offer", offer_and_dawdle)
    with ThreadPoolExecutor() as threads:
        assert ask(people[1]) == path and len(rivals) == 1
        assert rivals[0].result() == path


@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
def test_the_pools_lock_is_not_held_while_waiting_for_the_callers_connections(
    make_app, monkeypatch
):
    monkeypatch.setattr("app.api.rate_limiting.time_budget._CONNECTIONS", 1)
    assert ask(Client(make_app(limits=Limits())).new_player())


def test_a_request_does_not_queue_for_ever_behind_one_that_hangs(people, monkeypatch):
    monkeypatch.setattr(matchmaking, "_LONGEST_QUEUE_SECONDS", 0.01)
    draw, behind = matchmaking.draw_game, []

    def draw_slowly(*arguments):
        behind.append(gevent.spawn(people[1].post, "/v1/matchmaking").get(timeout=10))
        return draw(*arguments)

    monkeypatch.setattr(matchmaking, "draw_game", draw_slowly)
    assert ask(people[0]) and behind[0].problem == (503, "unavailable")


def post_until_served(player, path, **body):
    """A busy server gives 503 to some requests, and clients must send those again."""
    for _ in range(30):
        response = player.post(path, **body)
        if response.status != 503:
            break
        time.sleep(int(response.headers["Retry-After"]))
    return response.ok


def ask_every_server_and_sit(player, servers):
    """A client that repeats a slow request can have it running on several servers at once."""
    with ThreadPoolExecutor() as pool:
        asking = [
            pool.submit(post_until_served, player.at(server.url), "/v1/matchmaking", **LIVE)
            for server in servers
        ]
    [game] = {each.result()["id"] for each in asking}
    post_until_served(player, f"/v1/games/{game}/join")
    return game


@pytest.mark.slow
def test_200_players_who_ask_two_servers_at_once_fill_50_tables(postgres):
    url, limits = postgres.new_database(), {"SEVENS_RATE_LIMITS": "on"}
    with Server(url, **limits) as first, Server(url, **limits) as second:
        players = [Client(first.url).new_player() for _ in range(200)]
        with ThreadPoolExecutor(len(players)) as pool:
            games = Counter(pool.map(ask_every_server_and_sit, players, repeat((first, second))))
        assert list(games.values()) == [4] * 50
        views = [Client(second.url).get(f"/v1/games/{game}").ok for game in games]
    seated = [seat["player"]["id"] for view in views for seat in view["seats"]]
    assert sorted(seated) == sorted(each.id for each in players)


@pytest.mark.slow
def test_a_real_server_fills_a_table(server):
    player = Client(server.url).new_player()
    path = sit(player, fill_seconds=10)
    eventually(lambda: player.get(path).ok["status"] == "playing")
