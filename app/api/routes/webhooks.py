"""A player's webhook."""

from typing import Any

from flask import Response, g, jsonify

from app.api.blueprint import Blueprint
from app.api.context import current_caller, current_player, full_token_required, service, site_url
from app.api.problems import may_raise
from app.api.schemas.webhooks import NewWebhookSchema, WebhookSchema, WebhookUrlSchema
from app.notices.receivers import NewWebhook, ReceiverState
from sevens.engine.times import format_time

blueprint = Blueprint("webhooks", __name__, url_prefix="/v1/me", description="Being called back.")


@blueprint.put("/webhook")
@full_token_required
@blueprint.arguments(WebhookUrlSchema)
@blueprint.response(200, NewWebhookSchema)
def set_webhook(wanted: NewWebhook) -> Response:
    """Have notices sent to a URL. The same URL keeps its secret.

    The webhook is removed when the token that last set it is revoked. A Discord or Slack channel
    gets a test message when it is connected.
    """
    state = service().receivers.put_webhook(current_caller(), wanted, site_url())
    # These count against an hourly limit, since Discord bans a server for many calls to dead URLs.
    g.made = int(state.receiver.address.is_chat)
    return jsonify(_described(state) | {"secret": state.receiver.address.secret})


@blueprint.get("/webhook")
@full_token_required
@blueprint.response(200, WebhookSchema)
@may_raise("not_found")
def get_webhook() -> Response:
    """Get the webhook, and how its last delivery went."""
    return jsonify(_described(service().receivers.webhook(current_player())))


@blueprint.delete("/webhook")
@full_token_required
@blueprint.no_body
@blueprint.response(204)
def remove_webhook() -> Response:
    """Remove the webhook, and the notices that wait for it."""
    service().receivers.remove_webhook(current_player())
    return Response(status=204)


def describe_deliveries(state: ReceiverState) -> dict[str, Any]:
    described = None
    if last := state.receiver.last_attempt:
        outcome = {"ok": last.error is None, "status": last.status, "error": last.error}
        described = {"at": format_time(last.at)} | outcome
    is_disabled = state.receiver.is_disabled
    return {"disabled": is_disabled, "pending": state.pending, "last_delivery": described}


def _described(state: ReceiverState) -> dict[str, Any]:
    address = state.receiver.address
    return {
        "url": address.url,
        "types": str(address.types).split(),
        "format": address.format,
        "set_by_token": address.token_id,
    } | describe_deliveries(state)
