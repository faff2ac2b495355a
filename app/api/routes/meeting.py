"""Finding people to play with, and keeping others away."""

from typing import Any

from flask import Response

from app.api.blueprint import Blueprint
from app.api.context import (
    check_quota,
    count_against_quota,
    current_player,
    full_token_required,
    reader,
    service,
    token_required,
)
from app.api.schemas.players import BlockedPageSchema, OpenPlayerPageSchema
from app.api.schemas.queries import PageQuerySchema, PlayersQuerySchema
from app.api.schemas.requests import WishSchema
from app.api.schemas.views import ViewSchema
from app.api.views import view_response
from app.games.commands.matchmaking import Wish

blueprint = Blueprint("meeting", __name__, url_prefix="/v1", description="Finding opponents.")


@blueprint.post("/matchmaking")
@token_required
@blueprint.arguments(WishSchema, required=False)
@blueprint.response(200, ViewSchema)
def find_game(wish: Wish) -> Response:
    """Get a waiting game that keeps a seat for the caller, who must join it within 30 seconds.

    Players meet if they ask for the same three settings, and neither has blocked the other.
    Asking again gives the same table for as long as it waits, and does not restart the 30 seconds.
    """
    table, is_new = service().matchmaking.find(current_player(), wish, check_quota)
    count_against_quota(is_new)
    return view_response(table)


@blueprint.get("/players")
@blueprint.arguments(PlayersQuerySchema, location="query")
@blueprint.response(200, OpenPlayerPageSchema)
def list_open_players(query: dict[str, Any]) -> dict[str, Any]:
    """List the players whom anyone may invite, except those whom the caller has blocked."""
    items, cursor = service().accounts.open_players(reader(), query["page"])
    return {"items": items, "next": cursor}


@blueprint.get("/me/blocks")
@full_token_required
@blueprint.arguments(PageQuerySchema, location="query")
@blueprint.response(200, BlockedPageSchema)
def list_blocks(query: dict[str, Any]) -> dict[str, Any]:
    """List the players whom the caller has blocked."""
    items, cursor = service().blocks.page(current_player(), query["page"])
    return {"items": items, "next": cursor}


@blueprint.put("/me/blocks/<player_id>")
@full_token_required
@blueprint.no_body
@blueprint.response(204)
def block_player(player_id: str) -> None:
    """Hide a player's messages and invitations, and never be matched with them.

    The player is not told. The caller may block 1,000 players.
    """
    service().blocks.add(current_player(), player_id)


@blueprint.delete("/me/blocks/<player_id>")
@full_token_required
@blueprint.no_body
@blueprint.response(204)
def unblock_player(player_id: str) -> None:
    """End a block. The player's earlier messages and open invitations are shown again."""
    service().blocks.remove(current_player(), player_id)
