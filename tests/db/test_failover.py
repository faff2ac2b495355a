"""A primary that turns read-only, loses its standby, or is replaced by it."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import Client, Table
from tests.support.cluster import Cluster
from tests.support.postgres import free_port
from tests.support.programs import pgbouncer
from tests.support.server import Server, eventually
from tests.support.stream import open_stream

pytestmark = pytest.mark.slow

UNAVAILABLE = (503, "unavailable")
WAITING_FOR_STANDBY = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'SyncRep'"


@pytest.fixture(scope="module")
def cluster(postgres_binaries):
    with Cluster(postgres_binaries) as running:
        yield running


def fill_the_pool_by_reading(table):
    with ThreadPoolExecutor(20) as pool:
        list(pool.map(table.spectator.get, [table.path] * 200))


def assert_no_write_is_refused(table, move):
    player, path, body = move
    assert player.post(path, **body).status == 200
    # More writes than the pool has connections, which it hands out in turn.
    assert [player.post("/v1/games").status for _ in range(12)] == [201] * 12
    assert table.spectator.get("/readyz").status == 200


def test_sessions_that_began_read_only_are_given_up(postgres):
    url = postgres.new_database()
    name = url.rpartition("/")[2]
    sessions = f"FROM pg_stat_activity WHERE datname = '{name}'"
    with Server(url) as server:
        table = Table(Client(server.url))
        player, path, body = move = table.next_move()
        postgres.ask(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        postgres.ask(f"SELECT pg_terminate_backend(pid) {sessions}")
        eventually(lambda: table.spectator.get(table.path).status == 200)
        assert table.spectator.get("/readyz").problem == UNAVAILABLE
        assert player.post(path, **body).problem == UNAVAILABLE
        fill_the_pool_by_reading(table)
        postgres.ask(f"ALTER DATABASE {name} RESET default_transaction_read_only")
        assert_no_write_is_refused(table, move)


def test_sessions_on_a_standby_are_given_up_once_the_address_leads_to_the_primary(cluster):
    # As with a host name that is moved: new sessions go to the primary only while it is there.
    url = cluster.url(cluster.primary.port, cluster.standby.port) + "?target_session_attrs=any"
    with Server(url) as server:
        table = Table(Client(server.url))
        player, path, body = move = table.next_move()
        cluster.await_replay()
        cluster.primary.stop()
        try:
            eventually(lambda: table.spectator.get(table.path).status == 200)
            assert player.post(path, **body).problem == UNAVAILABLE
            fill_the_pool_by_reading(table)
        finally:
            cluster.primary.start()
            cluster.await_standby()
        assert_no_write_is_refused(table, move)


def test_a_game_goes_on_across_servers_while_a_standby_is_promoted(cluster):
    with Server(cluster.url()) as first, Server(cluster.url()) as second:
        table = Table(Client(first.url), rules={"deals": 1})
        with open_stream(Client(second.url), f"{table.path}/stream?after=0") as stream:
            acknowledged = table.play_until(lambda view: view["version"] == 20)
            assert any(data["version"] == 20 for _, _, data in stream)
            player, path, body = table.next_move()
            with ThreadPoolExecutor() as pool:
                failing_over = pool.submit(cluster.fail_over)
                while not failing_over.done():
                    assert player.post(path, **body).status in (200, 503)
                    time.sleep(0.05)
                failing_over.result()
            eventually(lambda: player.post(path, **body).status == 200)
            eventually(
                lambda: all(Client(s.url).get("/readyz").status == 200 for s in (first, second))
            )
        table.at(second.url).finish()
        assert table.events()[19]["hash"] == acknowledged["hash"]


@pytest.mark.parametrize("is_pooled", [False, True])
def test_without_its_standby_no_write_is_confirmed_and_no_backend_is_left(cluster, is_pooled):
    direct, port = cluster.primary.url(cluster.database), free_port()
    settings = {"SEVENS_DIRECT_DATABASE_URL": direct} if is_pooled else {}
    with (
        pgbouncer(cluster.primary.port, port, pool_size=10),
        Server(cluster.url(port) if is_pooled else direct, **settings) as server,
        ThreadPoolExecutor() as pool,
    ):
        table = Table(Client(server.url))
        player, path, body = table.next_move()
        requests = [
            lambda: player.post(path, **body),
            lambda: player.post("/v1/games", {"Idempotency-Key": "once"}),
            lambda: table.spectator.get("/readyz"),
        ]

        def send_all():
            return list(pool.map(lambda send: send(), requests))

        cluster.standby.stop()
        try:
            assert [response.problem for response in send_all()] == [UNAVAILABLE] * 3
            eventually(lambda: not cluster.primary.ask(WAITING_FOR_STANDBY), 10)
            assert table.view()["version"] == 6, "the move is on the primary alone"
            repeating = pool.submit(send_all)
            ((waiting,), *_) = eventually(lambda: cluster.primary.ask(WAITING_FOR_STANDBY))
            cluster.primary.ask(f"SELECT pg_cancel_backend({waiting})")
            assert [response.problem for response in repeating.result()] == [UNAVAILABLE] * 3
        finally:
            cluster.standby.start()
            cluster.await_standby()
        assert table.spectator.get("/readyz").status == 200
        assert [response.status < 300 for response in send_all()] == [True] * 3
        assert table.view()["version"] == 6
