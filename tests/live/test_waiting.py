"""Two real servers on one Postgres: moves go to the first, and waiters to the second."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import psycopg
import pytest

from tests.support import sql
from tests.support.client import Client, Table
from tests.support.server import Server, eventually
from tests.support.stream import open_stream


@pytest.fixture
def table(urls):
    return Table(Client(urls[0]), rules={"deals": 1, "passes": 9})


def wake_every_kind_of_waiter(table, url, before_moving):
    view = table.view()
    version, seat = view["version"], (view["turn"] + 1) % 4
    waiting = table.players[seat].at(url)
    queries = [f"?after={version}", "?until=my_turn", f"/events?after={version}"]
    paths = [table.path + query for query in queries] + ["/v1/me/games?turn=mine"]
    with ThreadPoolExecutor() as pool, open_stream(waiting, f"{table.path}/stream") as stream:
        polls = [pool.submit(waiting.get, f"{path}&wait=60") for path in paths]
        before_moving(polls)
        table.pass_turn()
        # Each would also return when its 60 seconds were up, so it must not be given that long.
        after, my_turn, events, inbox = (poll.result(timeout=30).ok for poll in polls)
        _, logged, streamed = islice(stream, 3)
    assert after == my_turn == inbox["items"][0] == streamed[2] == table.view(seat)
    assert events["items"] == [logged[2]] == table.events()[version:]


def let_them_settle(polls):
    time.sleep(0.3)
    assert not any(poll.done() for poll in polls)


def test_a_move_on_one_server_wakes_waiters_on_the_other(table, urls):
    wake_every_kind_of_waiter(table, urls[1], let_them_settle)


def test_waiting_works_on_a_single_server_with_either_database(server):
    wake_every_kind_of_waiter(Table(Client(server.url)), server.url, let_them_settle)


def test_a_move_that_lands_as_the_wait_begins_is_not_missed(table, urls):
    for delay in range(12):
        wake_every_kind_of_waiter(table, urls[1], lambda _, ms=delay: time.sleep(ms / 1000))


def test_waiters_are_woken_after_the_listen_connection_was_cut(table, two_servers):
    with psycopg.connect(two_servers[0].database_url, autocommit=True) as admin:

        def both_listen():
            return sql.count_listeners(admin) == 2

        def cut(polls):
            let_them_settle(polls)
            admin.execute(f"SELECT pg_terminate_backend(pid, 5000) {sql.LISTENERS}")

        eventually(both_listen)
        wake_every_kind_of_waiter(table, two_servers[1].url, cut)
        eventually(both_listen)


def test_the_sweep_finds_a_move_that_nobody_announced(api, empty_url):
    # An application that was not started sends no wake-up.
    with Server(empty_url) as server:
        wake_every_kind_of_waiter(Table(api), server.url, let_them_settle)


def test_the_sweep_finds_a_new_name_that_nobody_announced(api, empty_url):
    table = Table(api)
    with (
        Server(empty_url) as server,
        open_stream(Client(server.url), f"{table.path}/stream") as stream,
    ):
        next(stream)
        time.sleep(0.3)  # Until the stream has read the game for itself.
        table.players[0].patch("/v1/me", name="Bo")
        assert next(stream)[2]["seats"][0]["player"]["name"] == "Bo"


def test_a_move_is_published_to_other_servers(table, two_servers):
    with psycopg.connect(two_servers[0].database_url, autocommit=True) as listener:
        listener.execute("LISTEN sevens")
        word = f"moved:{table.id}:{table.move()['version']}"
        assert any(word in heard.payload for heard in listener.notifies(timeout=30))


def test_a_wait_that_runs_out_gives_things_as_they_are(table):
    assert table.spectator.get(f"{table.path}?after=5&wait=0.1").ok == table.view()
    idle = table.players[table.view()["turn"] - 1]
    assert idle.get("/v1/me/games?turn=mine&wait=0.1").ok == {"items": [], "next": None}


def test_a_stream_resumed_at_random_points_gives_every_event_once(table, urls):
    chance, received = random.Random(7), []
    with ThreadPoolExecutor() as pool:
        game = pool.submit(table.finish)
        while not (received and "game_ended" in str(received[-1]["effects"])):
            resume = {"Last-Event-ID": str(len(received))}
            reader = Client(chance.choice(urls))
            with open_stream(reader, f"{table.path}/stream?after=0", resume) as stream:
                for name, identity, data in islice(stream, chance.randint(1, 8)):
                    if name == "log":
                        assert identity == str(data["version"])
                        received.append(data)
    assert game.result() and received == table.events()


def test_a_stream_closes_with_the_game_and_cannot_be_resumed_past_its_end(table, urls):
    with open_stream(Client(urls[1]), f"{table.path}/stream") as stream:
        for player in table.players:
            player.post(f"{table.path}/resign")
        first, *_, last = stream
    assert (first[:2], last[2]) == (("view", "5"), table.view())
    assert last[2]["status"] == "finished" and last[2]["results"][0]["secret"]
    assert table.spectator.get(f"{table.path}/stream?after={last[2]['version']}").status == 204


def test_a_revoked_token_stops_working_on_the_other_server_and_its_waits_end(table, urls):
    added = table.players[0].post("/v1/me/tokens", label="Phone").ok
    phone = Client(urls[1], added["token"])
    with ThreadPoolExecutor() as pool, open_stream(phone, f"{table.path}/stream") as stream:
        poll = pool.submit(phone.get, f"{table.path}?after=5&wait=60")
        let_them_settle([poll])
        table.players[0].delete(f"/v1/me/tokens/{added['id']}")
        assert [name for name, _, _ in stream] == ["view"]
        assert poll.result().problem == (401, "unauthorized")
    eventually(lambda: phone.get("/v1/me").status == 401)


def test_a_waiter_whose_client_has_gone_is_let_go(table, two_servers):
    with two_servers[1].connect() as connection:
        connection.sendall(f"GET {table.path}/stream HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        connection.shutdown(1)
        connection.settimeout(15)
        assert connection.makefile("rb").read().endswith(b"0\r\n\r\n")


def test_a_bad_wait_is_refused_with_the_reason(table):
    player = table.players[0]
    for path in (f"{table.path}?after=5&", f"{table.path}/events?", "/v1/me/games?"):
        assert player.get(f"{path}wait=61").json["errors"] == {"wait": ["Must be from 0 to 60."]}
    assert "after=V" in player.get(f"{table.path}?wait=5").json["detail"]
    my_turn = f"{table.path}?until=my_turn&wait=60"
    assert table.spectator.get(my_turn).problem == (401, "unauthorized")
    assert table.spectator.new_player().get(my_turn).problem == (403, "not_seated")


def test_a_stream_gets_a_new_name_and_its_readers_plan_but_no_hint_of_anothers(table, urls):
    seat = (table.view()["turn"] + 1) % 4
    planner, other = table.players[seat], table.players[seat - 1]
    for url in urls:
        with (
            open_stream(planner.at(url), f"{table.path}/stream") as own,
            open_stream(other.at(url), f"{table.path}/stream") as others,
        ):
            next(own), next(others)
            plan = planner.put(f"{table.path}/plan", deal=1, cards=["KS"]).ok
            assert next(own)[2]["you"]["plan"] == plan
            planner.delete(f"{table.path}/plan")
            assert next(own)[2]["you"]["plan"] is None
            planner.patch("/v1/me", name=url)
            for stream in (own, others):
                assert next(stream)[2]["seats"][seat]["player"]["name"] == url


def test_a_wait_for_invitations_that_have_not_changed_runs_out(server):
    host, guest = (Client(server.url).new_player() for _ in range(2))
    assert guest.get("/v1/me/invitations?wait=0.05").ok["items"] == []
    host.new_game(invite=[guest.id])
    known = {"If-None-Match": guest.get("/v1/me/invitations?wait=60").headers["ETag"]}
    assert guest.get("/v1/me/invitations?wait=0.05", known).status == 304
