"""A real `sevens serve` process."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar
from unittest.mock import patch

import psutil
import requests
from click.testing import CliRunner

from app.cli import commands
from app.common import clock

SEVENS = str(Path(sys.executable).with_name("sevens"))

T = TypeVar("T")


def eventually(check: Callable[[], T | None], seconds: float = 30) -> T:
    """The first true result of `check`. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.05)
    return result


def environment(database_url: str, **settings: str) -> dict[str, str]:
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("SEVENS_")}
    return inherited | {"DATABASE_URL": database_url, "SEVENS_RATE_LIMITS": "off"} | settings


def sevens(
    database_url: str, *arguments: object, **settings: str
) -> subprocess.CompletedProcess[bytes]:
    """Run a command in this process, which spares it a second of imports."""
    inherited = dict.fromkeys(name for name in os.environ if name.startswith("SEVENS_"))
    env = inherited | environment(database_url, **settings)
    words = list(map(str, arguments))
    # A command makes its whole process follow the database's clock.
    with patch.object(clock, "_database_clock", None):
        done = CliRunner().invoke(commands.sevens, words, env=env, catch_exceptions=False)
    return subprocess.CompletedProcess(words, done.exit_code, done.stdout_bytes, done.stderr_bytes)


class Server:
    def __init__(
        self,
        database_url: str,
        workers: int | None = 1,
        program: Sequence[str] = (SEVENS,),
        **settings: str,
    ) -> None:
        self._program = program
        self.database_url = database_url
        self.url = ""
        self._options = [] if workers is None else ["--workers", str(workers)]
        self._environment = environment(database_url, **settings)
        self._folder = tempfile.TemporaryDirectory(prefix="sevens-server-")
        self.temporary_folder = Path(self._folder.name)
        self._log = self.temporary_folder / "log"

    def __enter__(self) -> "Server":
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._folder.cleanup()

    def start(self) -> "Server":
        """Start, on the same port as before if there was one, and wait until it responds."""
        port = self.url.rpartition(":")[2] or "0"
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*self._program, "serve", "--port", port, *self._options],
                env=self._environment | {"TMPDIR": self._folder.name},
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.url = eventually(self._announced_url)
        requests.get(self.url + "/healthz", timeout=30)
        return self

    def kill(self) -> None:
        """End the server and its workers as a power cut would."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def connect(self) -> socket.socket:
        return socket.create_connection(("127.0.0.1", int(self.url.rpartition(":")[2])), 60)

    def output(self) -> str:
        return self._log.read_text()

    def worker_pids(self) -> list[int]:
        return [worker.pid for worker in psutil.Process(self.process.pid).children()]

    def metrics(self, token: str) -> dict[str, float]:
        """Each sample by its name and labels, as Prometheus writes them."""
        headers = {"Authorization": f"Bearer {token}"}
        lines = requests.get(self.url + "/metrics", headers=headers, timeout=60).text.splitlines()
        samples = (line.rpartition(" ") for line in lines if not line.startswith("#"))
        return {name: float(value) for name, _, value in samples}

    def _announced_url(self) -> str | None:
        assert self.process.poll() is None, self.output()
        lines = [line for line in self.output().splitlines() if line.startswith("Serving on")]
        return lines[0].split()[2] if lines else None
