"""Ties a waiter to its HTTP connection, so that it is freed when the client has gone."""

from collections.abc import Iterator
from contextlib import contextmanager

import gevent
from flask import g, has_request_context, request

from app.api.body import read_body
from app.api.context import caller, client_address, service
from app.api.gate import leave_gate
from app.api.read_budget import waive_cost
from app.games.loaded import LoadedGame
from app.live.games import Condition
from app.live.waiter import Waiter

_READABLE = 1


@contextmanager
def request_waiter() -> Iterator[Waiter]:
    read_body()  # Unread, it would look like the client leaving.
    connection = request.environ.get("gunicorn.socket")
    g.has_waited = True
    with service().waiters.admit(caller(), client_address()) as waiter:
        waiter.on_sleep = _stand_aside
        if connection is None:
            yield waiter
            return
        watcher = gevent.get_hub().loop.io(connection.fileno(), _READABLE)

        def on_readable() -> None:
            # The client has closed, or has sent more, which would hide a later close. If it is
            # still there, it gets things as they are.
            watcher.stop()
            waiter.end("gone")

        watcher.start(on_readable)
        try:
            yield waiter
        finally:
            watcher.stop()
            watcher.close()


def _stand_aside() -> None:
    # A stream sleeps after its request has ended.
    if has_request_context():
        leave_gate()
        waive_cost()


def game_when(game_id: str, until: Condition, seconds: float) -> LoadedGame:
    if not seconds:
        return service().repository.get(game_id)
    with request_waiter() as waiter:
        return service().game_watcher.wait(waiter, game_id, until, seconds)
