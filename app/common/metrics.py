"""Counts of what this process does. `sevens serve` adds them up over its workers."""

from prometheus_client import Counter, Gauge, Histogram

REQUESTS = Counter("sevens_requests", "Requests answered.", ["route", "status"])
REQUEST_SECONDS = Histogram(
    "sevens_request_seconds", "Time to answer, for requests that do not wait.", ["route"]
)
TURNED_AWAY = Counter("sevens_turned_away", "Requests refused by an overloaded worker.", ["kind"])
MOVES = Counter("sevens_moves", "Cards played and passes made.", ["by"])
CONFLICTS = Counter("sevens_conflicts", "Appends that lost to another writer, or to a stale cache.")
SEARCHES = Counter("sevens_searches", "Searches for a move of `expert`.", ["outcome"])
DELIVERIES = Counter("sevens_deliveries", "Attempts to deliver a notice.", ["format", "outcome"])
WAITERS = Gauge("sevens_waiters", "Open long polls and streams.", multiprocess_mode="livesum")


def open_files() -> None:
    """Each kind of metric opens its file at its first use, which no request should depend on."""
    CONFLICTS.inc(0)
    REQUEST_SECONDS.labels("check_health")
