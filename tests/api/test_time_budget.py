"""Each caller gets a share of the worker's time, and no more."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urljoin

import gevent
import pytest
import requests
from gevent import sleep
from gevent.event import Event

from app.api.rate_limiting import time_budget
from app.common import cpu_time
from app.common.batching import Batcher
from app.common.settings import Limits
from app.db.errors import Unavailable
from tests.support import sql
from tests.support.client import Client, Table
from tests.support.server import Server

on_sqlite = pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)


@pytest.fixture
def app(make_app):
    return make_app(limits=Limits())


@pytest.fixture
def delays(monkeypatch):
    """The seconds of each delay. They do not pass."""
    asked = []

    def skip(seconds=0):
        if seconds > 0.001:
            asked.append(seconds)
        sleep(min(seconds, 0.001))

    monkeypatch.setattr(gevent, "sleep", skip)
    return asked


@pytest.fixture
def cost(monkeypatch):
    """The budgets' clock stands still, and each request takes `cost.seconds` of CPU."""
    cost, now = SimpleNamespace(seconds=0, total=0), time.monotonic()

    def read_cpu_clock():
        cost.total += cost.seconds
        return cost.total

    monkeypatch.setattr(time_budget, "time", SimpleNamespace(monotonic=lambda: now))
    monkeypatch.setattr(cpu_time, "seconds", read_cpu_clock)
    monkeypatch.setattr("app.common.batching._seconds_used", lambda: 0)
    return cost


def use_up(cost, send):
    """Three requests of 0.4 s leave a debt that takes about 2 s to repay."""
    cost.seconds = 0.4
    for _ in range(3):
        send()


@on_sqlite
@pytest.mark.parametrize("path", ["{}/stream?after=0", "{}", "{}/events", "/v1/me/games"])
def test_every_read_counts_even_with_a_token(make_app, delays, path):
    table = Table(Client(make_app(limits=None)), rules={"deals": 1, "passes": 0})
    for _ in range(3):
        table.pass_turn()
    player = table.players[0].at(make_app(limits=Limits(read_milliseconds=1)))
    assert {player.get(path.format(table.path)).status for _ in range(60)} == {200}
    assert delays


@on_sqlite
def test_the_events_that_a_stream_sends_first_are_read_inside_the_request(app, table):
    with app.test_client().get(f"{table.path}/stream?after=0") as response:
        assert next(response.iter_encoded()).count(b"event: log") == 5


@on_sqlite
def test_time_in_the_database_counts(make_app, delays):
    app = make_app(limits=Limits(read_milliseconds=10))

    @app.get("/v1/slow")
    def wait_for_a_result():
        with app.extensions["sevens"].database.connect():
            sleep(0.3)
        return {}

    Client(app).get("/v1/slow")
    assert Client(app).get("/v1/keys").ok and delays


@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
@pytest.mark.parametrize(("ending", "counts"), [("pg_cancel", True), ("pg_terminate", False)])
def test_a_query_that_is_cancelled_counts_and_an_outage_does_not(
    make_app, cost, delays, ending, counts
):
    app = make_app(limits=Limits(read_milliseconds=10))

    @app.get("/v1/slow")
    def fail_slowly():
        query = f"SELECT pg_sleep(0.3), {ending}_backend(pg_backend_pid()), pg_sleep(1)"
        with pytest.raises(Unavailable):
            sql.run(app.extensions["sevens"].database, query)
        return {}

    assert Client(app).get("/v1/slow").status == 200
    assert Client(app).get("/v1/keys").ok and bool(delays) == counts


@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
@pytest.mark.parametrize("method", ["get", "post"])
def test_one_callers_slow_requests_leave_connections_to_others(app, method):
    connected, released = [], Event()

    @app.route("/v1/slow", methods=[method])
    def hold_a_connection():
        with app.extensions["sevens"].database.connect():
            connected.append(True)
            released.wait()
        return {}

    other = Client(app).new_player()
    sent = [gevent.spawn(getattr(Client(app), method), "/v1/slow") for _ in range(20)]
    sleep(0.1)
    status, held = other.get("/v1/me/tokens").status, len(connected)
    released.set()
    gevent.joinall(sent)
    assert (status, held) == (200, 2)


