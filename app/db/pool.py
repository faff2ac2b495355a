"""The queue in front of SQLAlchemy's pool, which keeps some connections for writes.

SQLAlchemy's own queue is not first in, first out, so in a burst some requests would starve.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from gevent.lock import Semaphore

from app.db.errors import Unavailable

_WAIT_SECONDS = 2
_KEPT_FOR_WRITES = 3

# A move also reads, so what counts is the kind of request, and not the kind of statement.
# The load shedder sets this. A new greenlet starts without it.
is_read_request = ContextVar("is_read_request", default=False)
# The rate limiter sets this, so that one caller cannot take all the connections.
callers_connections = ContextVar[Semaphore | None]("callers_connections", default=None)


class Backlog:
    """How many greenlets wait for a connection or for a batch. The load shedder watches it."""

    def __init__(self) -> None:
        self.reads = 0
        self.writes = 0

    @contextmanager
    def waiting(self) -> Iterator[None]:
        is_read = is_read_request.get()
        self.reads += is_read
        self.writes += not is_read
        try:
            yield
        finally:
            self.reads -= is_read
            self.writes -= not is_read


backlog = Backlog()


class PoolQueue:
    def __init__(self, size: int) -> None:
        self._connections = Semaphore(size)
        self._connections_for_reads = Semaphore(max(size - _KEPT_FOR_WRITES, 1))

    @contextmanager
    def slot(self) -> Iterator[None]:
        """Wait until a connection is free, and reserve it for the length of the block."""
        give_up_at = time.monotonic() + _WAIT_SECONDS
        held: list[Semaphore] = []

        def acquire(semaphore: Semaphore) -> None:
            if not semaphore.acquire(timeout=max(give_up_at - time.monotonic(), 0)):
                raise Unavailable("every connection of the pool is in use")
            held.append(semaphore)

        try:
            if (callers := callers_connections.get()) is not None:
                acquire(callers)
            with backlog.waiting():
                if is_read_request.get():
                    acquire(self._connections_for_reads)
                acquire(self._connections)
            yield
        finally:
            for semaphore in held:
                semaphore.release()
