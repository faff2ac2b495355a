"""Players."""

from datetime import datetime
from typing import Any

from flask import Response, jsonify, make_response

from app.api.blueprint import Blueprint
from app.api.context import current_player, full_token_required, service, token_required
from app.api.schemas.players import (
    AbsenceSchema,
    CareerSchema,
    MeSchema,
    NewPlayerSchema,
    PlayerNameSchema,
)
from app.common.errors import invalid
from app.players.absences import Allowance
from app.players.store.players import Player
from sevens.engine.times import format_time

blueprint = Blueprint("players", __name__, url_prefix="/v1", description="Who is playing.")


@blueprint.post("/players")
@blueprint.arguments(PlayerNameSchema)
@blueprint.response(201, NewPlayerSchema)
def create_player(body: dict[str, str]) -> Response:
    """Create a player, and get its token."""
    player, token = service().accounts.register(**body)
    return make_response(describe_player(player, Allowance()) | {"token": token}, 201)


@blueprint.get("/me")
@token_required
@blueprint.response(200, MeSchema)
def get_me() -> Response:
    """Get the player whose token this is."""
    player = service().accounts.me(current_player())
    described = describe_player(player, service().absences.of(player.id))
    return jsonify(described | {"has_webhook": service().receivers.has_webhook(player.id)})


@blueprint.patch("/me")
@full_token_required
@blueprint.arguments(PlayerNameSchema)
@blueprint.response(200, MeSchema)
def rename_me(body: dict[str, str]) -> Response:
    """Change the caller's name, in past games too."""
    if "label" in body:
        raise invalid({"label": ["A label is a token's. PATCH /v1/me/tokens/{id} changes it."]})
    allowance = service().absences.of(current_player())
    player = service().accounts.rename(current_player(), body["name"])
    return jsonify(describe_player(player, allowance))


@blueprint.put("/me/away")
@full_token_required
@blueprint.arguments(AbsenceSchema)
@blueprint.response(200, MeSchema)
def go_away(body: dict[str, datetime]) -> Response:
    """Put off the caller's deadlines, in games with turns of a day or more, to a day after `until`.

    It replaces any current absence. A player has 21 days in any 365.
    """
    player, until = service().accounts.me(current_player()), round(body["until"].timestamp() * 1000)
    return jsonify(describe_player(player, service().absences.begin(player.id, until)))


@blueprint.delete("/me/away")
@full_token_required
@blueprint.no_body
@blueprint.response(200, MeSchema)
def come_back() -> Response:
    """End the current absence now. The days that it did not use come back."""
    player = service().accounts.me(current_player())
    return jsonify(describe_player(player, service().absences.end(player.id)))


@blueprint.delete("/me")
@full_token_required
@blueprint.no_body
@blueprint.response(204)
def erase_me() -> Response:
    """Erase the caller, who resigns, leaves or cancels each open game. Logs stay whole."""
    service().erasure.erase(current_player())
    return Response(status=204)


@blueprint.get("/players/<player_id>")
@blueprint.response(200, CareerSchema)
def get_player(player_id: str) -> Response:
    """Get a player's results over their finished games that are not void."""
    player = service().accounts.player(player_id)
    career = service().browsing.career(player_id)
    by_company = {
        "against_people": career.against_people._asdict(),
        "against_bots": career.against_bots._asdict(),
    }
    return jsonify(id=player.id, name=player.name, **career._asdict() | by_company)


def describe_player(player: Player, allowance: Allowance) -> dict[str, Any]:
    return {
        "id": player.id,
        "name": player.name,
        "created_at": format_time(player.created_at),
        "away_until": allowance.away_until and format_time(allowance.away_until),
        "away_days_left": allowance.days_left,
    }
