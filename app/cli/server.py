"""Gunicorn with gevent workers, set up for this application."""

import gc
import resource
import socket
from contextlib import suppress

from flask import Flask
from gunicorn.app.base import BaseApplication

from app import schedule
from app.api.application import create_app
from app.api.gate import Gate
from app.api.logs import log_as_json
from app.cli import gunicorn_answers
from app.cli.early_refusal import refuse_early
from app.cli.metrics_folder import MetricsFolder
from app.cli.worker import Worker
from app.common import metrics
from app.common.background import attempt, repeat
from app.common.settings import Settings
from app.notices.dispatcher import most_calls

_MOST_OPEN_FILES = 65_536
# Kept free for the database and logs.
_SPARE_FILES = 200
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(
        self,
        settings: Settings,
        listener: socket.socket,
        workers: int,
        metrics_folder: MetricsFolder,
    ) -> None:
        self.settings = settings
        self._metrics_folder = metrics_folder
        files = _raise_file_limit()
        self._options = {
            "bind": f"fd://{listener.detach()}",
            "workers": workers,
            "worker_class": Worker,
            "worker_connections": max(files - most_calls() - _SPARE_FILES, files // 2),
            "graceful_timeout": 4,
            # Also the time in which a request's headers must arrive.
            "keepalive": _keep_alive_seconds(settings),
            # Gunicorn reads no forwarding header, so it need not ask whom to trust for one.
            "forwarded_allow_ips": "*",
            "forwarder_headers": "",
            "secure_scheme_headers": {},
            "loglevel": "warning",
            # Several servers on one machine would fight over its path.
            "control_socket_disable": True,
            "on_starting": lambda arbiter: log_as_json(settings.log_level),
            "child_exit": lambda arbiter, worker: metrics_folder.forget(worker.pid),
        }
        super().__init__()
        gunicorn_answers.take_over()
        # Workers then share the imported code's memory, and no exit has to collect it.
        gc.freeze()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        attempt(self._keep_counting)
        repeat(self._keep_counting, 2)
        app = create_app(self.settings)
        app.wsgi_app = gate = Gate(app.wsgi_app)  # type: ignore[method-assign]
        refuse_early(gate.reads)
        schedule.start(app.extensions["sevens"])
        # What start-up made stays for good, so the collector need not go through it again.
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        return app

    def _keep_counting(self) -> None:
        self._metrics_folder.restore()
        metrics.open_files()


def _keep_alive_seconds(settings: Settings) -> int:
    # A load balancer must be the one to close an idle connection, or it may send a request into
    # one that is closing, and answer 502. Google's keeps them for 600 seconds.
    return settings.keep_alive_seconds or (620 if settings.proxies else 10)


def _raise_file_limit() -> int:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_OPEN_FILES)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
