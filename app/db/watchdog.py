"""Limits how long a request waits for a Postgres that has stopped responding.

A frozen Postgres cannot enforce `statement_timeout`, and its kernel still acknowledges packets, so
TCP timeouts do not fire either. Only the client can give up.
"""

from collections.abc import Callable, Generator
from contextlib import suppress
from select import POLLOUT
from typing import Any

import gevent
import psycopg
from gevent import monkey
from gevent.pool import Pool
from psycopg.waiting import Ready, Wait

from app.db.sessions import Session

Exchange = Generator[Wait, Ready | int, Any]
"""One exchange with the server. It yields whenever it needs the socket to be ready."""

_RESPONSE_SECONDS = 3
_CANCEL_SECONDS = 10
_CANCEL_HEAD_START_SECONDS = 0.25
_SPARE_SECONDS = 5
# If a commit's wait for a standby is cancelled, Postgres reports success with a warning from this
# function. The warning's text depends on the server's language, and the function's name does not.
_STANDBY_WAIT = "SyncRepWaitForLSN"


class WatchedConnection(psycopg.Connection[Any]):
    """Fails a statement that gets no response in time, and a commit that no standby confirmed."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        warnings = self._warnings = list[str | None]()
        self.add_notice_handler(lambda notice: warnings.append(notice.source_function))

    def wait(self, gen: Exchange, *arguments: Any, **options: Any) -> Any:
        """psycopg calls this for every exchange with the server."""
        # A wait for notifications is meant to be long, and brings its own timeout.
        if options.get("timeout") is not None:
            return super().wait(gen, *arguments, **options)
        self._warnings.clear()
        try:
            with gevent.Timeout(_RESPONSE_SECONDS, TimeoutError):
                result = super().wait(self._sending_at_once(gen), *arguments, **options)
        except TimeoutError:
            self._abandon()
            raise psycopg.OperationalError(f"no response in {_RESPONSE_SECONDS} seconds") from None
        if _STANDBY_WAIT in self._warnings:
            raise psycopg.OperationalError("the wait for a standby was cancelled")
        return result

    def _sending_at_once(self, exchange: Exchange) -> Exchange:
        """Skip each wait for a socket that can already be written to.

        psycopg waits before every row of `executemany`, and under gevent each wait lets all other
        requests run. On a busy worker, a hundred rows could then outlast the timeout.
        """
        try:
            wanted = next(exchange)
            while True:
                can_go_on = wanted != Wait.R and _is_writable(self.pgconn.socket)
                # The socket never blocks, so it does no harm to try reading as well.
                wanted = exchange.send(Ready(wanted) if can_go_on else (yield wanted))
        except StopIteration as done:
            return done.value

    def _abandon(self) -> None:
        # A commit that waits for a standby does not notice a closed connection, so it is cancelled.
        # The cancel goes first, because a pooler forwards it only while its client is connected.
        gevent.spawn(self._cancel).join(_CANCEL_HEAD_START_SECONDS)
        self.pgconn.finish()

    def _cancel(self) -> None:
        with suppress(psycopg.Error):
            self.cancel_safe(timeout=_CANCEL_SECONDS)


def _is_writable(socket: int) -> bool:
    poll = monkey.get_original("select", "poll")()
    poll.register(socket, POLLOUT)
    return bool(poll.poll(0))


class WatchedConnector:
    """Fails a caller whose connection is slow to open, and keeps that connection for the next one.

    `connect_timeout` alone cannot do both. If it is short, a database that always needs longer is
    never reached. If it is long, requests hang while the database is frozen.
    """

    def __init__(self, connect: Callable[[], Session], most_late_attempts: int) -> None:
        self._connect = connect
        self._late_attempts = Pool(most_late_attempts)
        self._spares: list[Session] = []

    def connect(self) -> Session:
        if self._spares:
            return self._spares.pop()
        # An attempt that began during an outage may never end, so each caller starts its own.
        attempt = gevent.spawn(self._attempt)
        attempt.join(_RESPONSE_SECONDS)
        if attempt.ready():
            outcome: Session | psycopg.Error = attempt.get()
            if isinstance(outcome, psycopg.Error):
                raise outcome
            return outcome
        if self._late_attempts.full():
            attempt.kill(block=False)
        else:
            self._late_attempts.spawn(self._keep_as_spare, attempt)
        raise psycopg.OperationalError(f"no connection in {_RESPONSE_SECONDS} seconds")

    def _attempt(self) -> Session | psycopg.Error:
        # gevent would print the traceback of an error that ended the greenlet.
        try:
            return self._connect()
        except psycopg.Error as error:
            return error

    def _keep_as_spare(self, attempt: "gevent.Greenlet[[], Session | psycopg.Error]") -> None:
        session = attempt.get()
        if isinstance(session, psycopg.Error):
            return
        self._spares.append(session)
        gevent.sleep(_SPARE_SECONDS)
        if session in self._spares:
            self._spares.remove(session)
            session.close()
