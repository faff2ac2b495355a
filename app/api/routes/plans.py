"""A player's plan in a game."""

from app.api.blueprint import Blueprint
from app.api.context import current_player, service, token_required
from app.api.problems import may_raise
from app.api.schemas.plans import NewPlanSchema, PlanSchema
from sevens.engine.plan import Plan

blueprint = Blueprint("plans", __name__, url_prefix="/v1", description="Standing orders.")


@blueprint.put("/games/<game_id>/plan")
@token_required
@blueprint.arguments(NewPlanSchema)
@blueprint.response(200, PlanSchema)
@may_raise("not_seated", "game_not_playing", "resigned", "wrong_deal")
def set_plan(plan: Plan, game_id: str) -> Plan:
    """Set a private plan for this deal. On the caller's turn it acts at once."""
    service().planning.put(game_id, current_player(), plan)
    return plan


@blueprint.get("/games/<game_id>/plan")
@token_required
@blueprint.response(200, PlanSchema)
@may_raise("not_seated")
def get_plan(game_id: str) -> Plan:
    """Get the caller's plan. Without one, it is the empty plan that waits."""
    return service().planning.get(game_id, current_player())


@blueprint.delete("/games/<game_id>/plan")
@token_required
@blueprint.no_body
@blueprint.response(200, PlanSchema)
@may_raise("not_seated")
def drop_plan(game_id: str) -> Plan:
    """Drop the caller's plan."""
    return service().planning.drop(game_id, current_player())
