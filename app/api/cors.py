"""CORS for any origin. That is safe because no cookie authorises a request from another origin."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_ALWAYS = [
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", "Date, ETag, Location, Retry-After, X-Request-Id"),
]
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"),
    ("Access-Control-Max-Age", "7200"),
]


def allow_any_origin(app: WSGIApplication) -> WSGIApplication:
    def allowing(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        added = _ALWAYS
        if environ["REQUEST_METHOD"] == "OPTIONS":
            asked = environ.get("HTTP_ACCESS_CONTROL_REQUEST_HEADERS", "")
            added = [*_ALWAYS, *_PREFLIGHT, ("Access-Control-Allow-Headers", asked)]

        def start(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            return start_response(status, headers + added, *error)

        return app(environ, start)

    return allowing
