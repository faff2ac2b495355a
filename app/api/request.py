"""Flask's request, with what the hooks and the route note about it."""

import random
import time
from typing import Any

from flask import Request, request

from app.players.store.tokens import Caller


class ApiRequest(Request):
    caller: Caller | None = None
    has_waited = False
    has_stored_move = False
    quota_used: int | None = None
    meter: Any = None
    """The rate limiter's note of how the request began."""

    def __init__(self, environ: dict[str, Any]) -> None:
        super().__init__(environ)
        self.id = new_request_id()
        self.began = time.perf_counter()

    @property
    def player_id(self) -> str | None:
        return self.caller.player_id if self.caller else None


def this_request() -> ApiRequest:
    """Return the request itself. Flask's `request` is a proxy, which is slow for every request."""
    return request._get_current_object()  # type: ignore[attr-defined, no-any-return]


def new_request_id() -> str:
    return random.randbytes(8).hex()
