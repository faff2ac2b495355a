"""What caches, proxies and browsers on the way rely on."""

import json
from http.client import HTTPConnection, HTTPResponse

import pytest

from app.db.errors import Unavailable
from app.games.repository import GameRepository
from app.players.tokens import Tokens
from tests.support.server import Server


def test_no_response_may_be_kept_without_asking_again(app, table):
    player = table.players[0]
    values = {
        "club_id": "none",
        "game_id": table.id,
        "player_id": player.id,
        "name": "swagger-ui.css",
    }
    paths = {"/nowhere", "/v1/games/nothing", "/web/js/main.js", "/web/nothing"} | {
        rule.build(values)[1].partition("?")[0]
        for rule in app.url_map.iter_rules()
        if "GET" in rule.methods and not rule.rule.endswith("/stream")
    }
    told = {path: player.get(path).headers.get("Cache-Control", "") for path in paths}
    assert len(told) > 20
    assert [
        path for path, how in told.items() if "no-store" not in how and "no-cache" not in how
    ] == []


@pytest.mark.parametrize("server", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("head", "status", "code"),
    [
        (f"GET /?{'x' * 5000} HTTP/1.1\r\nHost: h", 414, "uri_too_long"),
        (f"GET / HTTP/1.1\r\nHost: h\r\nCookie: {'x' * 9000}", 431, "headers_too_large"),
        ("GET / HTTP/1.1\r\nHost: h\r\nAuthorization Bearer secret", 400, "malformed_request"),
        ("hello", 400, "malformed_request"),
    ],
    ids=["long path", "long header", "broken header", "not HTTP"],
)
def test_a_request_that_never_reaches_a_route_gets_a_problem_document(server, head, status, code):
    with server.connect() as connection, HTTPResponse(connection) as response:
        connection.sendall(f"{head}\r\n\r\n".encode())
        response.begin()
        problem = json.load(response)
    assert (response.status, problem["status"], problem["code"]) == (status, status, code)
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.headers["Cache-Control"] == "no-store" and "secret" not in problem["detail"]


@pytest.mark.parametrize("failing", [(GameRepository, "get"), (Tokens, "authenticate")])
def test_only_an_event_source_gets_an_empty_stream_instead_of_503(table, monkeypatch, failing):
    def fail(*_):
        raise Unavailable("connection refused")

    monkeypatch.setattr(*failing, fail)
    player, accept = table.players[0], {"Accept": "text/event-stream"}
    response = player.get(f"{table.path}/stream", accept)
    assert (response.status, response.headers["Content-Type"]) == (200, "text/event-stream")
    assert b"\nretry: " in response.body and b"data:" not in response.body
    assert player.get(f"{table.path}/stream").problem == (503, "unavailable")
    assert player.get(table.path, accept).problem == (503, "unavailable")


@pytest.mark.slow
def test_behind_a_proxy_an_idle_connection_is_left_for_the_proxy_to_close(tmp_path):
    url = f"sqlite:///{tmp_path}/db"
    with (
        Server(url, SEVENS_PROXIES="1") as behind_proxy,
        Server(url) as alone,
        Server(url, SEVENS_PROXIES="1", SEVENS_KEEP_ALIVE_SECONDS="1") as as_set,
    ):
        kept, *closed = [idle_connection(server) for server in (behind_proxy, alone, as_set)]
        assert [connection.sock.recv(1) for connection in closed] == [b"", b""]
        kept.request("GET", "/healthz")
        assert kept.getresponse().status == 200


def idle_connection(server):
    connection = HTTPConnection(server.url.removeprefix("http://"), timeout=60)
    connection.request("GET", "/healthz")
    connection.getresponse().read()
    return connection
