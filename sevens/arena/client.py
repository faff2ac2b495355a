"""Requests to a Sevens server, repeated as docs/api.md says."""

import random
import time
from collections.abc import Callable, Iterator
from http import HTTPStatus

import urllib3

from sevens.engine.events import Json

_LONGEST_PAUSE_SECONDS = 30


class NoServer(Exception):
    pass


class Refused(Exception):
    def __init__(self, problem: Json) -> None:
        super().__init__(problem["detail"])
        self.code: str = problem["code"]
        self.may_pass = _may_pass(problem["status"])


def _may_pass(status: int) -> bool:
    return status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR


class Client:
    def __init__(self, url: str, warn: Callable[[str], None]) -> None:
        self.url = url
        self.token: str | None = None
        self._warn = warn
        self._pool = urllib3.PoolManager(retries=False, timeout=urllib3.Timeout(10, read=40))

    def require_server(self) -> None:
        """Asked only once, so that a mistyped address is an error, and not an outage."""
        try:
            answer = self._pool.request("GET", f"{self.url}/v1/keys")
        except urllib3.exceptions.HTTPError:
            raise NoServer(f"No server answers at {self.url}.") from None
        if answer.status < HTTPStatus.INTERNAL_SERVER_ERROR:
            self._document(answer)

    def call(self, method: str, path: str, body: Json | None = None, waits: bool = True) -> Json:
        """Sends the same request until it is answered. Unless it `waits`, only through outages."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        longest = 0.5
        while True:
            try:
                url = f"{self.url}/v1{path}"
                answer = self._pool.request(method, url, json=body, headers=headers)
                is_problem = answer.headers.get("Content-Type") == "application/problem+json"
                is_outage = answer.status == HTTPStatus.SERVICE_UNAVAILABLE or not is_problem
                if not (_may_pass(answer.status) and (waits or is_outage)):
                    return self._document(answer)
                trouble, after = f"status {answer.status}", answer.headers.get("Retry-After", "")
            except urllib3.exceptions.HTTPError:
                trouble, after = "no answer", ""
            pause = (int(after) if after.isdecimal() else 0) + random.uniform(0, longest)
            self._warn(f"The server gave {trouble}. Trying again in {pause:.1f} s.")
            time.sleep(pause)
            longest = min(2 * longest, _LONGEST_PAUSE_SECONDS)

    def items(self, path: str) -> Iterator[Json]:
        """Those of every page. The path must have a query."""
        cursor = ""
        while True:
            page = self.call("GET", path + cursor)
            yield from page["items"]
            if not page["next"]:
                return
            cursor = f"&cursor={page['next']}"

    def _document(self, answer: urllib3.BaseHTTPResponse) -> Json:
        if location := answer.get_redirect_location():
            raise NoServer(f"{self.url} redirects to {location}. Give the server's own address.")
        try:
            document: Json = answer.json()
            if answer.status >= HTTPStatus.BAD_REQUEST:
                raise Refused(document)
        except (ValueError, KeyError, TypeError):
            raise NoServer(f"{self.url} is not a Sevens server.") from None
        return document
