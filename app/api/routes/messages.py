"""Table chat."""

from typing import Any

from app.api.blueprint import Blueprint
from app.api.context import current_player, service, token_required
from app.api.problems import may_raise
from app.api.schemas.messages import (
    MessageListSchema,
    MessageSchema,
    NewMessageSchema,
    ReadMarkSchema,
    UnreadPageSchema,
)
from app.api.schemas.queries import IdempotencySchema, MessagesQuerySchema, PageQuerySchema
from app.api.waiting import request_waiter
from app.messages.store import Awaited, Message

blueprint = Blueprint("messages", __name__, url_prefix="/v1", description="Talking at the table.")


@blueprint.post("/games/<game_id>/messages")
@token_required
@blueprint.arguments(NewMessageSchema)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, MessageSchema)
@may_raise("not_seated")
def send_message(body: dict[str, str], headers: dict[str, str], game_id: str) -> Message:
    """Write to the seated players, before, during or after the game."""
    return service().table_chat.write(game_id, current_player(), body["text"], headers.get("key"))


@blueprint.get("/games/<game_id>/messages")
@token_required
@blueprint.arguments(MessagesQuerySchema, location="query")
@blueprint.response(200, MessageListSchema)
@may_raise("not_seated")
def list_messages(query: dict[str, Any], game_id: str) -> dict[str, Any]:
    """Read a table's messages. With `wait`, wait until there is one.

    A message is left out if its writer has left their seat, or is blocked by the caller.
    """
    player, after, repository = current_player(), query["after"], service().repository

    def read() -> list[Message]:
        # The game is loaded each time, since the caller can lose their seat during the wait.
        return service().table_chat.read(repository.get(game_id), player, after, query["limit"])

    if query["wait"]:
        awaited = Awaited(repository.get(game_id).key, after)
        with request_waiter() as waiter:
            watcher = service().message_watcher
            items = watcher.wait(waiter, player, awaited, read, bool, query["wait"])
    else:
        items = read()
    return {"items": items, "next": items[-1].number if items else after}


@blueprint.put("/games/<game_id>/messages/read")
@token_required
@blueprint.arguments(ReadMarkSchema)
@blueprint.response(204)
@may_raise("not_seated")
def mark_messages_read(body: dict[str, int], game_id: str) -> None:
    """Mark a table's messages as read, on all of the caller's devices."""
    service().table_chat.mark_read(game_id, current_player(), body["up_to"])


@blueprint.get("/me/unread")
@token_required
@blueprint.arguments(PageQuerySchema, location="query")
@blueprint.response(200, UnreadPageSchema)
def list_unread(query: dict[str, Any]) -> dict[str, Any]:
    """List the games that have messages which the caller has not marked as read."""
    items, cursor = service().table_chat.unread(current_player(), query["page"])
    return {"items": items, "next": cursor}
