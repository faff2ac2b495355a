"""Work that a server does between requests."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import TypeVar

import gevent
from gevent.event import Event

from app.db.errors import Unavailable

T = TypeVar("T")

_SHORTEST_SLICE_SECONDS = 0.003
_LONGEST_SLICE_SECONDS = 0.02

_paused_jobs: set[object] = set()

logger = logging.getLogger(__name__)


def repeat(
    task: Callable[[], object], seconds: float, sooner: Event | None = None
) -> "gevent.Greenlet[..., None]":
    """Run a task for ever, with a pause that `sooner` can cut short. No failure ends it."""
    return gevent.spawn(_loop, task, seconds, sooner or Event())


def attempt(task: Callable[[], object]) -> None:
    """Run a task, and log its failure instead of raising it."""
    try:
        task()
    except Unavailable as error:
        logger.warning("%s could not use the database: %s", _name(task), error)
    except Exception:
        logger.exception("%s failed", _name(task))


def giving_way(items: Iterable[T]) -> Iterator[T]:
    """The items, with a turn for every other request after each slice of work.

    A slice is as long as their last turn, within bounds, so that a busy worker starves neither.
    Long jobs divide it among them, or each would lengthen the others'.
    """
    slice_ends = time.perf_counter() + _SHORTEST_SLICE_SECONDS
    for item in items:
        if (paused := time.perf_counter()) > slice_ends:
            jobs, now = _pause_among_jobs(), time.perf_counter()
            whole = min(max(now - paused, _SHORTEST_SLICE_SECONDS), _LONGEST_SLICE_SECONDS)
            slice_ends = now + whole / jobs
        yield item


def _pause_among_jobs() -> int:
    """How many long jobs there are afterwards, counting this one."""
    _paused_jobs.add(job := gevent.getcurrent())
    try:
        gevent.sleep(1e-6)  # After `sleep(0)`, gevent goes on without looking at any socket.
        return len(_paused_jobs)
    finally:
        _paused_jobs.remove(job)


def wait_until_idle(most_seconds: float) -> None:
    with suppress(TimeoutError), gevent.Timeout(most_seconds, TimeoutError):
        gevent.idle()


def _name(task: Callable[[], object]) -> str:
    return getattr(getattr(task, "func", task), "__qualname__", "A background task")


def _loop(task: Callable[[], object], seconds: float, sooner: Event) -> None:
    while True:
        sooner.clear()
        attempt(task)
        sooner.wait(seconds)
