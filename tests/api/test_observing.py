"""Logs and metrics."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from sevens.engine.times import DAY
from tests.support import sql
from tests.support.client import Client, Table
from tests.support.server import Server, eventually
from tests.support.stream import open_stream


def test_logs_are_json_with_a_request_id_and_no_token_secret_or_hand(database, empty_url):
    with Server(empty_url) as server:
        table = Table(Client(server.url))
        player, view = table.on_turn()
        player.get(f"/v1/games/{player.token}?token={player.token}")
        with server.connect() as connection:
            connection.sendall(
                f"GET / HTTP/1.1\r\nAuthorization Bearer {player.token}\r\n\r\n".encode()
            )
            connection.recv(100)
        if database.engine.name == "postgresql":
            sql.run(database, "ALTER TABLE deal_secrets ADD CHECK (deal < 0) NOT VALID")
            assert player.post("/v1/games").problem == (500, "internal_error")
        request_id = player.post(f"{table.path}/pass", version=5).headers["X-Request-Id"]
        output = server.output()
    entries = [json.loads(line) for line in output.splitlines()[2:]]
    (entry,) = [entry for entry in entries if entry.get("request_id") == request_id]
    assert (entry["route"], entry["status"], entry["game"]) == ("pass_turn", 200, table.id)
    assert "Invalid request" in output and "Failing row" not in output
    secrets = [secret.hex() for (secret,) in sql.run(database, "SELECT secret FROM deal_secrets")]
    hidden = [
        player.token,
        *secrets,
        *(f"{card}{end}" for card in view["you"]["hand"] for end in "'\""),
    ]
    assert [text for text in hidden if text in output] == []


def test_metrics_add_up_over_workers_and_forget_a_dead_ones_waiters(postgres_url, tmp_path):
    settings = {"SEVENS_METRICS_TOKEN": "m", "PROMETHEUS_MULTIPROC_DIR": str(tmp_path)}
    with Server(postgres_url, workers=2, **settings) as server, ExitStack() as stack:
        table = Table(Client(server.url), people=1, rules={"deals": 1})
        table.finish()
        waiting = table.players[0].new_game()
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(table.spectator.get, ["/healthz"] * 200))
        for _ in range(5):
            stack.enter_context(open_stream(table.spectator, f"{waiting}/stream"))
        by = [event.get("by") for event in table.events()]
        expected = {
            'sevens_requests_total{route="check_health",status="200"}': 201,
            'sevens_moves_total{by="player"}': by.count("player"),
            'sevens_moves_total{by="bot"}': by.count("bot"),
            "sevens_waiters": 5,
        }
        assert server.metrics("m").items() >= expected.items()
        for pid in server.worker_pids():
            os.kill(pid, signal.SIGKILL)
        eventually(
            lambda: len(server.worker_pids()) == 2 and server.metrics("m")["sevens_waiters"] == 0
        )
        assert server.metrics("m").items() >= (expected | {"sevens_waiters": 0}).items()


def test_metrics_are_kept_outside_the_temporary_folder_and_start_from_zero(postgres_url, tmp_path):
    home = {"XDG_STATE_HOME": str(tmp_path), "HOME": str(tmp_path)}
    created = 'sevens_requests_total{route="create_player",status="201"}'
    with Server(postgres_url, workers=2, SEVENS_METRICS_TOKEN="m", **home) as server:
        assert Client(server.url).new_player() and server.metrics("m")[created] == 1
        assert list(tmp_path.rglob("counter_*.db"))
        assert not list(server.temporary_folder.rglob("*.db"))
        server.kill()
        server.start()
        assert Client(server.url).new_player() and server.metrics("m")[created] == 1


def test_metrics_need_their_token_and_show_conflicts_and_late_work(clock, make_app, table):
    assert table.spectator.get("/metrics").problem == (404, "not_found")
    app = make_app(metrics_token="m")
    assert table.players[0].at(app).get("/metrics").problem == (401, "unauthorized")

    def sample(name):
        lines = Client(app, "m").get("/metrics").body.decode().splitlines()
        return next(float(line.split()[-1]) for line in lines if line.startswith(name))

    conflicts = sample("sevens_conflicts_total")
    player, _ = table.on_turn()
    table.players[(table.view()["turn"] + 1) % 4].put(
        "/v1/me/webhook", url="https://receiver.test/"
    )
    table.at(app).view()
    for mover in (player, player.at(app)):
        mover.post(f"{table.path}/pass", version=5)
    clock.now += 4 * DAY
    assert sample("sevens_conflicts_total") > conflicts
    assert sample("sevens_webhook_backlog") == 1
    # The reminder was due first, after three quarters of the turn's three days.
    assert sample('sevens_due_work_late_seconds{work="clocks"}') == 1.75 * 86_400
    assert sample('sevens_due_work_late_seconds{work="webhooks"}') == 4 * 86_400
