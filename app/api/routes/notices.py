"""A player's feed of notices, and pushing them to a browser."""

from functools import partial
from typing import Any

from app.api.blueprint import Blueprint
from app.api.context import current_caller, current_player, service, site_url, token_required
from app.api.problems import may_raise
from app.api.schemas.notices import (
    NoticePageSchema,
    PushKeySchema,
    PushSubscriptionSchema,
    SubscribedSchema,
)
from app.api.schemas.queries import FeedQuerySchema
from app.api.waiting import request_waiter
from app.notices.push import Subscription
from app.notices.receivers import ReceiverState

blueprint = Blueprint("notices", __name__, url_prefix="/v1", description="Learning what happened.")


@blueprint.get("/me/notices")
@token_required
@blueprint.arguments(FeedQuerySchema, location="query")
@blueprint.response(200, NoticePageSchema)
@may_raise("cursor_expired")
def list_notices(query: dict[str, Any]) -> dict[str, Any]:
    """Read the caller's feed. With `wait`, wait until there is something new.

    Following `next` gives every notice once, on any server. Notices are kept for 30 days.
    """
    player, feed, seconds = current_player(), service().feed, query["wait"]
    after = feed.start(player, query.get("after"))
    read = partial(feed.page, player, after, query["limit"])
    if seconds:
        with request_waiter() as waiter:
            watcher = service().feed_watcher
            page = watcher.wait(waiter, player, after, read, lambda page: page.items, seconds)
    else:
        page = read()
    return {"items": [notice.document() for notice in page.items], "next": page.next}


@blueprint.get("/push/key")
@blueprint.response(200, PushKeySchema)
def get_push_key() -> dict[str, str]:
    """Get the key that a browser needs to subscribe."""
    return {"key": service().push.public_key()}


@blueprint.put("/me/push")
@token_required
@blueprint.arguments(PushSubscriptionSchema)
@blueprint.response(200, SubscribedSchema)
def subscribe(wanted: Subscription) -> ReceiverState:
    """Have notices pushed to a browser. Each token can have one subscription.

    Revoking the token removes it. Any other token's subscription with the same `endpoint` is
    removed.
    """
    return service().receivers.subscribe(current_caller(), wanted, site_url())


@blueprint.get("/me/push")
@token_required
@blueprint.response(200, SubscribedSchema)
@may_raise("not_found")
def get_subscription() -> ReceiverState:
    """Get this token's subscription, and how its last delivery went."""
    return service().receivers.subscription(current_caller())


@blueprint.delete("/me/push")
@token_required
@blueprint.no_body
@blueprint.response(204)
def unsubscribe() -> None:
    """Remove this token's subscription."""
    service().receivers.unsubscribe(current_caller())
