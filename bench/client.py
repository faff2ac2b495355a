"""Times single requests over one connection."""

import json
import time
from http.client import HTTPConnection
from typing import Any, NamedTuple

from bench.report import require


class Response(NamedTuple):
    body: bytes
    milliseconds: float

    def json(self) -> Any:
        return json.loads(self.body)


class Client(HTTPConnection):
    def __init__(self, url: str, encoding: str = "identity") -> None:
        super().__init__(url.removeprefix("http://"), timeout=120)
        self._headers = {"Accept-Encoding": encoding, "Origin": url}

    def call(self, method: str, path: str, token: str, body: object = None) -> Response:
        headers = self._headers | ({"Authorization": f"Bearer {token}"} if token else {})
        data = body if body is None or isinstance(body, str) else json.dumps(body)
        started = time.perf_counter()
        self.request(method, path, data, headers)
        response = self.getresponse()
        content = response.read()
        milliseconds = (time.perf_counter() - started) * 1000
        require(response.status < 400, f"{method} {path}: {response.status} {content[:500]!r}")
        return Response(content, milliseconds)
