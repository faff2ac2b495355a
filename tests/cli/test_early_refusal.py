"""A connection whose reads are refused before they are parsed."""

import gevent
import pytest
from gevent.socket import socketpair
from gunicorn import http
from gunicorn.config import Config

from app.api.gate import Lane
from app.cli.early_refusal import refuse_early
from app.cli.idle_limit import IdleLimit

READ = b"GET /v1/games HTTP/1.1\r\nHost: x\r\n\r\n"
IDLE_SECONDS = 1


@pytest.fixture
def refused(monkeypatch):
    """A client, and its server, which ends with the first request that it parses."""
    full = Lane("reads", places=0, burst=0, patience_seconds=0)
    monkeypatch.setattr(full, "takes_another", lambda: False)
    monkeypatch.setattr(Lane, "is_overloaded", True)
    monkeypatch.setattr(http, "RequestParser", http.RequestParser)
    refuse_early(full)
    client, accepted = socketpair()

    def serve():
        with accepted, IdleLimit(lambda: gevent.Timeout(IDLE_SECONDS, False)):
            return next(http.RequestParser(Config(), accepted, ("127.0.0.1", 1)))

    with client:
        yield client, (server := gevent.spawn(serve))
        server.kill()


def test_refusals_stay_cheap_and_keep_the_connection_open_until_it_is_idle(refused):
    client, server = refused
    for _ in range(15):
        client.sendall(READ)
        assert client.recv(4096).startswith(b"HTTP/1.1 503 ")
        gevent.sleep(IDLE_SECONDS / 10)
    assert server.get(timeout=30) is None and client.recv(1) == b""


def test_a_move_that_follows_refused_reads_is_parsed(refused):
    client, server = refused
    client.sendall(READ)
    assert client.recv(4096).startswith(b"HTTP/1.1 503 ")
    client.sendall(b"POST /v1/games/x/pass HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n{}")
    assert server.get(timeout=30).body.read() == b"{}"
