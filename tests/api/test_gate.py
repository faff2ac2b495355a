"""An overloaded worker lets moves go first, and refuses the rest early."""

import json
import selectors
from contextlib import ExitStack
from http.client import HTTPResponse

import gevent
import psycopg
import pytest
from gevent.event import Event
from werkzeug.test import Client as WsgiClient

from app.api.gate import Gate
from tests.support.client import Client, Table
from tests.support.server import Server, eventually


class Busy:
    """A gate before an application that answers only when it is let."""

    def __init__(self):
        self.began, self.may_answer = [], Event()
        self.gate = Gate(self._answer)

    def _answer(self, environ, start_response):
        if environ["PATH_INFO"] != "/healthz":
            self.began.append(environ["REQUEST_METHOD"])
            self.may_answer.wait()
        start_response("200 OK", [])
        return []

    def send(self, count, method="GET", path="/v1/games/x", **options):
        opened = WsgiClient(self.gate).open
        sent = [gevent.spawn(opened, path, method=method, **options) for _ in range(count)]
        gevent.idle()
        return sent

    def statuses(self, sent):
        self.may_answer.set()
        return [each.get().status_code for each in sent]


def test_a_burst_waits_its_turn_and_moves_go_before_reads_that_came_earlier():
    busy = Busy()
    sent = busy.send(44) + busy.send(200, "POST")
    assert busy.began == ["GET"] * 32 + ["POST"] * 64
    assert busy.statuses(sent) == [200] * 244
    assert busy.began[32:232].count("POST") >= 194


def test_writes_that_hang_do_not_shut_out_every_read():
    busy = Busy()
    sent = busy.send(100, "POST") + busy.send(5)
    assert busy.began == ["POST"] * 64 + ["GET"] * 2
    assert busy.statuses(sent) == [200] * 105


def test_past_the_queue_a_request_is_refused_unseen_and_health_is_still_answered():
    busy = Busy()
    queued, (refused,) = busy.send(532), busy.send(1)
    answer = refused.get(block=False)
    assert (answer.status_code, answer.json["reason"]) == (503, "overloaded")
    assert answer.headers["Retry-After"] and answer.headers["Access-Control-Allow-Origin"] == "*"
    assert busy.send(1, path="/healthz")[0].get(block=False).status_code == 200
    assert len(busy.began) == 32 and busy.statuses(queued)[:32] == [200] * 32


def test_a_request_that_waits_too_long_is_refused_and_no_place_is_lost():
    busy = Busy()
    first = busy.send(32)
    assert [each.get().status_code for each in busy.send(3)] == [503] * 3
    assert busy.statuses(first) == [200] * 32
    gevent.idle()
    assert busy.gate.reads.taken == 0 and not busy.gate.reads.queue


def test_an_event_source_that_is_refused_is_told_to_come_back(monkeypatch):
    busy = Busy()
    monkeypatch.setattr("app.api.gate.Lane.takes_another", lambda lane: False)
    sent = busy.send(17, path="/v1/games/x/stream", headers={"Accept": "text/event-stream"})
    assert b"retry: " in sent[-1].get(block=False).data
    assert busy.statuses(sent) == [200] * 17


def open_with(stack, server, count, request):
    connections = [stack.enter_context(server.connect()) for _ in range(count)]
    for connection in connections:
        connection.sendall(request.encode())
    return connections


def first_answered(connections):
    with selectors.DefaultSelector() as selector:
        for connection in connections:
            selector.register(connection, selectors.EVENT_READ)
        return selector.select(10)[0][0].fileobj


def answer_on(connection):
    answer = HTTPResponse(connection)
    answer.begin()
    return answer


def test_slow_senders_and_long_polls_keep_no_place(server):
    table = Table(Client(server.url))
    with ExitStack() as stack:
        open_with(stack, server, 70, "POST /v1/players HTTP/1.1\r\nContent-Length: 9\r\n\r\n{")
        polls = open_with(stack, server, 20, f"GET {table.path}?after=5&wait=60 HTTP/1.1\r\n\r\n")
        assert table.spectator.get(f"{table.path}?after=0&wait=1").ok["version"] == 5
        assert table.pass_turn()["version"] == 6
        assert [answer_on(poll).status for poll in polls] == [200] * 20


def test_a_crowd_of_spectators_all_get_their_view(server):
    table = Table(Client(server.url))
    with ExitStack() as stack:
        crowd = open_with(stack, server, 600, f"GET {table.path}/stream HTTP/1.1\r\n\r\n")
        assert {answer_on(each).readline() for each in crowd} == {b"event: view\n"}


@pytest.mark.slow
def test_a_real_worker_refuses_reads_on_connections_that_stay_usable(postgres):
    url = postgres.new_database()
    with Server(url, SEVENS_METRICS_TOKEN="x") as server, ExitStack() as stack:
        table = Table(Client(server.url))
        player, path, body = table.next_move()
        read = "GET /v1/keys HTTP/1.1\r\nHost: x\r\n\r\n"
        with psycopg.connect(url) as blocker:
            blocker.execute("LOCK signing_keys")
            # The worker need not read them in the order in which they were sent.
            refused = first_answered(open_with(stack, server, 600, read))
            for _ in range(3):  # From the second on, they are refused before they are parsed.
                refusal = answer_on(refused)
                assert (refusal.status, json.load(refusal)["reason"]) == (503, "overloaded")
                refused.sendall(read.encode())
            assert player.post(path, **body).ok and table.spectator.get("/healthz").ok
        answer_on(refused).read()
        eventually(lambda: table.spectator.get("/v1/keys").status == 200)
        refused.sendall(read.encode())
        assert answer_on(refused).status == 200
        assert server.metrics("x")['sevens_turned_away_total{kind="reads"}'] >= 68
