"""Joining, playing and leaving a game."""

from typing import Any

from flask import Response

from app.api.blueprint import Blueprint
from app.api.context import (
    check_quota,
    count_against_quota,
    credit_stored_move,
    current_player,
    service,
    token_required,
)
from app.api.problems import may_raise
from app.api.schemas.requests import JoinSchema, PassSchema, PlaySchema
from app.api.schemas.views import ViewSchema
from app.api.views import view_response

blueprint = Blueprint("playing", __name__, url_prefix="/v1", description="Taking part.")

_MOVE_ERRORS = ("not_seated", "game_not_playing", "resigned", "stale_version", "not_your_turn")


@blueprint.post("/games/<game_id>/join")
@token_required
@blueprint.arguments(JoinSchema, required=False)
@blueprint.response(200, ViewSchema)
@may_raise("game_not_waiting", "seat_taken", "already_joined")
def join_game(body: dict[str, Any], game_id: str) -> Response:
    """Take your reserved seat, or any unreserved one. Play starts when all are taken."""
    seat, entropy = body.get("seat"), body.get("entropy")
    return view_response(service().playing.join(game_id, current_player(), seat, entropy))


@blueprint.post("/games/<game_id>/decline")
@token_required
@blueprint.no_body
@blueprint.response(200, ViewSchema)
@may_raise("already_joined")
def decline_invitation(game_id: str) -> Response:
    """End the caller's reservation, if they have one."""
    return view_response(service().playing.decline(game_id, current_player()))


@blueprint.post("/games/<game_id>/leave")
@token_required
@blueprint.no_body
@blueprint.response(200, ViewSchema)
@may_raise("not_seated", "league_table", "game_not_waiting")
def leave_game(game_id: str) -> Response:
    """Give up a seat before play begins."""
    return view_response(service().playing.leave(game_id, current_player()))


@blueprint.post("/games/<game_id>/play")
@token_required
@blueprint.arguments(PlaySchema)
@blueprint.response(200, ViewSchema)
@may_raise(*_MOVE_ERRORS, "card_not_in_hand", "card_not_playable")
def play_card(move: dict[str, Any], game_id: str) -> Response:
    """Play a card. Sending the same move again is safe."""
    return _move(game_id, move["card"], move["version"])


@blueprint.post("/games/<game_id>/pass")
@token_required
@blueprint.arguments(PassSchema)
@blueprint.response(200, ViewSchema)
@may_raise(*_MOVE_ERRORS, "must_play")
def pass_turn(move: dict[str, int], game_id: str) -> Response:
    """Pass. Sending the same pass again never costs a second one."""
    return _move(game_id, None, move["version"])


@blueprint.post("/games/<game_id>/resign")
@token_required
@blueprint.no_body
@blueprint.response(200, ViewSchema)
@may_raise("not_seated", "game_not_playing")
def resign_game(game_id: str) -> Response:
    """Resign, on turn or not. A bot plays the seat from then on."""
    return view_response(service().playing.resign(game_id, current_player()))


@blueprint.post("/games/<game_id>/rematch")
@token_required
@blueprint.no_body
@blueprint.response(200, ViewSchema)
@may_raise("not_seated", "not_member", "game_not_finished")
def ask_for_rematch(game_id: str) -> Response:
    """Get the rematch of a finished game. The first player to ask creates and hosts it.

    It has the same settings, bots and club. Everyone is invited to the next seat, and must join.
    """
    successor, is_new = service().rematches.ask(game_id, current_player(), check_quota)
    count_against_quota(is_new)
    return view_response(successor)


@blueprint.get("/games/<game_id>/rematch")
@token_required
@blueprint.conditional_response(ViewSchema)
@may_raise("not_seated")
def get_rematch(game_id: str) -> Response:
    """See how a game's rematch stands, without asking for one. It is 404 unless `has_rematch`."""
    return view_response(service().rematches.get(game_id, current_player()))


def _move(game_id: str, card: str | None, version: int) -> Response:
    loaded, is_new = service().playing.move(game_id, current_player(), card, version)
    if is_new:
        credit_stored_move()
    return view_response(loaded)
