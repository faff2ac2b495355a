"""Checks for load balancers and orchestrators."""

from app.api.blueprint import Blueprint
from app.api.context import service
from app.api.problems import may_raise
from app.api.schemas.fields import ResponseSchema, text

blueprint = Blueprint("health", __name__, description="Whether the server is up.")


class HealthSchema(ResponseSchema):
    status = text("Always `ok`.", "ok")


@blueprint.get("/healthz")
@blueprint.response(200, HealthSchema)
def check_health() -> dict[str, str]:
    """Check that the process lives."""
    return {"status": "ok"}


@blueprint.get("/readyz")
@blueprint.response(200, HealthSchema)
@may_raise("unavailable")
def check_readiness() -> dict[str, str]:
    """Check that the database can commit a write."""
    service().readiness.require()
    # Record any outage that just ended, so that the deadlines served from here on allow for it.
    service().outages.catch_up()
    return {"status": "ok"}