def test_a_greenlet_is_not_charged_for_the_time_in_which_it_waits(monkeypatch):
    clock = SimpleNamespace(now=0, perf_counter=lambda: clock.now)
    monkeypatch.setattr(cpu_time, "time", clock)

    def work(seconds):
        began = cpu_time.seconds()
        for _ in range(2):
            clock.now += seconds
            gevent.sleep(0)
        return cpu_time.seconds() - began

    assert [each.get() for each in [gevent.spawn(work, 1), gevent.spawn(work, 10)]] == [2, 20]


@on_sqlite
def test_one_request_at_a_time_is_delayed_by_at_most_five_seconds(table, cost, delays):
    use_up(cost, lambda: table.spectator.get(table.path))
    assert delays == []
    assert all(table.spectator.get(table.path).ok for _ in range(3))
    assert [round(seconds) for seconds in delays] == [2, 5, 5]


@on_sqlite
def test_requests_that_queue_too_long_get_429(table, cost, monkeypatch):
    monkeypatch.setattr(time_budget, "_QUEUE_TIMEOUT_SECONDS", 0.01)
    monkeypatch.setattr(time_budget, "_LONGEST_DELAY_SECONDS", 0.5)
    use_up(cost, lambda: table.spectator.get(table.path))
    sent = [gevent.spawn(table.spectator.get, table.path) for _ in range(2)]
    first, second = (each.get() for each in sent)
    assert first.ok and second.problem == (429, "rate_limited")
    assert second.headers["Retry-After"] == "3"


def test_queued_requests_are_spaced_by_the_last_cost_before_any_has_ended(cost, delays):
    budget = time_budget.TimeBudget(seconds_a_second=0.1)
    for _ in range(11):
        budget.charge(0.1, charged_in_advance=0)
    gevent.joinall([gevent.spawn(budget.wait_for_turn) for _ in range(3)])
    assert delays == pytest.approx([1, 2, 3])


@on_sqlite
def test_reads_delay_neither_other_callers_nor_their_own_callers_moves(table, cost, delays):
    player, path, body = table.next_move()
    other = next(each for each in table.players if each is not player)
    use_up(cost, lambda: player.get(table.path))
    assert player.post(path, **body).ok and other.get(table.path).ok
    assert table.spectator.get(table.path).ok and delays == []


@on_sqlite
def test_the_pages_files_have_a_budget_of_their_own_and_never_fail(api, cost, delays):
    use_up(cost, lambda: api.get("/web/js/main.js"))
    assert api.get("/v1/keys").ok and delays == []
    sent = [gevent.spawn(api.get, "/web/js/main.js") for _ in range(20)]
    assert {each.get().status for each in sent} == {200} and set(delays) == {0.25}


@on_sqlite
def test_a_bot_that_reads_between_its_moves_is_never_delayed(table, cost, delays):
    cost.seconds = 0.003
    player = table.spectator.new_player()
    for _ in range(7):
        path = player.new_game(bots=["random"] * 3)
        view = player.post(f"{path}/join").ok
        while view["status"] == "playing":
            assert player.get("/v1/me/games").ok and player.get(path).ok
            playable = view["you"]["playable"]
            action, move = ("play", {"card": playable[0]}) if playable else ("pass", {})
            view = player.post(f"{path}/{action}", version=view["version"], **move).ok
    assert delays == []


@on_sqlite
@pytest.mark.parametrize("change", [{}, {"version": 99}], ids=["repeated", "stale"])
def test_a_move_that_stores_nothing_counts(table, cost, delays, change):
    player, path, body = table.next_move()
    assert player.post(path, **body).ok
    use_up(cost, lambda: player.post(path, **body | change))
    player.post(path, **body | change)
    assert delays


