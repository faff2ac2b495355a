"""Live tables, on this service and on its peer."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

import requests

from bench.idle import METRICS_TOKEN
from bench.live_checks import Played, check_peer, check_sevens, require
from bench.meters import Meters, compacted_bytes, read_meters
from tests.support.postgres import Postgres, free_port
from tests.support.server import SEVENS, Server, eventually

GENERATOR = Path(__file__).with_name("load") / "main.js"
PEER = Path(__file__).with_name("peer")

STREAMS = "Sevens, streams"
PEER_ON_POSTGRES = "boardgame.io, Postgres"
LONG_POLLS = "Sevens, long polls"
PEER_IN_MEMORY = "boardgame.io, in memory"
SQLITE = "Sevens on SQLite, streams"

AS_SHIPPED = {"SEVENS_METRICS_TOKEN": METRICS_TOKEN, "SEVENS_RATE_LIMITS": "on"}

Side = Literal["sevens", "peer"]
Mode = Literal["stream", "poll", "webhook", "socket"]


class Load(NamedTuple):
    tables: int
    seconds: float


FULL_LOAD = Load(tables=32, seconds=10)
SHORT_LOAD = Load(tables=2, seconds=0.5)


@dataclass(frozen=True)
class Run:
    """CPU and WAL are for one move, and bytes at rest for one game. None is without Postgres."""

    moves_a_second: float
    p50_ms: float
    p99_ms: float
    server_cpu_ms: float
    load_cpu_ms: float
    postgres_cpu_ms: float | None
    wal_bytes: float | None
    games: list[Played] = field(repr=False)
    notices_a_second: float = 0
    bytes_at_rest: float | None = None


class Peer(NamedTuple):
    url: str
    pid: int


def compare(postgres: Postgres, rounds: int, load: Load) -> dict[str, list[Run]]:
    """The contenders take turns. Each run has a new server and database, and is verified."""
    contenders: dict[str, Callable[[Load], Run]] = {
        STREAMS: partial(run_sevens, postgres, "stream"),
        PEER_ON_POSTGRES: partial(run_peer, postgres),
        LONG_POLLS: partial(run_sevens, postgres, "poll"),
        PEER_IN_MEMORY: partial(run_peer, None),
        SQLITE: partial(run_sevens, None, "stream"),
    }
    runs: dict[str, list[Run]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, run in contenders.items():
            runs[name].append(run(load))
            print(f"{name}: {runs[name][-1]}", file=sys.stderr)
    return runs


def run_sevens(
    postgres: Postgres | None,
    mode: Mode,
    load: Load,
    program: Sequence[str] = (SEVENS,),
    workers: int | None = None,
) -> Run:
    """The service as it ships; on SQLite if there is no Postgres."""
    with tempfile.TemporaryDirectory(prefix="sevens-bench-") as folder:
        url = postgres.new_database() if postgres else f"sqlite:///{folder}/sevens.db"
        with Server(
            url, workers, program, SEVENS_WEBHOOK_ALLOW_PRIVATE="1", **AS_SHIPPED
        ) as server:
            empty = compacted_bytes(url) if postgres else 0
            run = play(server.url, "sevens", mode, load, server.process.pid, postgres)
        check_sevens(program, url, run.games)
    return _weighed(run, url, empty) if postgres else run


def run_peer(postgres: Postgres | None, load: Load) -> Run:
    """The peer; in memory if there is no Postgres."""
    url = postgres.new_database() if postgres else None
    with peer_server(url) as peer:
        empty = compacted_bytes(url) if url else 0
        run = play(peer.url, "peer", "socket", load, peer.pid, postgres)
        check_peer(url, run.games)
    return _weighed(run, url, empty) if url else run


@contextmanager
def peer_server(database_url: str | None) -> Iterator[Peer]:
    require((PEER / "node_modules").exists(), "Run `npm install` in bench/peer first.")
    port = free_port()
    command = ["node", str(PEER / "server.js"), str(port), *filter(None, [database_url])]
    with subprocess.Popen(command, env=os.environ | {"NODE_ENV": "production"}) as process:
        peer = Peer(f"http://127.0.0.1:{port}", process.pid)

        def answers() -> bool:
            require(process.poll() is None, "The peer did not start.")
            with suppress(requests.ConnectionError):
                return requests.get(peer.url + "/games", timeout=30).ok
            return False

        try:
            eventually(answers)
            yield peer
        finally:
            process.kill()


def play(
    url: str,
    side: Side,
    mode: Mode,
    load: Load,
    server_pid: int,
    postgres: Postgres | None,
    meanwhile: Callable[[], None] = lambda: None,
) -> Run:
    """Load a running server. `meanwhile` is called when the measured window opens."""
    options = {"side": side, "mode": mode, "url": url} | load._asdict()
    command = ["node", str(GENERATOR), *(f"--{name}={value}" for name, value in options.items())]
    reports, meters = {}, {}
    with subprocess.Popen(command, stdout=subprocess.PIPE) as generator:
        for line in generator.stdout or ():
            report = json.loads(line)
            reports[report["event"]] = report
            meters[report["event"]] = read_meters(server_pid, postgres)
            if report["event"] == "opened":
                meanwhile()
    require(generator.returncode == 0, f"The load on {side} failed.")
    window = reports["closed"]
    pairs = zip(meters["opened"], meters["closed"], strict=True)
    used = Meters(*((after - before) / window["moves"] for before, after in pairs))
    return Run(
        moves_a_second=window["moves_a_second"],
        p50_ms=window["p50_ms"],
        p99_ms=window["p99_ms"],
        server_cpu_ms=used.server_cpu_ms,
        load_cpu_ms=window["load_cpu_ms"],
        postgres_cpu_ms=used.postgres_cpu_ms if postgres else None,
        wal_bytes=used.wal_bytes if postgres else None,
        games=reports["done"]["games"],
        notices_a_second=window["notices_a_second"],
    )


def live_rate(server: Server, load: Load, meanwhile: Callable[[], None] = lambda: None) -> float:
    pid = server.process.pid
    return play(server.url, "sevens", "stream", load, pid, None, meanwhile).moves_a_second


def _weighed(run: Run, database_url: str, bytes_before: float) -> Run:
    grown = compacted_bytes(database_url) - bytes_before
    return replace(run, bytes_at_rest=grown / len(run.games))
