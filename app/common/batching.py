"""Merges concurrent calls into one, so that a busy worker makes fewer trips to the database."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar, cast

import gevent
from gevent.event import AsyncResult

Item = TypeVar("Item")
Result = TypeVar("Result")

_LONGEST_WAIT_SECONDS = 0.01
# A batch is handled without a pause, so a large one would hold up the worker.
_FULL = 200


@dataclass
class _Batch(Generic[Item, Result]):
    items: list[Item] = field(default_factory=list)
    result: "AsyncResult[Result]" = field(default_factory=AsyncResult)


class Batcher(Generic[Item, Result]):
    """The first caller waits until the worker is idle, and then runs the batch for all who came."""

    def __init__(self, run: Callable[[list[Item]], Result]) -> None:
        self._run = run
        self._open: _Batch[Item, Result] | None = None

    def submit(self, items: Iterable[Item]) -> Result:
        """Return what `run` returns for these items and perhaps others, or raise what it raises.

        That run begins after this call, so its result is never stale.
        """
        is_first = self._open is None
        batch = self._open = self._open or _Batch()
        batch.items += items
        if len(batch.items) >= _FULL:
            self._open = None
        if is_first:
            try:
                self._wait_for_others(batch)
                batch.result.set(self._run(batch.items))
            except BaseException as error:
                batch.result.set_exception(error)
                raise
        return cast(Result, batch.result.get())

    def _wait_for_others(self, batch: _Batch[Item, Result]) -> None:
        try:
            with gevent.Timeout(_LONGEST_WAIT_SECONDS, False):
                gevent.idle()
        finally:
            if self._open is batch:
                self._open = None
