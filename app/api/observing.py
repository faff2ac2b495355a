"""One log line, and one count, for each request."""

import time
from functools import cache

from flask import Flask, Response, g, request
from prometheus_client import Counter, Histogram

from app.api.context import reader
from app.api.logs import log_request, new_request_id
from app.common import metrics
from sevens.ids import is_id


def observe_requests(app: Flask) -> None:
    app.before_request(_begin)
    app.after_request(_end)


def _begin() -> None:
    vars(g).update(request_id=new_request_id(), began=time.perf_counter())


def _end(response: Response) -> Response:
    kept = vars(g)  # Each use of `g` itself goes through a proxy.
    seconds = time.perf_counter() - kept["began"]
    # The route's name stands for the path, in which a caller may have put anything.
    route, status = (request.endpoint or "none").rpartition(".")[2], response.status_code
    count, timing = _meters(route, status)
    count.inc()
    if "has_waited" not in kept:
        timing.observe(seconds)
    game = (request.view_args or {}).get("game_id", "")
    fields = {
        "request_id": kept["request_id"],
        "route": route,
        "status": status,
        "ms": round(seconds * 1000, 1),
        "player": reader(),
        "game": game if is_id(game) else None,
    }
    log_request(fields)
    response.headers.add("X-Request-Id", kept["request_id"])
    return response


@cache
def _meters(route: str, status: int) -> tuple[Counter, Histogram]:
    return metrics.REQUESTS.labels(route, status), metrics.REQUEST_SECONDS.labels(route)
