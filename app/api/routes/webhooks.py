"""A player's webhook."""

from typing import Any

from flask import Response, jsonify

from app.api.blueprint import Blueprint
from app.api.context import current_player, full_token_required, service, site_url
from app.api.problems import may_refuse
from app.api.schemas.webhooks import NewWebhookSchema, WebhookSchema, WebhookUrlSchema
from app.engine.times import format_time
from app.notices.store.webhooks import Webhook, Wishes

blueprint = Blueprint("webhooks", __name__, url_prefix="/v1/me", description="Being called back.")


@blueprint.put("/webhook")
@full_token_required
@blueprint.arguments(WebhookUrlSchema)
@blueprint.response(200, NewWebhookSchema)
def set_webhook(wishes: Wishes) -> Response:
    """Have notices sent to a URL. The same URL keeps its secret."""
    webhook = service().webhooks.put(current_player(), wishes, site_url())
    return jsonify(_described(webhook) | {"secret": webhook.secret})


@blueprint.get("/webhook")
@full_token_required
@blueprint.response(200, WebhookSchema)
@may_refuse("not_found")
def get_webhook() -> Response:
    """Get the webhook, and how its last delivery went."""
    return jsonify(_described(service().webhooks.get(current_player())))


@blueprint.delete("/webhook")
@full_token_required
@blueprint.no_body
@blueprint.response(204)
def remove_webhook() -> Response:
    """Remove the webhook, and the notices that wait for it."""
    service().webhooks.remove(current_player())
    return Response(status=204)


def _described(webhook: Webhook) -> dict[str, Any]:
    last = None
    if webhook.last_at is not None:
        last = {
            "at": format_time(webhook.last_at),
            "ok": webhook.last_error is None,
            "status": webhook.last_status,
            "error": webhook.last_error,
        }
    return {
        "url": webhook.url,
        "types": webhook.types,
        "format": webhook.format,
        "disabled": webhook.disabled_at is not None,
        "pending": webhook.pending,
        "last_delivery": last,
    }
