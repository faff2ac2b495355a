"""An HTTP client for a Sevens server, which retries as docs/api.md describes."""

import random
import time
from collections.abc import Callable, Iterator
from http import HTTPStatus

import urllib3

from sevens.engine.events import Json

_LONGEST_PAUSE_SECONDS = 30


class NoServer(Exception):
    """The URL does not lead to a Sevens server."""


class ApiError(Exception):
    """The server responded with a problem document."""

    def __init__(self, problem: Json) -> None:
        super().__init__(problem["detail"])
        self.code: str = problem["code"]
        self.is_temporary = _is_temporary(problem["status"])


class Client:
    """Paths are relative to `/v1`."""

    def __init__(self, url: str, warn: Callable[[str], None]) -> None:
        self.url = url
        self.token: str | None = None
        self._warn = warn
        self._pool = urllib3.PoolManager(retries=False, timeout=urllib3.Timeout(10, read=40))

    def require_server(self) -> None:
        """Check the URL without retrying, so that a typo is not mistaken for an outage."""
        response = self._send_or_give_up("GET", "/keys", None)
        if response.status < HTTPStatus.INTERNAL_SERVER_ERROR:
            self._document(response)

    def call_once(self, method: str, path: str, body: Json | None = None) -> Json:
        return self._document(self._send_or_give_up(method, path, body))

    def call(
        self, method: str, path: str, body: Json | None = None, retry_errors: bool = True
    ) -> Json:
        """Retry through outages, with backoff. With `retry_errors`, also retry a 429 or a 500."""
        longest = 0.5
        while True:
            try:
                response = self._send(method, path, body)
                is_problem = response.headers.get("Content-Type") == "application/problem+json"
                is_outage = response.status == HTTPStatus.SERVICE_UNAVAILABLE or not is_problem
                if not (_is_temporary(response.status) and (retry_errors or is_outage)):
                    return self._document(response)
                trouble = f"status {response.status}"
                after = response.headers.get("Retry-After", "")
            except urllib3.exceptions.HTTPError:
                trouble, after = "no response", ""
            pause = (int(after) if after.isdecimal() else 0) + random.uniform(0, longest)
            self._warn(f"The server gave {trouble}. Trying again in {pause:.1f} s.")
            time.sleep(pause)
            longest = min(2 * longest, _LONGEST_PAUSE_SECONDS)

    def items(self, path: str) -> Iterator[Json]:
        """Yield the items of every page of a list. The path must already have a query string."""
        cursor = ""
        while True:
            page = self.call("GET", path + cursor)
            yield from page["items"]
            if not page["next"]:
                return
            cursor = f"&cursor={page['next']}"

    def _send(self, method: str, path: str, body: Json | None) -> urllib3.BaseHTTPResponse:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self._pool.request(method, f"{self.url}/v1{path}", json=body, headers=headers)

    def _send_or_give_up(
        self, method: str, path: str, body: Json | None
    ) -> urllib3.BaseHTTPResponse:
        try:
            return self._send(method, path, body)
        except urllib3.exceptions.HTTPError:
            raise NoServer(f"No server answers at {self.url}.") from None

    def _document(self, response: urllib3.BaseHTTPResponse) -> Json:
        if location := response.get_redirect_location():
            raise NoServer(f"{self.url} redirects to {location}. Give the server's own address.")
        try:
            document: Json = response.json()
            if response.status >= HTTPStatus.BAD_REQUEST:
                raise ApiError(document)
        except (ValueError, KeyError, TypeError):
            raise NoServer(f"{self.url} is not a Sevens server.") from None
        return document


def _is_temporary(status: int) -> bool:
    return status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR
