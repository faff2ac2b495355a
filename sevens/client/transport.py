"""Sends requests, and retries them as docs/api.md describes."""

import logging
import random
import re
import time
from collections.abc import Iterator, Mapping
from http import HTTPStatus
from itertools import count
from typing import Any

import urllib3
from urllib3.exceptions import ConnectTimeoutError, HTTPError, LocationValueError, SSLError

from sevens.engine.events import Json

logger = logging.getLogger("sevens")

# A stream has a comment every 20 seconds.
_SILENT_SECONDS = 40
_LONGEST_BACKOFF_SECONDS = 30
# A limit that lasts this long is the caller's to deal with.
_TOO_LONG_TO_WAIT = 60
# Some failures may never pass: an internal error, or silence from a server that never answered.
_FEW_TRIES = 3

_known_servers: set[str] = set()


class ApiError(Exception):
    """`code` is one of the API's or OAuth's, or `no_server` if no Sevens server answered."""

    def __init__(self, code: str, detail: str, problem: Json | None = None) -> None:
        super().__init__(code, detail, problem)
        self.code, self.detail = code, detail
        self.problem = problem or {}
        """The whole error document, which may have a `reason` or `errors`."""

    def __str__(self) -> str:
        return self.detail


class Transport:
    def __init__(self, url: str, retry_seconds: float) -> None:
        self.url = url.strip().partition("#")[0].rstrip("/").removesuffix("/v1")
        if not re.match("https?://", self.url, re.IGNORECASE):
            raise ValueError("The server's URL must begin with https:// or http://.")
        self._retry_seconds = retry_seconds
        self._pool = urllib3.PoolManager(retries=False, maxsize=8)

    def send(
        self, method: str, path: str, headers: Mapping[str, str], wait: float = 0, **options: Any
    ) -> urllib3.BaseHTTPResponse:
        """Return a response with a status below 400, or raise `ApiError`."""
        timeout = urllib3.Timeout(connect=10, read=_SILENT_SECONDS + wait)
        give_up_at, internal_errors, silences = time.monotonic() + self._retry_seconds, 0, 0
        pauses = backoff()
        while True:
            try:
                response = self._pool.request(
                    method, self.url + path, headers=headers, timeout=timeout, **options
                )
                _known_servers.add(self.url)
                if response.status < HTTPStatus.MULTIPLE_CHOICES or response.status == 304:
                    return response
                error, asked = self._error_of(response), _retry_after(response)
            except HTTPError as cause:
                error, asked = ApiError("no_server", f"No server answers at {self.url}."), 0
                # If a server has never answered, a typo is more likely than an outage.
                never_connected = ConnectTimeoutError | SSLError | LocationValueError
                silences += 1
                is_hopeless = isinstance(cause, never_connected) or silences == _FEW_TRIES
                if is_hopeless and self.url not in _known_servers:
                    raise error from cause
            internal_errors += error.code == "internal_error"
            if asked is None or asked >= _TOO_LONG_TO_WAIT or internal_errors == _FEW_TRIES:
                raise error
            pause = asked + next(pauses)
            if time.monotonic() + pause > give_up_at:
                raise error
            logger.warning("A request failed with %s. Trying again in %.1f s.", error.code, pause)
            time.sleep(pause)

    def document(self, response: urllib3.BaseHTTPResponse) -> Any:
        try:
            return None if response.status == HTTPStatus.NO_CONTENT else response.json()
        except ValueError:
            raise ApiError("no_server", f"{self.url} is not a Sevens server.") from None

    def _error_of(self, response: urllib3.BaseHTTPResponse) -> ApiError:
        if location := response.get_redirect_location():
            advice = f"{self.url} redirects to {location}. Give the server's own address."
            return ApiError("no_server", advice)
        try:
            problem = response.json()
        except ValueError:
            problem = None
        match problem:
            case {"code": str(code), "detail": str(detail)}:
                return ApiError(code, detail, problem)
            case {"error": str(code)}:
                return ApiError(code, problem.get("error_description", code), problem)
        return ApiError("no_server", f"{self.url} is not a Sevens server ({response.status}).")


def backoff() -> Iterator[float]:
    """Yield random, growing pauses, so that clients who failed together do not return together."""
    for failures in count():
        yield random.SystemRandom().uniform(
            0, min(2 ** min(failures, 10) / 2, _LONGEST_BACKOFF_SECONDS)
        )


def messages_in(stream: urllib3.BaseHTTPResponse) -> Iterator[tuple[bytes, bytes]]:
    """Yield the name and data of each server-sent event, until the connection ends in any way."""
    name = unfinished = b""
    try:
        while received := stream.read1(1 << 16):
            *lines, unfinished = (unfinished + received).split(b"\n")
            for field, _, value in (line.partition(b": ") for line in lines):
                if field == b"event":
                    name = value
                elif field == b"data":
                    yield name, value
    except HTTPError:
        return
    finally:
        stream.close()
        stream.release_conn()


def _retry_after(response: urllib3.BaseHTTPResponse) -> int | None:
    """Return the seconds to wait before a retry, or None if a retry cannot help."""
    if response.status != HTTPStatus.TOO_MANY_REQUESTS and response.status < 500:
        return None
    seconds = response.headers.get("Retry-After", "")
    return int(seconds) if seconds.isdecimal() else 0
