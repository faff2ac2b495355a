"""An installation of two servers and a replicated Postgres, and the faults that can strike it."""

import os
import random
import signal
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress

import psutil
import psycopg

from bench.report import CheckFailed
from tests.support import wrong_clock
from tests.support.cluster import Cluster
from tests.support.disk import CAN_MOUNT, SmallDisk
from tests.support.network import Link
from tests.support.postgres import Postgres, find_binaries
from tests.support.server import SEVENS, Server, eventually

_WORKERS = 2
_SETTINGS = {"SEVENS_WEBHOOK_ALLOW_PRIVATE": "1"}
_CONNECTIONS_A_WORKER = 11
_HOUR, _WEEK = 3600, 7 * 86_400
_BACKENDS = "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend'"
_STALE = """
    SELECT state, wait_event, query FROM pg_stat_activity
    WHERE backend_type = 'client backend' AND state_change < now() - interval '30 seconds'
"""


class Target:
    def __init__(self, stack: ExitStack) -> None:
        binaries = find_binaries()
        if not (binaries and wrong_clock.LIBRARY and CAN_MOUNT):
            raise CheckFailed("This needs Postgres, libfaketime, and root to mount small disks.")
        disks = [stack.enter_context(SmallDisk(megabytes=400)) for _ in range(2)]
        self.cluster = stack.enter_context(Cluster(binaries, (disks[0].path, disks[1].path)))
        nodes = self.cluster.primary, self.cluster.standby
        self._disks = dict(zip(nodes, disks, strict=True))
        self._links = {node: stack.enter_context(Link(node.port)) for node in nodes}
        url = self.cluster.url(*(link.port for link in self._links.values()))
        self._clocks = [stack.enter_context(wrong_clock.WrongClock()) for _ in range(2)]
        self.servers = [
            stack.enter_context(Server(url, _WORKERS, (SEVENS,), **_SETTINGS, **clock.settings))
            for clock in self._clocks
        ]
        self.faults: dict[str, Callable[[], None]] = {
            "killed workers": self._kill_worker,
            "Postgres crashes": self._crash,
            "promoted standbys": self.cluster.fail_over,
            "full disks": self._fill_disk,
            "clock jumps": self._jump_clock,
            "black holes": self._black_hole,
            "half-open drops": lambda: self._links[self.cluster.primary].drop_silently(),
        }

    def has_no_leak(self) -> bool:
        """No worker holds more than its share, and Postgres has no session that no worker holds."""
        ports = {link.port for link in self._links.values()}
        held = [
            sum(bool(each.raddr) and each.raddr[1] in ports for each in worker.net_connections())
            for server in self.servers
            for worker in map(psutil.Process, server.worker_pids())
        ]
        with suppress(psycopg.OperationalError):
            ((backends,),) = self.cluster.primary.ask(f"{_BACKENDS} AND pid <> pg_backend_pid()")
            return bool(backends == sum(held) and max(held) <= _CONNECTIONS_A_WORKER)
        return False

    def stale_sessions(self) -> list[tuple[str, ...]]:
        with suppress(psycopg.OperationalError):
            return self.cluster.primary.ask(_STALE)
        return []

    def _kill_worker(self) -> None:
        workers = eventually(random.choice(self.servers).worker_pids)
        os.kill(random.choice(workers), signal.SIGKILL)

    def _crash(self) -> None:
        self.cluster.primary.stop()
        time.sleep(random.uniform(0, 0.5))
        self.cluster.primary.start()

    def _fill_disk(self) -> None:
        primary = self.cluster.primary
        with self._disks[primary].full():
            time.sleep(random.uniform(0.5, 1.5))
        eventually(lambda: _is_back(primary))

    def _jump_clock(self) -> None:
        with random.choice(self._clocks).off_by(random.choice([_WEEK, _HOUR, -_HOUR, -_WEEK])):
            time.sleep(random.uniform(1, 2))

    def _black_hole(self) -> None:
        # A server gives up after 3 seconds, so some of these are shorter and some longer.
        with self._links[self.cluster.primary].black_hole():
            time.sleep(random.uniform(0.5, 4.5))


def _is_back(postgres: Postgres) -> bool:
    # Postgres shuts down if its write-ahead log finds no room on the disk.
    if not postgres.is_running():
        postgres.start()
    with suppress(psycopg.OperationalError):
        return bool(postgres.ask("SELECT 1"))
    return False
