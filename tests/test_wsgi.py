"""`app.wsgi` under stock gunicorn, and under the `flask` command."""

import json
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest

from sevens.engine.times import DAY
from tests.support.client import Client, Table
from tests.support.server import environment, eventually
from tests.support.stream import open_stream

GUNICORN = [sys.executable, "-m", "gunicorn", "--no-control-socket", "app.wsgi:app"]
FLASK = [sys.executable, "-m", "flask", "--app", "app.wsgi"]


@contextmanager
def gunicorn(database_url, log, *options, **settings):
    with socket.create_server(("127.0.0.1", 0)) as listener, log.open("w") as output:
        process = subprocess.Popen(
            [*GUNICORN, "-k", "gevent", "--bind", f"fd://{listener.fileno()}", *options],
            env=environment(database_url, **settings),
            pass_fds=[listener.fileno()],
            stderr=output,
        )
        try:
            yield process, Client(f"http://127.0.0.1:{listener.getsockname()[1]}")
        finally:
            process.terminate()
            process.wait()


def run(command, database_url):
    settings = environment(database_url)
    return subprocess.run(command, env=settings, capture_output=True, text=True, timeout=60)


def test_stock_gunicorn_serves_runs_the_schedule_and_stops_with_a_stream_open(
    app, clock, empty_url, tmp_path
):
    clock.now -= 4 * DAY
    overdue = Table(Client(app))
    log = tmp_path / "log"
    with gunicorn(empty_url, log, "--graceful-timeout", "600") as (process, api):
        table = Table(api)
        with open_stream(table.spectator, f"{table.path}/stream") as stream:
            assert next(stream)[0] == "view" and table.move()
            assert next(stream)[:2] == ("log", "6")
            eventually(lambda: overdue.at(api.target).events()[-1].get("by") == "clock")
            process.terminate()
            assert process.wait(30) == 0
    entries = [json.loads(line) for line in log.read_text().splitlines() if line[0] == "{"]
    assert "join_game" in {entry.get("route") for entry in entries}
    assert "Traceback" not in log.read_text()


@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
def test_stock_workers_add_up_their_metrics_in_a_directory(database, empty_url, tmp_path):
    settings = {"SEVENS_METRICS_TOKEN": "m", "PROMETHEUS_MULTIPROC_DIR": str(tmp_path)}
    with gunicorn(empty_url, tmp_path / "log", "--workers", "2", **settings) as (_, api):
        eventually(lambda: len(list(tmp_path.glob("counter_*.db"))) == 2)
        assert all(api.new_player() for _ in range(20))
        metrics = Client(api.target, "m").get("/metrics").body
    assert b'sevens_requests_total{route="create_player",status="201"} 20.0' in metrics


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ([*GUNICORN, "--bind", "127.0.0.1:0", "-k", "gevent"], "`sevens migrate`"),
        ([*GUNICORN, "--bind", "127.0.0.1:0"], "-k gevent"),
        ([*GUNICORN, "--bind", "127.0.0.1:0", "-k", "gevent", "--preload"], "without --preload"),
        ([*FLASK, "run", "--port", "0"], "`sevens serve`"),
    ],
    ids=["not migrated", "sync worker", "preload", "flask run"],
)
def test_a_server_that_could_not_work_stops_with_one_line_of_advice(tmp_path, command, advice):
    (tmp_path / "db").touch()
    done = run(command, f"sqlite:///{tmp_path}/db")
    (line,) = [line for line in done.stderr.splitlines() if line.startswith("Error: ")]
    assert done.returncode == 3 and advice in line and "Traceback" not in done.stderr


def test_flask_lists_the_routes_without_a_database(tmp_path):
    done = run([*FLASK, "routes"], f"sqlite:///{tmp_path}/db")
    assert "/v1/games/<game_id>/play" in done.stdout and done.stderr == ""
    assert list(tmp_path.iterdir()) == []
