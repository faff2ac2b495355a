"""HTTP caching and compression: Cache-Control, ETags and gzip."""

import gzip
import hashlib

from flask import Response

from app.api.request import this_request

JSON = "application/json"
_SMALLEST_COMPRESSED = 1400  # A smaller body fits in one packet anyway.


def forbid_caching(response: Response) -> Response:
    # Without the header, a CDN or a browser may keep a 200 or a 404 for as long as it sees fit.
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def is_not_modified(etag: str) -> bool:
    """Return whether this is a read by a caller who already has the response with this ETag."""
    request = this_request()
    if "HTTP_IF_NONE_MATCH" not in request.environ:
        return False
    return request.method in ("GET", "HEAD") and request.if_none_match.contains_weak(etag)


def compressible_response(body: bytes, cache_control: str) -> Response:
    """Respond 304 if the caller already has this JSON. Otherwise gzip it, if they accept that."""
    etag = digest(body)
    headers = {
        "ETag": f'W/"{etag}"',  # Weak, since it is the same with gzip and without.
        "Cache-Control": cache_control,
        "Vary": "Authorization, Accept-Encoding",
    }
    if is_not_modified(etag):
        return Response(status=304, headers=headers)
    if len(body) >= _SMALLEST_COMPRESSED and this_request().accept_encodings["gzip"]:
        body = gzip.compress(body, compresslevel=1, mtime=0)
        headers["Content-Encoding"] = "gzip"
    return Response(body, headers=headers, content_type=JSON)
