"""The parts of an answer that gunicorn writes by itself, and offers no setting for."""

import socket
from email.utils import formatdate
from functools import cache, lru_cache
from typing import Any

import orjson
from gunicorn import util
from gunicorn.http import wsgi

from app.api.problems import MEDIA_TYPE, TITLES, document_of
from app.common import clock
from sevens.engine.times import SECOND

_CODES = {414: "uri_too_long", 431: "headers_too_large", 500: "internal_error"}


def take_over() -> None:
    util.write_error = _write_problem
    util.http_date = _date
    wsgi.WSGIErrorsWrapper = cache(wsgi.WSGIErrorsWrapper)
    wsgi.Response = _ResponseInOneWrite


class _Gathered(list[bytes]):
    sendall = list.append


class _ResponseInOneWrite(wsgi.Response):  # type: ignore[misc]
    """Headers and body go in one system call, and so in one packet."""

    sock: Any

    def write(self, arg: bytes) -> None:
        if self.headers_sent and self.chunked and arg:
            send(self.sock, b"%X\r\n%b\r\n" % (len(arg), arg))
            return
        client, self.sock = self.sock, (gathered := _Gathered())
        try:
            super().write(arg)
        finally:
            self.sock = client
        send(client, b"".join(gathered))


def send(client: socket.socket, data: bytes) -> None:
    # Nearly always all of it fits, and gevent's `sendall` would first ask for the buffer's size.
    if (sent := client.send(data)) < len(data):
        client.sendall(data[sent:])


def _write_problem(client: socket.socket, status: int, reason: str, message: str) -> None:
    # Not gunicorn's message, which quotes the request.
    body = orjson.dumps(document_of(status, _CODES.get(status, "malformed_request")))
    head = (
        f"HTTP/1.1 {status} {TITLES[status]}\r\nConnection: close\r\nCache-Control: no-store\r\n"
        f"Access-Control-Allow-Origin: *\r\nContent-Type: {MEDIA_TYPE}\r\n"
        f"Content-Length: {len(body)}\r\n\r\n"
    )
    util.write_nonblock(client, head.encode() + body)


def _date() -> str:
    """Clients count down to a deadline by this header."""
    return _written(clock.estimate() // SECOND)


@lru_cache(maxsize=1)
def _written(second: int) -> str:
    return formatdate(second, usegmt=True)
