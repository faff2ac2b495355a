"""What a server costs when nobody moves: with no clients, and with many who wait."""

import re
import resource
import time
from contextlib import ExitStack

import psutil

from bench.report import Row, require
from bench.servers import METRICS_TOKEN, sevens_server
from bench.stored_games import add_games, add_players
from sevens.engine.game import Game
from tests.support.postgres import Postgres
from tests.support.server import Server, eventually

_CONNECTIONS_AT_ONCE = 250


def measure(postgres: Postgres, short: bool) -> list[Row]:
    waiters, seconds = (40, 0.2) if short else (10_000, 10)
    url = postgres.new_database()
    tokens = add_players(url, waiters)
    games = add_games(url, list(tokens), waiters // 4, _is_at_tenth_event)
    streams = [(f"/v1/games/{g.id}/stream", tokens[player]) for g in games for player in g.players]
    # All of the clients have one address.
    limits = {f"SEVENS_LIMIT_ADDRESS_{name}": "20000" for name in ("WAITERS", "CONNECTIONS")}
    postgres.configure(log_statement="all")
    with sevens_server(url, **limits) as server:
        require(_statements_logged(postgres), "Postgres has logged no statement.")
        time.sleep(seconds / 5)  # The work of starting up is not counted.
        before = _statements_logged(postgres)
        time.sleep(seconds)
        rate = (_statements_logged(postgres) - before) / seconds
        postgres.configure(log_statement="none")
        kilobytes = _memory_for(server, streams) / waiters / 1000
    return [
        Row("Statements a second on an idle server", f"{rate:.1f}", "4"),
        Row(f"Memory for {waiters:,} idle streams", f"{kilobytes:.0f} KB each"),
    ]


def _is_at_tenth_event(game: Game) -> bool:
    return game.version == 10


def _statements_logged(postgres: Postgres) -> int:
    return len(re.findall(r"LOG:  (statement:|execute) ", (postgres.folder / "log").read_text()))


def _memory_for(server: Server, streams: list[tuple[str, str]]) -> int:
    """Opens each (path, token), and returns the bytes by which the worker's resident set grew."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65_536), hard))
    (worker,) = map(psutil.Process, server.worker_pids())
    before = worker.memory_info().rss
    with ExitStack() as stack:
        for opened, (path, token) in enumerate(streams, start=1):
            request = f"GET {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n\r\n"
            stack.enter_context(server.connect()).sendall(request.encode())
            if opened % _CONNECTIONS_AT_ONCE == 0 or opened == len(streams):
                _await_waiters(server, opened)
        return worker.memory_info().rss - before


def _await_waiters(server: Server, count: int) -> None:
    eventually(lambda: server.metrics(METRICS_TOKEN).get("sevens_waiters") == count)
