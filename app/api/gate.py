"""Lets only so many requests be under way, moves first, and turns the rest away early and cheaply.

A worker that took on everything would answer everything late, when its callers have given up.
"""

import logging
import time
from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
import orjson
from flask import request
from gevent.event import Event

from app.api import cors, event_source
from app.api.logs import new_request_id
from app.api.problems import MEDIA_TYPE, document_of
from app.common import metrics
from app.db.priority import comes_after_moves

_PLACE = "sevens.place"
_SHORT_QUEUE = 50
# Writes can hang while reads work, as when a standby is away.
_NEVER_HELD_BACK = 2
_OVERLOADED_FOR_SECONDS = 2
_DETAIL = "The server has more requests than it can answer. Nothing was done. Send it again."
REFUSAL = orjson.dumps(document_of(503, "unavailable", _DETAIL) | {"reason": "overloaded"})
REFUSAL_HEADERS = [
    ("Content-Type", MEDIA_TYPE),
    ("Content-Length", str(len(REFUSAL))),
    ("Retry-After", "1"),
    ("Cache-Control", "no-store"),
    *cors.ALWAYS,
]

logger = logging.getLogger(__name__)


class Lane:
    """A burst may queue at length. Once anyone has been refused, the queue is kept short."""

    def __init__(self, name: str, places: int, burst: int, patience_seconds: float) -> None:
        self.places = places
        self.taken = 0
        self.queue: deque[Event] = deque()
        self._burst = burst
        self._patience_seconds = patience_seconds
        self._refusals = metrics.TURNED_AWAY.labels(name)
        self._overloaded_until = 0.0

    @property
    def is_overloaded(self) -> bool:
        return time.monotonic() < self._overloaded_until

    @property
    def patience_seconds(self) -> float:
        return self._patience_seconds / (4 if self.is_overloaded else 1)

    def takes_another(self) -> bool:
        return len(self.queue) < (_SHORT_QUEUE if self.is_overloaded else self._burst)

    def count_refusal(self) -> None:
        now = time.monotonic()
        self._overloaded_until = now + _OVERLOADED_FOR_SECONDS
        self._refusals.inc()
        _warn_once_in(int(now // 10))


class Gate:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        # More than the pool has connections, since moves share commits and reads statements.
        self._writes = Lane("writes", places=64, burst=1000, patience_seconds=2)
        self.reads = Lane("reads", places=32, burst=500, patience_seconds=2)
        self._waits = Lane("waits", places=16, burst=10_000, patience_seconds=20)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        lane = self._lane_of(environ)
        # It stays set until the connection's next request, since a stream goes on after this call.
        comes_after_moves.set(lane in (self.reads, self._waits))
        if lane is None:
            return self._app(environ, start_response)
        if not self._enter(lane):
            lane.count_refusal()
            return _turn_away(environ, start_response)
        # Only at the loop's next turn. On SQLite no request ever waits, so none would find it full.
        environ[_PLACE] = lambda: gevent.get_hub().loop.run_callback(self._free, lane)
        try:
            return self._app(environ, start_response)
        finally:
            leave_gate(environ)

    def _lane_of(self, environ: WSGIEnvironment) -> Lane | None:
        path, method = environ["PATH_INFO"], environ["REQUEST_METHOD"]
        if not path.startswith("/v1/") or method == "OPTIONS":
            return None
        if method in ("GET", "HEAD"):
            return self._waits if may_wait(environ["RAW_URI"]) else self.reads
        return self._writes

    def _enter(self, lane: Lane) -> bool:
        if not lane.queue and self._has_place_in(lane):
            lane.taken += 1
            return True
        if not lane.takes_another():
            return False
        lane.queue.append(called := Event())
        called.wait(lane.patience_seconds)
        if not called.is_set():
            lane.queue.remove(called)
            self._call_next()
        return called.is_set()

    def _free(self, lane: Lane) -> None:
        lane.taken -= 1
        self._call_next()

    def _call_next(self) -> None:
        for lane in (self._writes, self.reads, self._waits):
            while lane.queue and self._has_place_in(lane):
                lane.taken += 1
                lane.queue.popleft().set()

    def _has_place_in(self, lane: Lane) -> bool:
        is_held_back = lane is not self._writes and self._writes.queue
        return lane.taken < (_NEVER_HELD_BACK if is_held_back else lane.places)


def may_wait(target: str) -> bool:
    return "/stream" in target or "wait=" in target


def leave_gate(environ: WSGIEnvironment | None = None) -> None:
    """Give up the request's place, as one must that waits for anything but the database."""
    if leave := (environ or request.environ).pop(_PLACE, None):
        leave()


def _turn_away(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
    if event_source.is_asking(environ):
        answer = event_source.come_back_soon("the server is overloaded")
        answer.headers.extend(cors.ALWAYS)
        return answer(environ, start)
    start("503 Service Unavailable", [*REFUSAL_HEADERS, ("X-Request-Id", new_request_id())])
    return [] if environ["REQUEST_METHOD"] == "HEAD" else [REFUSAL]


@lru_cache(maxsize=1)
def _warn_once_in(period: int) -> None:
    logger.warning("This worker is overloaded, and is answering some requests with 503.")
