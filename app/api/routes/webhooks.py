"""A player's webhook."""

from app.api.blueprint import Blueprint
from app.api.context import (
    count_against_quota,
    current_caller,
    service,
    site_url,
    token_required,
)
from app.api.problems import may_raise
from app.api.schemas.webhooks import NewWebhookSchema, WebhookSchema, WebhookUrlSchema
from app.notices.receivers import NewWebhook, ReceiverState

blueprint = Blueprint("webhooks", __name__, url_prefix="/v1", description="Being called back.")


@blueprint.put("/me/webhook")
@token_required
@blueprint.arguments(WebhookUrlSchema)
@blueprint.response(200, NewWebhookSchema)
def set_webhook(wanted: NewWebhook) -> ReceiverState:
    """Have notices sent to a URL. Setting the same URL again keeps its secret.

    A player has one webhook, and each `play` token has another, which only it can see.
    The webhook is removed when the token that last set it is revoked. A Discord or Slack channel
    gets a test message when it is connected.
    """
    state = service().receivers.put_webhook(current_caller(), wanted, site_url())
    # Connecting a chat has an hourly quota, since Discord bans servers that call many dead URLs.
    count_against_quota(state.receiver.address.is_chat)
    return state


@blueprint.get("/me/webhook")
@token_required
@blueprint.response(200, WebhookSchema)
@may_raise("not_found")
def get_webhook() -> ReceiverState:
    """Get the webhook, and how its last delivery went."""
    return service().receivers.webhook(current_caller())


@blueprint.delete("/me/webhook")
@token_required
@blueprint.no_body
@blueprint.response(204)
def remove_webhook() -> None:
    """Remove the webhook, and the notices that wait for it."""
    service().receivers.remove_webhook(current_caller())
