"""WSGI middleware that keeps an overloaded worker responsive, and puts writes before reads.

Each pass of the event loop has a fixed number of slots, and a request needs one to start. Others
queue, and get 503 if the queue is full or too slow. A busy worker makes fewer passes, and so starts
fewer requests. A slot lasts for one pass only, so a request that goes on to wait holds nothing.
"""

import logging
import time
from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import parse_qsl
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
import orjson
from gevent.event import Event

from app.api import event_source
from app.api.problems import MEDIA_TYPE, document_of
from app.api.request import new_request_id
from app.common import metrics
from app.db.pool import Backlog, is_read_request

_NEVER_QUEUED = ("/healthz", "/readyz", "/metrics")
_SHORTEST_PASS_SECONDS = 0.001
# Passes are quick while the database is slow, so no more start once this many are waiting for it.
_WRITE_BACKLOG = 64
_READ_BACKLOG = 32
_OVERLOADED_FOR_SECONDS = 2
_CAPACITY_WHEN_OVERLOADED = 50
# Not 0, because writes can hang while reads work, as when a synchronous standby is away.
_READ_SLOTS_WHILE_WRITES_QUEUE = 2
# Reads that start together share their statements. But a move needs a dozen passes or more, so
# passes must stay short once reads pile up.
_LONG_QUEUE = 32
_READ_SLOTS_WHILE_READS_PILE_UP = 4

_DETAIL = "The server has more requests than it can serve. Nothing was done. Send it again."
_BODY = orjson.dumps(document_of(503, "unavailable", _DETAIL) | {"reason": "overloaded"})
_HEADERS = [
    ("Content-Type", MEDIA_TYPE),
    ("Content-Length", str(len(_BODY))),
    ("Retry-After", "1"),
    ("Cache-Control", "no-store"),
]

logger = logging.getLogger(__name__)


class _Queue:
    """The requests of one kind that wait for a slot."""

    def __init__(self, kind: str, slots: int, capacity: int, timeout_seconds: float) -> None:
        self.slots = slots
        self.free_slots = slots
        self.waiting: deque[Event] = deque()
        self._capacity = capacity
        self._timeout_seconds = timeout_seconds
        self._shed_count = metrics.TURNED_AWAY.labels(kind)
        self._overloaded_until = 0.0

    def wait_for_slot(self) -> bool:
        # A long queue absorbs a burst, but under lasting overload it only makes everyone late.
        is_overloaded = time.monotonic() < self._overloaded_until
        if len(self.waiting) < (_CAPACITY_WHEN_OVERLOADED if is_overloaded else self._capacity):
            self.waiting.append(admitted := Event())
            admitted.wait(self._timeout_seconds / (4 if is_overloaded else 1))
            if admitted.is_set():
                return True
            self.waiting.remove(admitted)
        now = time.monotonic()
        self._overloaded_until = now + _OVERLOADED_FOR_SECONDS
        self._shed_count.inc()
        _warn_once(period=int(now // 10))
        return False

    def refill(self, slots: int) -> None:
        self.free_slots = max(slots, 0)
        while self.waiting and self.free_slots:
            self.free_slots -= 1
            self.waiting.popleft().set()


class LoadShedder:
    def __init__(self, app: WSGIApplication, backlog: Backlog) -> None:
        self._app = app
        self._backlog = backlog
        self._writes = _Queue("writes", slots=64, capacity=1000, timeout_seconds=2)
        self._reads = _Queue("reads", slots=32, capacity=500, timeout_seconds=2)
        # After a restart, thousands of streams and long polls come back at once.
        self._waits = _Queue("waits", slots=8, capacity=10_000, timeout_seconds=20)
        # A class that opens the web client together asks for thousands of its files.
        self._files = _Queue("files", slots=8, capacity=10_000, timeout_seconds=20)
        self._is_refilling = False

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        queue = self._queue_for(environ)
        # It stays set after this call returns, because a stream's body is produced later.
        is_read_request.set(queue in (self._reads, self._waits, self._files))
        if queue is None or self._take_slot(queue):
            return self._app(environ, start_response)
        return _overloaded(environ, start_response)

    def _queue_for(self, environ: WSGIEnvironment) -> _Queue | None:
        path, method = environ["PATH_INFO"], environ["REQUEST_METHOD"]
        if path in _NEVER_QUEUED:
            return None
        if not path.startswith(("/v1/", "/oauth/")) or method == "OPTIONS":
            return self._files
        if method not in ("GET", "HEAD"):
            return self._writes
        may_wait = path.endswith("/stream") or _is_long_poll(environ.get("QUERY_STRING", ""))
        return self._waits if may_wait else self._reads

    def _take_slot(self, queue: _Queue) -> bool:
        if queue.free_slots:
            queue.free_slots -= 1
            return True
        if not self._is_refilling:
            self._is_refilling = True
            gevent.spawn(self._refill_on_each_pass)
        return queue.wait_for_slot()

    def _refill_on_each_pass(self) -> None:
        while any(each.waiting for each in (self._writes, self._reads, self._waits, self._files)):
            gevent.sleep(_SHORTEST_PASS_SECONDS)
            self._writes.refill(min(self._writes.slots, _WRITE_BACKLOG - self._backlog.writes))
            for queue in (self._reads, self._waits, self._files):
                slots = self._slots_after_writes(queue)
                room = slots if queue is self._files else _READ_BACKLOG - self._backlog.reads
                queue.refill(min(slots, room))
        self._is_refilling = False

    def _slots_after_writes(self, queue: _Queue) -> int:
        if self._writes.waiting:
            return _READ_SLOTS_WHILE_WRITES_QUEUE
        if queue is self._reads and len(queue.waiting) > _LONG_QUEUE:
            return _READ_SLOTS_WHILE_READS_PILE_UP
        return queue.slots


def _is_long_poll(query: str) -> bool:
    try:
        return "wait=" in query and float(dict(parse_qsl(query)).get("wait", 0)) > 0
    except ValueError:
        return False


def _overloaded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    if event_source.is_asking(environ):
        return event_source.come_back_soon("the server is overloaded")(environ, start_response)
    start_response("503 Service Unavailable", [*_HEADERS, ("X-Request-Id", new_request_id())])
    return [] if environ["REQUEST_METHOD"] == "HEAD" else [_BODY]


@lru_cache(maxsize=1)
def _warn_once(period: int) -> None:
    logger.warning("This worker is overloaded, and is rejecting some requests with 503.")
