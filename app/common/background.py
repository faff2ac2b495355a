"""Runs tasks whose failures have no caller to go to."""

import logging
from collections.abc import Callable
from contextlib import suppress

import gevent
from gevent.event import Event

from app.db.errors import Unavailable

logger = logging.getLogger(__name__)


def repeat(
    task: Callable[[], object], seconds: float, woken_by: Event | None = None
) -> "gevent.Greenlet[..., None]":
    """Run a task again and again, even if it fails. Setting `woken_by` ends a pause early."""
    return gevent.spawn(_loop, task, seconds, woken_by or Event())


def attempt(task: Callable[[], object]) -> None:
    """Run a task, and log its failure instead of raising it."""
    try:
        task()
    except Unavailable as error:
        logger.warning("%s could not use the database: %s", _name(task), error)
    except Exception:
        logger.exception("%s failed", _name(task))


def wait_until_idle(most_seconds: float) -> None:
    """Let the requests that are ready to run go first."""
    with suppress(TimeoutError), gevent.Timeout(most_seconds, TimeoutError):
        gevent.idle()


def _name(task: Callable[[], object]) -> str:
    return getattr(getattr(task, "func", task), "__qualname__", "A background task")


def _loop(task: Callable[[], object], seconds: float, woken_by: Event) -> None:
    while True:
        woken_by.clear()
        attempt(task)
        woken_by.wait(seconds)
