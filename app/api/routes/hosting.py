"""Creating a game, and arranging its seats."""

from flask import Response, url_for

from app.api.blueprint import Blueprint
from app.api.context import (
    check_quota,
    count_against_quota,
    current_player,
    service,
    token_required,
)
from app.api.problems import may_raise
from app.api.schemas.queries import FreeSeatQuerySchema, IdempotencySchema
from app.api.schemas.requests import BotSchema, NewGameSchema
from app.api.schemas.views import ViewSchema
from app.api.views import view_response
from app.games.commands.hosting import NewGame

blueprint = Blueprint("hosting", __name__, url_prefix="/v1", description="Setting a game up.")

_LOCATION = {"Location": {"description": "The game's URL.", "schema": {"type": "string"}}}


@blueprint.post("/games")
@token_required
@blueprint.arguments(NewGameSchema, required=False)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ViewSchema, headers=_LOCATION)
def create_game(
    body: tuple[NewGame, str | None], headers: dict[str, str]
) -> tuple[Response, int, dict[str, str]]:
    """Create a game.

    The host is not seated: it sees the commitments first, and then joins like anyone.
    """
    wanted, club = body
    if club is not None:
        wanted = service().club_games.settings(club, wanted.bots, wanted.invite)
    key = headers.get("key")
    loaded, is_new = service().hosting.create_game(current_player(), wanted, key, check_quota)
    count_against_quota(is_new)
    location = url_for("games.get_game", game_id=loaded.game.id)
    return view_response(loaded), 201, {"Location": location}


@blueprint.put("/games/<game_id>/seats/<int(signed=True):seat>")
@token_required
@blueprint.arguments(BotSchema)
@blueprint.response(200, ViewSchema)
@may_raise("not_host", "league_table", "game_not_waiting", "seat_taken")
def seat_bot(body: dict[str, str], game_id: str, seat: int) -> Response:
    """Seat a bot, or reserve a free seat for a player."""
    if invited := body.get("player"):
        return view_response(service().hosting.reserve(game_id, current_player(), seat, invited))
    return view_response(service().hosting.seat_bot(game_id, current_player(), seat, body["bot"]))


@blueprint.delete("/games/<game_id>/seats/<int(signed=True):seat>")
@token_required
@blueprint.no_body
@blueprint.arguments(FreeSeatQuerySchema, location="query")
@blueprint.response(200, ViewSchema)
@may_raise("not_host", "league_table", "game_not_waiting")
def free_seat(query: dict[str, int], game_id: str, seat: int) -> Response:
    """Take a bot or a player off a seat, or end its reservation."""
    seen, bars = query.get("version"), bool(query["bar"])
    return view_response(service().hosting.free_seat(game_id, current_player(), seat, seen, bars))


@blueprint.post("/games/<game_id>/cancel")
@token_required
@blueprint.no_body
@blueprint.response(200, ViewSchema)
@may_raise("not_host", "league_table", "game_not_waiting")
def cancel_game(game_id: str) -> Response:
    """Cancel a game that has not begun."""
    return view_response(service().hosting.cancel(game_id, current_player()))
