"""A player's answer to an app that asks to play for them. The consent page calls these."""

from app.api.blueprint import Blueprint
from app.api.context import count_against_quota, current_caller, full_token_required, service
from app.api.oauth.clients import destination_of
from app.api.oauth.server import check_authorization, decide
from app.api.schemas.apps import GrantPreviewSchema, GrantRequestSchema, GrantSchema

blueprint = Blueprint("apps", __name__, url_prefix="/v1", description="Letting an app play.")


@blueprint.post("/grants/preview")
@blueprint.arguments(GrantRequestSchema)
@blueprint.response(200, GrantPreviewSchema)
def preview_grant(asked: dict[str, str]) -> dict[str, str | None]:
    """Check an app's request, and get what to show the player. It changes nothing."""
    if "user_code" in asked:
        return {"app": service().grants.pending(asked["user_code"]).client_id, "destination": None}
    check_authorization(asked)
    return {"app": asked["client_id"], "destination": destination_of(asked["redirect_uri"])}


@blueprint.post("/me/grants")
@full_token_required
@blueprint.arguments(GrantRequestSchema)
@blueprint.response(200, GrantSchema)
def create_grant(asked: dict[str, str]) -> dict[str, str | None]:
    """Let an app have a `play` token for the caller."""
    if "user_code" in asked:
        service().grants.approve(current_caller(), asked["user_code"])
        redirect_to = None
    else:
        redirect_to = decide(asked, current_caller())
    count_against_quota(1)
    return {"redirect_to": redirect_to}


@blueprint.post("/grants/deny")
@blueprint.arguments(GrantRequestSchema)
@blueprint.response(200, GrantSchema)
def deny_grant(asked: dict[str, str]) -> dict[str, str | None]:
    """Refuse an app's request. The app then gets `access_denied`."""
    if "user_code" in asked:
        service().grants.deny(asked["user_code"])
        return {"redirect_to": None}
    return {"redirect_to": decide(asked, None)}
