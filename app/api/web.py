"""Serves the browser client."""

import gzip
from functools import lru_cache
from pathlib import Path

from flask import Blueprint, Response, request, send_from_directory

blueprint = Blueprint("web", __name__)

_FILES = Path(__file__).parents[1] / "web"
_WORKER = "bundle/service-worker.js"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)


@blueprint.get("/", defaults={"name": "index.html"})
# A service worker controls only the paths below its own.
@blueprint.get("/service-worker.js", defaults={"name": _WORKER}, endpoint="worker")
@blueprint.get("/web/<path:name>")
def file(name: str) -> Response:
    response = send_from_directory(_FILES, name)
    if name.startswith("bundle/"):
        _compress(response)
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Frame-Options"] = "DENY"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    return response


def _compress(response: Response) -> None:
    etag, _ = response.get_etag()
    response.set_etag(etag or "", weak=True)  # It is the same with gzip and without.
    response.vary.add("Accept-Encoding")
    if response.status_code == 200 and request.accept_encodings["gzip"]:
        response.direct_passthrough = False
        response.set_data(_gzipped(response.get_data()))
        response.content_encoding = "gzip"


_gzipped = lru_cache(maxsize=8)(gzip.compress)
