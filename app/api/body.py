"""Reads a request's body, within limits of size and time."""

import gevent
from gunicorn.http.errors import ParseException
from werkzeug.wsgi import get_content_length

from app.api.request import this_request
from app.common.errors import ApiError

MAX_BODY_BYTES = 64 * 1024
_BODY_SECONDS = 10


def read_body() -> bytes:
    sent = this_request().environ
    length = get_content_length(sent) or 0
    if not length and "HTTP_TRANSFER_ENCODING" not in sent:
        return b""
    if length > MAX_BODY_BYTES:
        raise _too_large()
    try:
        with gevent.Timeout(_BODY_SECONDS, TimeoutError):
            # A chunked body states no length, so one byte past the limit tells that it is too long.
            body: bytes | None = sent["wsgi.input"].read(length or MAX_BODY_BYTES + 1)
    except (OSError, ParseException):
        body = None
    # A body that was lost on the way must not be taken for `{}`.
    if body is None or len(body) < length:
        detail = f"The body did not arrive whole within {_BODY_SECONDS} seconds. Send it again."
        raise ApiError("malformed_json", detail)
    if len(body) > MAX_BODY_BYTES:
        raise _too_large()
    return body


def _too_large() -> ApiError:
    return ApiError("too_large", f"The body may have at most {MAX_BODY_BYTES} bytes.")
