"""The gevent worker of `sevens serve`.

It adds three things to gunicorn's own: a limit on each address's connections, problem documents
for requests that cannot be parsed, and an exit that does not wait for idle connections.
"""

import os
import socket
from collections import Counter
from contextlib import suppress
from typing import Any

import gevent
import orjson
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from app.api import serving
from app.api.context import network_of
from app.api.problems import MEDIA_TYPE, TITLES, document_of
from app.cli.gunicorn_tuning import ClientSocket

_UNREAD_FOR_MILLISECONDS = 30_000
_MALFORMED = (
    errors.ParseException,
    errors.InvalidChunkSize,
    errors.InvalidChunkExtension,
    errors.ChunkMissingTerminator,
)
_PROBLEMS = {
    errors.LimitRequestLine: (414, "uri_too_long"),
    errors.ExpectationFailed: (417, "malformed_request"),
    errors.LimitRequestHeaders: (431, "headers_too_large"),
    errors.UnsupportedTransferCoding: (501, "malformed_request"),
}


class Worker(GeventWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        self._requests_under_way = 0
        self._connections: Counter[str] = Counter()
        super().init_process()

    def handle(self, listener: socket.socket, client: socket.socket, addr: Any) -> None:
        settings, network = self.app.settings, network_of(addr[0])
        # Behind a proxy every connection has the proxy's address, and the proxy does this job.
        is_limited = settings.limits and not settings.proxies
        if is_limited and self._connections[network] >= settings.limits.address_connections:
            client.close()
            return
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            # Drops a client that has vanished, or that never reads what it asked for.
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_FOR_MILLISECONDS)
        self._connections[network] += 1
        try:
            super().handle(listener, client, addr)
        finally:
            self._connections[network] -= 1
            if not self._connections[network]:
                del self._connections[network]

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        loop = gevent.get_hub().loop
        began_in, client = loop.iteration, ClientSocket(sock)
        self._requests_under_way += 1
        try:
            super().handle_request(listener_name, req, client, addr)
        finally:
            client.flush()
            self._requests_under_way -= 1
        # A client that always has its next request ready would otherwise starve the others.
        if loop.iteration == began_in:
            gevent.sleep(0)

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        if isinstance(exc, _MALFORMED):
            self.log.warning("Invalid request from %s: %s", addr[0], type(exc).__name__)
            status, code = _PROBLEMS.get(type(exc), (400, "malformed_request"))
        else:
            self.log.error("A request failed outside the application", exc_info=exc)
            status, code = 500, "internal_error"
        body = orjson.dumps(document_of(status, code))
        head = (
            f"HTTP/1.1 {status} {TITLES[status]}\r\nConnection: close\r\n"
            "Cache-Control: no-store\r\nAccess-Control-Allow-Origin: *\r\n"
            f"Content-Type: {MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with suppress(OSError):
            client.sendall(head.encode() + body)

    def handle_exit(self, *arguments: Any) -> None:
        super().handle_exit(*arguments)
        gevent.spawn(self._exit_after_last_request)

    def _exit_after_last_request(self) -> None:
        while self._requests_under_way:
            gevent.sleep(0.02)
        if app := getattr(self, "wsgi", None):
            serving.finish(app)
        # An ordinary exit would take seconds to tear down thousands of idle connections' greenlets.
        os._exit(0)