@on_sqlite
def test_a_bad_token_counts_against_its_address(app, cost, delays):
    stranger = Client(app, "sevens_wrong")
    use_up(cost, lambda: stranger.get("/v1/me"))
    assert stranger.get("/v1/me").status == 401 and delays


@on_sqlite
def test_without_limits_nothing_is_delayed(make_app, cost, delays):
    api = Client(make_app(limits=None))
    use_up(cost, lambda: api.get("/v1/keys"))
    assert api.get("/v1/keys").ok and delays == []


@pytest.mark.slow
def test_a_class_behind_one_address_loads_the_page_joins_and_plays(tmp_path):
    page = Path("app/web/index.html").read_text(encoding="utf-8")
    files = ["", "service-worker.js", *re.findall(r'(?:href|src)="(web/[^"]+)"', page)]

    def open_the_link(_):
        with requests.Session() as browser:
            for path in (*files, club_path, f"{club_path}/standings", "/v1/games"):
                browser.get(urljoin(server.url, path), timeout=60).raise_for_status()
        pupil = Client(server.url).new_player()
        assert pupil.post(f"{club_path}/join", join_code=club["join_code"]).ok
        return pupil

    def play(pupils):
        table = Table.of(pupils[0].new_game(rules={"deals": 1}), pupils)
        return table.finish()["status"]

    url = f"sqlite:///{tmp_path}/db"
    with Server(url, SEVENS_RATE_LIMITS="on") as server, ThreadPoolExecutor(40) as threads:
        club = Client(server.url).new_player().post("/v1/clubs", name="Class 4").ok
        club_path = f"/v1/clubs/{club['id']}"
        pupils = list(threads.map(open_the_link, range(40)))
        tables = [pupils[first : first + 4] for first in range(0, 40, 4)]
        assert list(threads.map(play, tables)) == ["finished"] * 10


@on_sqlite
def test_repeating_moves_in_two_games_by_turns_earns_nothing(api, cost, delays):
    player, moves = api.new_player(), []
    for _ in range(2):
        path = player.new_game(bots=["random"] * 3)
        moves.append((f"{path}/pass", player.post(f"{path}/join").ok["version"]))
    cost.seconds = 0.4
    for path, version in moves * 4:
        assert player.post(path, version=version).ok
    assert delays


@on_sqlite
def test_a_share_of_a_batched_query_counts(make_app, delays):
    app = make_app(limits=Limits(read_milliseconds=10))

    def read_slowly(items):
        with app.extensions["sevens"].database.connect():
            sleep(0.3)

    app.get("/v1/slow", endpoint="slow")(lambda: Batcher(read_slowly).submit([1]) or {})
    Client(app).get("/v1/slow")
    assert Client(app).get("/v1/keys").ok and delays


@on_sqlite
def test_a_finished_games_stream_reads_nothing_after_it_has_been_charged(app, service, api):
    player = api.new_player()
    player.post((path := player.new_game()) + "/cancel")
    response = app.test_client().get(f"{path}/stream?after=0")
    with response, sql.statements(service.database) as seen:
        assert response.data.count(b"event: log") == 2
    assert seen == []


@on_sqlite
def test_the_apis_description_counts_as_a_read(api, cost, delays):
    use_up(cost, lambda: api.get("/openapi.json"))
    assert api.get("/openapi.json").ok and max(delays) > 1


@on_sqlite
def test_a_writes_time_in_the_database_counts_up_to_a_limit(make_app, delays):
    app = make_app(limits=Limits(read_milliseconds=10))

    @app.post("/v1/slow/<float:seconds>")
    def write_slowly(seconds):
        with app.extensions["sevens"].database.connect():
            sleep(seconds)
        return {}

    assert Client(app).post("/v1/slow/0.3").ok == Client(app).post("/v1/slow/0.0").ok == {}
    assert delays == []
    for _ in range(6):
        Client(app).post("/v1/slow/0.03")
    assert delays
