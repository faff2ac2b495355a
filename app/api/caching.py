"""What may be kept of an answer, and how one is kept short: by a 304, or by gzip."""

import gzip
import hashlib
from collections.abc import Callable

from flask import Response, request

JSON = "application/json"
_SMALLEST_COMPRESSED = 1400


def forbid_caching(response: Response) -> Response:
    # Without the header, a CDN or a browser may keep a 200 or a 404 for as long as it sees fit.
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def is_known(etag: str) -> bool:
    """Whether the caller has the answer already."""
    sent = request.environ
    is_asked = "HTTP_IF_NONE_MATCH" in sent and sent["REQUEST_METHOD"] in ("GET", "HEAD")
    return is_asked and request.if_none_match.contains_weak(etag)


def compressed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=1, mtime=0)


def compressible_response(
    body: bytes, etag: str, caching: str, compress: Callable[[bytes], bytes] = compressed
) -> Response:
    # The ETag is weak, since it is the same with gzip and without.
    headers = {"ETag": f'W/"{etag}"', "Cache-Control": caching}
    headers["Vary"] = "Authorization, Accept-Encoding"
    if is_known(etag):
        return Response(status=304, headers=headers)
    if len(body) >= _SMALLEST_COMPRESSED and request.accept_encodings["gzip"]:
        body, headers["Content-Encoding"] = compress(body), "gzip"
    return Response(body, headers=headers, content_type=JSON)
