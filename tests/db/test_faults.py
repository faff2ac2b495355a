import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

import psycopg
import pytest

from tests.support import sql
from tests.support.client import Client, Table
from tests.support.postgres import Postgres
from tests.support.receiver import Receiver
from tests.support.server import Server, eventually
from tests.support.stream import open_stream

UNAVAILABLE = (503, "unavailable")


@pytest.fixture(scope="module")
def own_postgres(postgres_binaries):
    with Postgres(postgres_binaries) as running:
        yield running


@contextmanager
def down(postgres):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


@pytest.mark.slow
@pytest.mark.parametrize("fault", [down, Postgres.frozen])
def test_without_postgres_requests_get_503_and_then_all_recovers(own_postgres, fault):
    url = own_postgres.new_database()
    with Server(url, SEVENS_WEBHOOK_ALLOW_PRIVATE="1") as server, Receiver() as receiver:
        api = Client(server.url)
        table, timed = Table(api, people=1), Table(api, turn_seconds=10)
        table.players[0].put("/v1/me/webhook", url=receiver.url)
        player, path, body = table.next_move()
        with open_stream(api, f"{table.path}/stream?after={body['version'] - 1}") as stream:
            # Until it has sent these it still reads the database, and the fault would close it.
            assert [next(stream)[0] for _ in range(3)] == ["view", "log", "view"]
            with fault(own_postgres), ThreadPoolExecutor(30) as pool:
                moves = [pool.submit(player.post, path, **body) for _ in range(25)]
                assert api.get("/readyz").problem == UNAVAILABLE
                assert {move.result().problem for move in moves} == {UNAVAILABLE}
                assert moves[0].result().headers["Retry-After"] == "1"
                assert api.get("/healthz").status == 200
            eventually(lambda: player.post(path, **body).status == 200)
            # A long outage puts the deadline off, and that view may come before the move or after.
            streamed = next(data for name, _, data in stream if name == "log")
        logged = table.events()[body["version"] :]
        assert streamed == logged[0]
        assert [event["by"] for event in logged] == ["player", "bot", "bot", "bot"]
        eventually(lambda: receiver.requests)
        eventually(lambda: timed.events()[-1].get("by") == "clock")
        with psycopg.connect(url, autocommit=True) as admin:
            eventually(lambda: sql.count_listeners(admin))


def test_a_query_that_waits_too_long_for_a_lock_leaves_no_backend_behind(two_servers):
    server = two_servers[0]
    player = Client(server.url).new_player()
    with psycopg.connect(server.database_url) as blocker:
        blocker.execute("LOCK players")
        assert player.get("/v1/me").problem == UNAVAILABLE
        waiting = (
            "SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = 'players'::regclass"
        )
        eventually(lambda: blocker.execute(waiting).fetchone() == (0,))


def test_a_pool_that_is_used_up_gives_503(service, api):
    with ExitStack() as held:
        for _ in range(service.database.engine.pool.size()):
            held.enter_context(service.database.connect())
        assert api.get("/readyz").problem == UNAVAILABLE
    assert api.get("/readyz").status == 200


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
def test_a_locked_sqlite_file_gives_503_and_can_still_be_read(database, table):
    player, path, body = table.next_move()
    with closing(sqlite3.connect(database.dialect.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert player.post(path, **body).problem == UNAVAILABLE
        assert table.view()["version"] == 5
    assert player.post(path, **body).ok["version"] == 6


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
def test_a_full_sqlite_file_gives_503_with_nothing_half_written(service, database, api):
    host = api.new_player()
    game = host.new_game(bots=["steady"] * 3, rules={"deals": 9})
    before = sql.contents(database)
    sql.run(service.database, "VACUUM")  # The migrations leave free pages.
    sql.run(service.database, "PRAGMA max_page_count = 1")
    assert host.put(f"{game}/seats/0", bot="steady").problem == UNAVAILABLE
    assert sql.contents(database) == before and host.get(game).ok["version"] == 4
    sql.run(service.database, "PRAGMA max_page_count = 100000")
    assert host.put(f"{game}/seats/0", bot="steady").ok["status"] == "finished"


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_on_a_full_disk_a_server_is_not_ready(request, small_disk, kind):
    with ExitStack() as stack:
        url = f"sqlite:///{small_disk.path}/sevens.db"
        if kind == "postgres":
            binaries = request.getfixturevalue("postgres_binaries")
            url = stack.enter_context(Postgres(binaries, small_disk.path)).new_database()
        api = Client(stack.enter_context(Server(url)).url)
        player = api.new_player()
        assert api.get("/readyz").status == 200
        with small_disk.full():
            assert [api.get("/readyz").problem for _ in range(3)] == [UNAVAILABLE] * 3
            assert player.post("/v1/games").problem == UNAVAILABLE
        assert player.post("/v1/games").status == 201
        assert api.get("/readyz").status == 200


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
def test_sqlite_is_told_to_flush_the_drives_cache(database):
    assert sql.run(database, "PRAGMA fullfsync") == [(1,)]


def test_after_a_restore_no_response_holds_an_event_that_the_log_lost(database, empty_url):
    with Server(empty_url) as server:
        table = Table(Client(server.url), listed=True)
        saved, view = sql.contents(database), table.view()
        table.pass_turn()
        with open_stream(table.spectator, f"{table.path}/stream?after=5") as stream:
            assert [next(stream)[0] for _ in range(3)] == ["view", "log", "view"]
            sql.restore(database, saved)
            assert table.spectator.get("/v1/games").ok["items"] == [view]
            assert (table.view(), len(table.events())) == (view, 5)
            assert list(stream) == [], "a stream that told of the lost event is closed"


def test_sigterm_ends_long_polls_and_closes_streams(postgres_url):
    with Server(postgres_url, workers=2, SEVENS_METRICS_TOKEN="m") as server:
        table = Table(Client(server.url))
        with (
            ThreadPoolExecutor(20) as pool,
            open_stream(table.spectator, f"{table.path}/stream") as stream,
        ):
            polls = [
                pool.submit(table.spectator.get, f"{table.path}?after=5&wait=60") for _ in range(20)
            ]
            eventually(lambda: server.metrics("m")["sevens_waiters"] == 21)
            server.process.terminate()
            assert [poll.result().ok["version"] for poll in polls] == [5] * 20
            assert [name for name, _, _ in stream] == ["view"]
        assert server.process.wait() == 0
        assert '"level":"error"' not in server.output()
