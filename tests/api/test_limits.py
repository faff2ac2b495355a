from contextlib import ExitStack, suppress

import pytest

from app.common.settings import Limits
from tests.support.client import Client, Table
from tests.support.postgres import free_port
from tests.support.programs import running
from tests.support.server import Server, eventually
from tests.support.stream import open_stream


def is_limited(response):
    return response.problem == (429, "rate_limited") and int(response.headers["Retry-After"]) > 0


def register(app, forwarded_for="203.0.113.1"):
    return Client(app).post("/v1/players", {"X-Forwarded-For": forwarded_for}, name="Aiko")


def test_x_forwarded_for_counts_only_behind_the_stated_number_of_proxies(make_app):
    direct = make_app(limits=Limits(new_players=1))
    assert register(direct).status == 201 and is_limited(register(direct, "203.0.113.2"))
    proxied = make_app(limits=Limits(new_players=1), proxies=1)
    assert [register(proxied, a).status for a in ("203.0.113.1", "2001:db8::1")] == [201, 201]
    assert is_limited(register(proxied, "203.0.113.9, 203.0.113.1"))
    for same in ("2001:db8::2", "[2001:db8::1]:5000", "203.0.113.1:5000"):
        assert is_limited(register(proxied, same))


def test_neither_a_failure_nor_a_repeat_uses_up_an_hourly_limit(make_app):
    player = Client(make_app(limits=Limits(new_games=1))).new_player()
    assert player.post("/v1/games", listed="yes").status == 422
    key = {"Idempotency-Key": "once"}
    assert len({player.post("/v1/games", key).ok["id"] for _ in range(3)}) == 1
    assert is_limited(player.post("/v1/games", {"Idempotency-Key": "another"}))


@pytest.mark.parametrize(
    ("limits", "path"),
    [
        (Limits(new_games=2), "/v1/games"),
        (Limits(open_games=2), "/v1/games"),
        (Limits(new_tokens=2), "/v1/me/tokens"),
        (Limits(tokens=3), "/v1/me/tokens"),
    ],
)
def test_a_players_limit_holds_for_that_player_alone(make_app, limits, path):
    api = Client(make_app(limits=limits))
    player = api.new_player()
    assert [player.post(path).status for _ in range(2)] == [201, 201]
    assert is_limited(player.post(path))
    assert api.new_player().post(path).status == 201
    assert api.post(path).problem == (401, "unauthorized")
    assert is_limited(player.post(path))
    assert player.at(make_app(limits=None)).post(path).status == 201


def test_at_the_limit_of_open_games_only_a_further_game_gets_429(make_app):
    api = Client(make_app(limits=Limits(open_games=1)))
    player, key = api.new_player(), {"Idempotency-Key": "once"}
    own, others = player.post("/v1/games", key).headers["Location"], api.new_player().new_game()
    assert player.post("/v1/games", key).status == 201
    assert player.post(f"{own}/join").status == 200
    assert is_limited(player.post(f"{others}/join"))
    player.post(f"{own}/cancel")
    assert player.post(f"{others}/join").status == 200


def test_processes_share_their_counts_through_redis(make_app):
    port = free_port()
    with running("redis-server", port, f"bind 127.0.0.1\nport {port}\nsave ''", "{}"):
        shared = {
            "limits": Limits(new_players=1),
            "rate_limit_storage": f"redis://127.0.0.1:{port}",
        }
        first, second = make_app(**shared), make_app(**shared)
        assert register(first).status == 201 and is_limited(register(second))
    assert register(second).status == 201, "without Redis, a process counts by itself"


def test_a_redis_that_refuses_writes_neither_fails_a_request_nor_lifts_the_limit(make_app):
    port = free_port()
    with running("redis-server", port, f"bind 127.0.0.1\nport {port}\nmaxmemory 1", "{}"):
        app = make_app(limits=Limits(new_players=1), rate_limit_storage=f"redis://127.0.0.1:{port}")
        assert register(app).status == 201 and is_limited(register(app))


@pytest.fixture(scope="module")
def strict_server(tmp_path_factory):
    limits = {"PLAYER_WAITERS": "1", "ADDRESS_WAITERS": "2", "ADDRESS_CONNECTIONS": "50"}
    settings = {f"SEVENS_LIMIT_{name}": value for name, value in limits.items()}
    url = f"sqlite:///{tmp_path_factory.mktemp('strict')}/db"
    with Server(url, SEVENS_RATE_LIMITS="on", **settings) as server:
        yield server


def test_waiters_are_limited_by_player_and_by_address_until_they_leave(strict_server):
    table = Table(Client(strict_server.url))
    stream, poll = f"{table.path}/stream", f"{table.path}?after=5&wait=0.01"
    with open_stream(table.players[0], stream):
        assert "A player" in table.players[0].get(poll).json["detail"]
        with open_stream(table.spectator, stream):
            assert is_limited(table.players[1].get(stream))
            assert table.players[0].get(table.path).status == 200
    eventually(lambda: table.players[0].get(poll).status == 200, seconds=15)


def test_an_address_gets_only_so_many_connections(strict_server):
    with ExitStack() as stack:
        *_, last = (stack.enter_context(strict_server.connect()) for _ in range(51))
        last.settimeout(8)
        assert last.recv(1) == b""
    eventually(lambda: Client(strict_server.url).get("/healthz").status == 200)


def test_clients_that_send_slowly_or_never_read_starve_nobody(strict_server):
    with ExitStack() as stack:
        slow_head, slow_body, deaf = (
            stack.enter_context(strict_server.connect()) for _ in range(3)
        )
        slow_head.sendall(b"GET /healthz HTTP/1.1\r\nHo")
        slow_body.sendall(b"POST /v1/players HTTP/1.1\r\nHost: x\r\nContent-Length: 50\r\n\r\n{")
        deaf.sendall(b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: x\r\n\r\n" * 100)
        assert Table(Client(strict_server.url), people=1).finish()["status"] == "finished"
        assert slow_body.recv(12) == b"HTTP/1.1 400"
        with suppress(ConnectionResetError):
            assert slow_head.recv(1) == b""
