"""The queue in front of SQLAlchemy's pool, which keeps some connections for writes.

SQLAlchemy's own queue is not first in, first out, so in a burst some requests would starve.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from gevent.lock import BoundedSemaphore

from app.db.errors import Unavailable

_WAIT_SECONDS = 2
_KEPT_FOR_WRITES = 3

# A move also reads, so what counts is the kind of request, and not the kind of statement.
# The load shedder sets this. A new greenlet starts without it.
is_read_request = ContextVar("is_read_request", default=False)


class PoolQueue:
    def __init__(self, size: int) -> None:
        self._connections = BoundedSemaphore(size)
        self._connections_for_reads = BoundedSemaphore(max(size - _KEPT_FOR_WRITES, 1))
        self.waiting_reads = 0
        self.waiting_writes = 0

    @contextmanager
    def slot(self) -> Iterator[None]:
        """Wait until a connection is free, and reserve it for the length of the block."""
        is_read = is_read_request.get()
        needed = [self._connections_for_reads] if is_read else []
        give_up_at, held = time.monotonic() + _WAIT_SECONDS, []
        try:
            for semaphore in (*needed, self._connections):
                self._acquire(semaphore, is_read, give_up_at)
                held.append(semaphore)
            yield
        finally:
            for semaphore in held:
                semaphore.release()

    def _acquire(self, semaphore: BoundedSemaphore, is_read: bool, give_up_at: float) -> None:
        self.waiting_reads += is_read
        self.waiting_writes += not is_read
        try:
            if not semaphore.acquire(timeout=max(give_up_at - time.monotonic(), 0)):
                raise Unavailable("every connection of the pool is in use")
        finally:
            self.waiting_reads -= is_read
            self.waiting_writes -= not is_read
