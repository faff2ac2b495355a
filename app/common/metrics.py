"""Prometheus metrics of this process. `GET /metrics` adds them up over a server's workers."""

from prometheus_client import Counter, Gauge, Histogram

REQUESTS = Counter("sevens_requests", "Requests served.", ["route", "status"])
REQUEST_SECONDS = Histogram(
    "sevens_request_seconds", "Response time of requests that do not wait.", ["route"]
)
TURNED_AWAY = Counter("sevens_turned_away", "Requests shed by an overloaded worker.", ["kind"])
MOVES = Counter("sevens_moves", "Cards played and passes made.", ["by"])
CONFLICTS = Counter("sevens_conflicts", "Appends that lost to another writer, or to a stale cache.")
SEARCHES = Counter("sevens_searches", "Searches for a move of `expert`.", ["outcome"])
DELIVERIES = Counter("sevens_deliveries", "Attempts to deliver a notice.", ["format", "outcome"])
WAITERS = Gauge("sevens_waiters", "Open long polls and streams.", multiprocess_mode="livesum")
