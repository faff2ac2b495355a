"""What a browser's EventSource needs in place of an error."""

import random
from wsgiref.types import WSGIEnvironment

from flask import Request, Response

MEDIA_TYPE = "text/event-stream"
# The second header keeps nginx from holding events back.
HEADERS = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}


def is_asking(environ: WSGIEnvironment) -> bool:
    is_stream = environ["PATH_INFO"].endswith("/stream")
    return is_stream and Request(environ, False).accept_mimetypes.best == MEDIA_TYPE


def come_back_soon(why: str) -> Response:
    """Return an empty stream. An EventSource reconnects after that, but gives up at a 503."""
    pause = random.randint(1000, 3000)
    # No blank line: that would end an event, and the standard then forgets the last id.
    return Response(f": {why}\nretry: {pause}\n", headers=HEADERS, content_type=MEDIA_TYPE)
