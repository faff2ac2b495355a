"""Prometheus metrics, for whoever has the operator's token."""

import hmac
import os
from collections.abc import Iterator

from flask import Blueprint, Response, abort, request
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector

from app.api.context import service
from app.common import clock
from app.common.errors import ApiError
from app.db.errors import Unavailable

blueprint = Blueprint("metrics", __name__)


@blueprint.get("/metrics")
def scrape() -> Response:
    token = service().settings.metrics_token
    if token is None:
        abort(404)
    sent = request.headers.get("Authorization", "")
    if not hmac.compare_digest(sent.encode(), f"Bearer {token}".encode()):
        raise ApiError("unauthorized", "Send SEVENS_METRICS_TOKEN as a bearer token.")
    text = _of_workers() + generate_latest(_DatabaseCollector())
    return Response(text, content_type=CONTENT_TYPE_LATEST)


def _of_workers() -> bytes:
    is_multiprocess = "PROMETHEUS_MULTIPROC_DIR" in os.environ
    return generate_latest(MultiProcessCollector(None) if is_multiprocess else REGISTRY)


class _DatabaseCollector:
    def collect(self) -> Iterator[Metric]:
        try:
            now = clock.now()
            first_clock_due = service().timeouts.first_due()
            waiting = service().dispatcher.backlog(of_push=False)
            pushes = service().dispatcher.backlog(of_push=True)
        except Unavailable:
            yield _is_up(0)
            return
        yield _is_up(1)
        yield GaugeMetricFamily("sevens_webhook_backlog", "Undelivered notices.", waiting.notices)
        yield GaugeMetricFamily("sevens_push_backlog", "Undelivered pushes.", pushes.notices)
        late = GaugeMetricFamily(
            "sevens_due_work_late_seconds", "How overdue the oldest work is.", labels=["work"]
        )
        first = {"clocks": first_clock_due, "webhooks": waiting.first_due, "push": pushes.first_due}
        for work, due in first.items():
            late.add_metric([work], max(0, now - (due or now)) / 1000)
        yield late
        yield GaugeMetricFamily(
            "sevens_clock_skew_seconds",
            "How far this server's clock is ahead of the database's.",
            clock.skew() / 1000,
        )


def _is_up(value: int) -> Metric:
    return GaugeMetricFamily(
        "sevens_database_up", "1 if the database responded to this scrape.", value
    )
