"""Gunicorn's limit on an idle connection, which by itself starts again only at a parsed request."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

import gevent

_of_this_connection: ContextVar["IdleLimit"] = ContextVar("idle_limit")


class IdleLimit:
    def __init__(self, new_timeout: Callable[[], gevent.Timeout]) -> None:
        self._new_timeout = new_timeout
        self._timeout = new_timeout()

    def __enter__(self) -> None:
        _of_this_connection.set(self)
        self._timeout.start()

    def __exit__(self, *failure: Any) -> bool | None:
        return self._timeout.__exit__(*failure)

    @staticmethod
    def renew() -> None:
        limit = _of_this_connection.get()
        limit._timeout.close()
        # The same timer, started again, would run for only what was left of its time.
        limit._timeout = limit._new_timeout()
        limit._timeout.start()
