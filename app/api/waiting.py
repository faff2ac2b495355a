"""Ties a waiter to its HTTP connection, so that it is freed when the client has gone."""

from collections.abc import Iterator
from contextlib import contextmanager

import gevent

from app.api.body import read_body
from app.api.context import client_address, service
from app.api.request import this_request
from app.games.loaded import LoadedGame
from app.live.games import Condition
from app.live.waiter import Waiter

_READABLE = 1


@contextmanager
def request_waiter() -> Iterator[Waiter]:
    read_body()  # An unread body makes the socket readable, as a client that leaves does.
    request = this_request()
    connection = request.environ.get("gunicorn.socket")
    request.has_waited = True
    with service().waiters.admit(request.caller, client_address()) as waiter:
        if connection is None:
            yield waiter
            return
        watcher = gevent.get_hub().loop.io(connection.fileno(), _READABLE)

        def on_readable() -> None:
            # The client has closed the connection, or has sent more data, which would hide a later
            # close. Either way the wait ends, as if its time were up.
            watcher.stop()
            waiter.end("gone")

        watcher.start(on_readable)
        try:
            yield waiter
        finally:
            watcher.stop()
            watcher.close()


def game_when(game_id: str, until: Condition, seconds: float) -> LoadedGame:
    if not seconds:
        return service().repository.get(game_id)
    with request_waiter() as waiter:
        return service().game_watcher.wait(waiter, game_id, until, seconds)
