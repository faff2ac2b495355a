"""Merges concurrent calls into one, so that a busy worker makes fewer trips to the database."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar, cast

import gevent
from gevent.event import AsyncResult

from app.common.background import wait_until_idle
from app.common.cpu_time import seconds as cpu_seconds
from app.db import usage
from app.db.errors import Unavailable
from app.db.pool import backlog

Item = TypeVar("Item")
Result = TypeVar("Result")

_LONGEST_WAIT_SECONDS = 0.01
# A batch is handled without a pause, so a large one would hold up the worker.
_FULL = 200


@dataclass
class _Batch(Generic[Item, Result]):
    items: list[Item] = field(default_factory=list)
    result: "AsyncResult[Result]" = field(default_factory=AsyncResult)
    seconds_an_item: float = 0


class Batcher(Generic[Item, Result]):
    """Runs one batch at a time, in a greenlet of its own, so it needs only one connection."""

    def __init__(self, run: Callable[[list[Item]], Result]) -> None:
        self._run = run
        self._queue: deque[_Batch[Item, Result]] = deque()
        self._is_running = False

    def submit(self, items: Iterable[Item]) -> Result:
        """Return what `run` returns for these items and perhaps others, or raise what it raises.

        That run begins after this call, so its result is never stale.
        """
        if not self._queue or len(self._queue[-1].items) >= _FULL:
            self._queue.append(_Batch())
        batch = self._queue[-1]
        own = list(items)
        batch.items += own
        if not self._is_running:
            self._is_running = True
            gevent.spawn(self._run_queue)
        with backlog.waiting():
            result = batch.result.get()
        # The rate limiter charges each caller for their share of the batch.
        usage.add(batch.seconds_an_item * len(own))
        return cast(Result, result)

    def _run_queue(self) -> None:
        try:
            while self._queue:
                # On a busy worker, this lets the requests that have already arrived join in.
                wait_until_idle(_LONGEST_WAIT_SECONDS)
                self._run_batch(self._queue.popleft())
        finally:
            self._is_running = False

    def _run_batch(self, batch: _Batch[Item, Result]) -> None:
        began = _seconds_used()
        try:
            result = self._run(batch.items)
            batch.seconds_an_item = (_seconds_used() - began) / max(len(batch.items), 1)
            batch.result.set(result)
        except Exception as error:
            batch.result.set_exception(error)
            # The batches behind this one would only wait as long again, for the same failure.
            while self._queue and isinstance(error, Unavailable):
                self._queue.popleft().result.set_exception(error)


def _seconds_used() -> float:
    return cpu_seconds() + usage.seconds_used.get()
