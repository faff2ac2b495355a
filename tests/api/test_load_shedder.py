"""An overloaded worker starts writes first, and sheds the rest early."""

import json
import selectors
from contextlib import ExitStack
from http.client import HTTPResponse
from types import SimpleNamespace

import gevent
import psycopg
import pytest
from gevent.event import Event
from werkzeug.test import Client as WsgiClient

from app.api.load_shedder import LoadShedder
from app.db.pool import is_read_request
from tests.support.client import Client, Table
from tests.support.server import Server, eventually


class Shedding:
    """A load shedder in front of an application whose requests wait until they are released."""

    def __init__(self, waiting_reads=0, waiting_writes=0):
        self.began, self.released = [], Event()
        self.backlog = SimpleNamespace(reads=waiting_reads, writes=waiting_writes)
        self.shedder = LoadShedder(self._respond, self.backlog)

    def _respond(self, environ, start_response):
        if environ["PATH_INFO"] != "/healthz":
            self.began.append(environ["REQUEST_METHOD"])
            assert is_read_request.get() == (environ["REQUEST_METHOD"] != "POST")
            self.released.wait()
        start_response("200 OK", [])
        return []

    def send(self, count, method="GET", path="/v1/games/x", **options):
        send = WsgiClient(self.shedder).open
        return [gevent.spawn(send, path, method=method, **options) for _ in range(count)]

    def until_begun(self, count):
        with gevent.Timeout(30):
            while len(self.began) < count:
                gevent.sleep(0.001)

    def statuses(self, sent):
        self.backlog.reads = self.backlog.writes = 0
        self.released.set()
        return [each.get().status_code for each in sent]


def test_a_burst_queues_and_writes_start_before_reads_that_came_earlier():
    server = Shedding(waiting_reads=100, waiting_writes=100)
    sent = server.send(100) + server.send(300, "POST")
    gevent.idle()
    assert server.began == ["GET"] * 32 + ["POST"] * 64
    assert server.statuses(sent) == [200] * 400
    assert server.began[96:338].count("POST") == 236


def test_the_pages_files_start_a_few_at_a_time_even_while_the_database_hangs():
    server = Shedding(waiting_reads=100)
    sent = server.send(100, path="/web/js/main.js")
    while not server.began:
        gevent.sleep(0)
    assert len(server.began) < 100
    server.until_begun(100)
    assert server.statuses(sent) == [200] * 100


def test_requests_that_wait_hold_no_slot():
    server = Shedding()
    sent = server.send(200) + server.send(200, "POST") + server.send(200, path="/v1/x?wait=60")
    server.until_begun(600)
    assert server.statuses(sent) == [200] * 600


def test_writes_that_hang_in_the_database_do_not_shut_reads_out():
    server = Shedding(waiting_writes=100)
    sent = server.send(100, "POST") + server.send(50)
    server.until_begun(114)
    assert server.began == ["POST"] * 64 + ["GET"] * 50
    assert server.statuses(sent) == [200] * 150


def test_past_a_full_queue_a_request_is_shed_and_health_checks_are_still_served():
    server = Shedding(waiting_reads=100)
    queued, (shed,) = server.send(532), server.send(1)
    response = shed.get()
    assert (response.status_code, response.json["reason"]) == (503, "overloaded")
    assert response.headers["Retry-After"] and response.headers["X-Request-Id"]
    assert server.send(1, path="/healthz")[0].get().status_code == 200
    assert len(server.began) == 32 and server.statuses(queued) == [200] * 532


def test_a_request_that_queues_too_long_is_shed_and_later_ones_are_served():
    server = Shedding(waiting_reads=100)
    first = server.send(32)
    assert [each.get().status_code for each in server.send(3)] == [503] * 3
    assert server.statuses(first + server.send(40)) == [200] * 72


@pytest.mark.parametrize(
    ("query", "slots"),
    [("wait=0.0", 32), ("wait=0", 32), ("wait=soon", 32), ("after=1&wait=0.5", 8)],
)
def test_only_a_wait_above_zero_goes_to_the_queue_for_long_polls(query, slots):
    server = Shedding(waiting_reads=100)
    sent = server.send(40, path=f"/v1/games/x?{query}")
    gevent.idle()
    assert len(server.began) == slots
    assert server.statuses(sent) == [200] * 40


def test_an_event_source_that_is_shed_is_told_to_come_back(monkeypatch):
    server = Shedding()
    monkeypatch.setattr("app.api.load_shedder._Queue.wait_for_slot", lambda queue: False)
    sent = server.send(9, path="/v1/games/x/stream", headers={"Accept": "text/event-stream"})
    assert b"retry: " in sent[-1].get().data
    assert server.statuses(sent) == [200] * 9


def open_with(stack, server, count, request):
    connections = [stack.enter_context(server.connect()) for _ in range(count)]
    for connection in connections:
        connection.sendall(request.encode())
    return connections


def first_with_response(connections):
    with selectors.DefaultSelector() as selector:
        for connection in connections:
            selector.register(connection, selectors.EVENT_READ)
        return selector.select(10)[0][0].fileobj


def response_on(connection):
    response = HTTPResponse(connection)
    response.begin()
    return response


def test_slow_senders_and_long_polls_hold_up_no_other_request(server):
    table = Table(Client(server.url))
    with ExitStack() as stack:
        open_with(stack, server, 70, "POST /v1/players HTTP/1.1\r\nContent-Length: 9\r\n\r\n{")
        polls = open_with(stack, server, 20, f"GET {table.path}?after=5&wait=60 HTTP/1.1\r\n\r\n")
        assert table.spectator.get(f"{table.path}?after=0&wait=1").ok["version"] == 5
        assert table.pass_turn()["version"] == 6
        assert [response_on(poll).status for poll in polls] == [200] * 20


def test_a_crowd_of_spectators_all_get_their_view(server):
    table = Table(Client(server.url))
    with ExitStack() as stack:
        crowd = open_with(stack, server, 600, f"GET {table.path}/stream HTTP/1.1\r\n\r\n")
        assert {response_on(each).readline() for each in crowd} == {b"event: view\n"}


@pytest.mark.slow
def test_while_reads_hang_a_real_worker_sheds_them_and_serves_moves(postgres):
    url = postgres.new_database()
    with Server(url, SEVENS_METRICS_TOKEN="x") as server, ExitStack() as stack:
        table = Table(Client(server.url))
        player, path, body = table.next_move()
        read = "GET /v1/keys HTTP/1.1\r\nHost: x\r\n\r\n"
        with psycopg.connect(url) as blocker:
            blocker.execute("LOCK signing_keys")
            # The worker need not read them in the order in which they were sent.
            shed = first_with_response(open_with(stack, server, 700, read))
            response = response_on(shed)
            assert (response.status, json.load(response)["reason"]) == (503, "overloaded")
            assert response.headers["Access-Control-Allow-Origin"] == "*"
            assert player.post(path, **body).ok and table.spectator.get("/healthz").ok
        eventually(lambda: table.spectator.get("/v1/keys").status == 200)
        shed.sendall(read.encode())
        assert response_on(shed).status == 200
        assert server.metrics("x")['sevens_turned_away_total{kind="reads"}'] >= 68
