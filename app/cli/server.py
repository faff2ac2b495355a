"""Gunicorn with the options that `sevens serve` gives it."""

import os
import resource
import socket
from contextlib import suppress

from flask import Flask
from gunicorn.app.base import BaseApplication
from prometheus_client.multiprocess import mark_process_dead

from app.api import serving
from app.api.application import create_app
from app.api.logs import log_as_json
from app.cli.gunicorn_tuning import CachingConfig
from app.cli.worker import Worker
from app.common.settings import Settings
from app.notices.dispatcher import most_calls

_MOST_OPEN_FILES = 65_536
# Kept free for the database and logs.
_SPARE_FILES = 200


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, listener: socket.socket, workers: int) -> None:
        self.settings = settings
        files = _raise_file_limit()
        self._options = {
            "bind": f"fd://{listener.detach()}",
            "workers": workers,
            "worker_class": Worker,
            "worker_connections": max(files - most_calls() - _SPARE_FILES, files // 2),
            "graceful_timeout": 4,
            # Also the time in which a request's headers must arrive.
            "keepalive": _keep_alive_seconds(settings),
            # ProxyFix reads X-Forwarded-For. Gunicorn reads no such header, so it can trust anyone.
            "forwarded_allow_ips": "*",
            "forwarder_headers": "",
            "secure_scheme_headers": {},
            # A file would overtake its response's head, which `ClientSocket` holds back.
            "sendfile": False,
            "loglevel": "warning",
            # Several servers on one machine would fight over its path.
            "control_socket_disable": True,
            "on_starting": lambda arbiter: log_as_json(settings.log_level),
            "child_exit": lambda arbiter, worker: _forget_gauges(worker.pid),
        }
        super().__init__()

    def load_config(self) -> None:
        self.cfg = CachingConfig()
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        app = create_app(self.settings)
        serving.start(app)
        return app


def _forget_gauges(pid: int) -> None:
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        mark_process_dead(pid)


def _keep_alive_seconds(settings: Settings) -> int:
    # A load balancer must be the one to close an idle connection, or it may send a request into
    # one that is closing, and return 502. Google's keeps them for 600 seconds.
    return settings.keep_alive_seconds or (620 if settings.proxies else 10)


def _raise_file_limit() -> int:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_OPEN_FILES)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
