"""One log line, and one count, for each request."""

import time
from functools import cache

from flask import Response
from prometheus_client import Counter, Histogram

from app.api.logs import log_request
from app.api.request import this_request
from app.common import metrics
from sevens.ids import is_id


def observe_request(response: Response) -> Response:
    request = this_request()
    seconds = time.perf_counter() - request.began
    # The route's name stands for the path, in which a caller may have put anything.
    route, status = (request.endpoint or "none").rpartition(".")[2], response.status_code
    count, timing = _meters(route, status)
    count.inc()
    if not request.has_waited:
        timing.observe(seconds)
    game = (request.view_args or {}).get("game_id", "")
    fields = {
        "request_id": request.id,
        "route": route,
        "status": status,
        "ms": round(seconds * 1000, 1),
        "player": request.player_id,
        "game": game if is_id(game) else None,
    }
    log_request(fields)
    response.headers.add("X-Request-Id", request.id)
    return response


@cache
def _meters(route: str, status: int) -> tuple[Counter, Histogram]:
    return metrics.REQUESTS.labels(route, status), metrics.REQUEST_SECONDS.labels(route)
