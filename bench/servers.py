"""Starts the two servers under test: Sevens, and its peer on boardgame.io."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

import requests

from bench.programs import WORKING_TREE
from bench.report import require
from tests.support.postgres import free_port
from tests.support.server import Server, environment, eventually

T = TypeVar("T")

METRICS_TOKEN = "bench"
_PEER = Path(__file__).with_name("peer")


class Peer(NamedTuple):
    url: str
    process: subprocess.Popen[bytes]
    database_url: str


def sevens_server(
    database_url: str, workers: int = 1, program: Sequence[str] = WORKING_TREE, /, **settings: str
) -> Server:
    """A server with its default settings, rate limits included, and with metrics on."""
    defaults = {"SEVENS_METRICS_TOKEN": METRICS_TOKEN, "SEVENS_RATE_LIMITS": "on"}
    return Server(database_url, workers, program, **defaults | settings)


def run_command(database_url: str, command: str, program: Sequence[str] = WORKING_TREE) -> str:
    done = subprocess.run(
        [*program, command], env=environment(database_url), capture_output=True, text=True
    )
    require(done.returncode == 0, f"sevens {command} failed: {done.stdout[-2000:]}{done.stderr}")
    return done.stdout


@contextmanager
def peer_server(database_url: str) -> Iterator[Peer]:
    require((_PEER / "node_modules").exists(), "Run `npm install` in bench/peer first.")
    port = free_port()
    command = ["node", str(_PEER / "server.js"), str(port), database_url]
    with subprocess.Popen(command, env=os.environ | {"NODE_ENV": "production"}) as process:
        peer = Peer(f"http://127.0.0.1:{port}", process, database_url)

        def is_up() -> bool:
            require(process.poll() is None, "The peer did not start.")
            with suppress(requests.ConnectionError):
                return requests.get(peer.url + "/games", timeout=30).ok
            return False

        try:
            eventually(is_up)
            yield peer
        finally:
            process.kill()


@contextmanager
def in_parallel(managers: Sequence[AbstractContextManager[T]]) -> Iterator[list[T]]:
    """Enters all of the context managers at the same time, and leaves them at the same time."""
    stacks = [ExitStack() for _ in managers]
    with ThreadPoolExecutor(len(managers)) as pool, ExitStack() as on_error:
        for stack in stacks:
            on_error.push(stack)
        entering = [pool.submit(s.enter_context, m) for s, m in zip(stacks, managers, strict=True)]
        wait(entering)
        yield [future.result() for future in entering]
        closing = [pool.submit(stack.close) for stack in stacks]
        wait(closing)
        for future in closing:
            future.result()
