"""Turns a plain read away before gunicorn parses it, which is most of what a refusal would cost."""

import re
from contextlib import closing
from typing import Any

import gevent
from gunicorn import http, util

from app.api.gate import REFUSAL, REFUSAL_HEADERS, Lane, may_wait
from app.api.logs import new_request_id
from app.cli.gunicorn_answers import send
from app.cli.idle_limit import IdleLimit

# One whole request and no more. Whatever is unusual is left to gunicorn.
_PLAIN_READ = re.compile(rb"GET (/v1/\S*) HTTP/1\.1\r\n(?:[\w-]+:[^\r\n]*\r\n)*\r\n")
_HAS_BODY_OR_CLOSES = re.compile(rb"content-length|transfer-encoding|close")
_STATUS_AND_HEADERS = "HTTP/1.1 503 Service Unavailable\r\n" + "".join(
    f"{name}: {value}\r\n" for name, value in REFUSAL_HEADERS
)
_READABLE = 1


def refuse_early(reads: Lane) -> None:
    class Parser(http.RequestParser):  # type: ignore[misc]
        def finish_body(self, *arguments: Any, **options: Any) -> bool:
            """Gunicorn calls this before it reads each request."""
            is_finished: bool = super().finish_body(*arguments, **options)
            if is_finished and reads.is_overloaded:
                _refuse_while_full(reads, self.unreader)
            return is_finished

    http.RequestParser = Parser


def _refuse_while_full(reads: Lane, unreader: Any) -> None:
    hub = gevent.get_hub()
    with closing(hub.loop.io(unreader.sock.fileno(), _READABLE)) as next_request:
        while True:
            sent = unreader.read()
            if reads.takes_another() or not _is_plain_read(sent):
                unreader.unread(sent)
                return
            reads.count_refusal()
            own = f"Date: {util.http_date()}\r\nX-Request-Id: {new_request_id()}\r\n\r\n"
            send(unreader.sock, (_STATUS_AND_HEADERS + own).encode() + REFUSAL)
            IdleLimit.renew()
            # Unlike a read, this gives way even to a client that always has a request ready.
            hub.wait(next_request)


def _is_plain_read(sent: bytes) -> bool:
    whole = _PLAIN_READ.fullmatch(sent)
    if not whole or may_wait(whole[1].decode("latin-1")):
        return False
    return not _HAS_BODY_OR_CLOSES.search(sent.lower())
