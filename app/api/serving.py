"""Turns a gunicorn worker that has built the application into a running server."""

import atexit
import gc
import signal
from email.utils import formatdate
from functools import lru_cache

import gevent
import gunicorn.util
from flask import Flask

from app import schedule
from app.api.logs import log_as_json
from app.common import clock
from app.wiring import Service
from sevens.engine.times import SECOND

_ALLOCATIONS_A_COLLECTION = 10_000
_FINISHING_SECONDS = 0.5


def start(app: Flask) -> None:
    service: Service = app.extensions["sevens"]
    log_as_json(service.settings.log_level)
    # Clients count down to a deadline by the Date header, so it must follow the database clock.
    # Gunicorn drops an application's own Date, and has no setting or hook for it.
    gunicorn.util.http_date = lambda: _http_date(clock.estimate() // SECOND)
    schedule.start(service)
    _end_waits_on_sigterm(service)
    atexit.register(finish, app)
    # Everything made so far lives as long as the process, so the collector can skip it.
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)


def finish(app: Flask) -> None:
    gevent.spawn(schedule.finish, app.extensions["sevens"]).join(_FINISHING_SECONDS)


def _end_waits_on_sigterm(service: Service) -> None:
    """Gunicorn waits for open requests when it stops, and a stream would never end by itself."""
    gunicorns_handler = signal.getsignal(signal.SIGTERM)
    assert callable(gunicorns_handler)

    def handler(number: int, frame: object) -> None:
        gevent.spawn(service.waiters.close)
        gunicorns_handler(number, None)

    signal.signal(signal.SIGTERM, handler)


@lru_cache(maxsize=1)
def _http_date(second: int) -> str:
    return formatdate(second, usegmt=True)
