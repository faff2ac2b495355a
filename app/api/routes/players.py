"""Players, their absences and their careers."""

from datetime import datetime
from typing import Any

from app.api.blueprint import Blueprint
from app.api.context import (
    current_caller,
    current_player,
    full_token_required,
    service,
    token_required,
)
from app.api.schemas.players import (
    AbsenceSchema,
    CareerSchema,
    MeSchema,
    NewPlayerSchema,
    PlayerNameSchema,
)
from app.common.errors import invalid
from app.players.absences import Allowance

blueprint = Blueprint("players", __name__, url_prefix="/v1", description="Who is playing.")


@blueprint.post("/players")
@blueprint.arguments(PlayerNameSchema)
@blueprint.response(201, NewPlayerSchema)
def create_player(body: dict[str, str]) -> dict[str, Any]:
    """Create a player, and get its token."""
    player, token = service().accounts.register(**body)
    return player._asdict() | Allowance()._asdict() | {"token": token}


@blueprint.get("/me")
@token_required
@blueprint.response(200, MeSchema)
def get_me() -> dict[str, Any]:
    """Get the player whose token this is."""
    player = service().accounts.me(current_player())
    allowance = service().absences.of(player.id)
    has_webhook = service().receivers.has_webhook(current_caller())
    return player._asdict() | allowance._asdict() | {"has_webhook": has_webhook}


@blueprint.patch("/me")
@full_token_required
@blueprint.arguments(PlayerNameSchema)
@blueprint.response(200, MeSchema)
def rename_me(body: dict[str, str]) -> dict[str, Any]:
    """Change the caller's name, in past games too."""
    if "label" in body:
        raise invalid({"label": ["A label is a token's. PATCH /v1/me/tokens/{id} changes it."]})
    allowance = service().absences.of(current_player())
    player = service().accounts.rename(current_player(), body["name"])
    return player._asdict() | allowance._asdict()


@blueprint.put("/me/away")
@full_token_required
@blueprint.arguments(AbsenceSchema)
@blueprint.response(200, MeSchema)
def go_away(body: dict[str, datetime]) -> dict[str, Any]:
    """Go away until a given time.

    In games with turns of a day or more, the caller's deadlines move to a day after `until`.
    This replaces any current absence. A player can be away for 21 days in any 365.
    """
    player = service().accounts.me(current_player())
    until = round(body["until"].timestamp() * 1000)
    return player._asdict() | service().absences.begin(player.id, until)._asdict()


@blueprint.delete("/me/away")
@full_token_required
@blueprint.no_body
@blueprint.response(200, MeSchema)
def come_back() -> dict[str, Any]:
    """End the current absence now. The caller gets the unused days back.

    Within 10 minutes of its start, this undoes it: it costs nothing, and moves no deadline to more
    than an hour after that start. That works once a day.
    """
    player = service().accounts.me(current_player())
    return player._asdict() | service().absences.end(player.id)._asdict()


@blueprint.delete("/me")
@full_token_required
@blueprint.no_body
@blueprint.response(204)
def erase_me() -> None:
    """Erase the caller, who resigns, leaves or cancels each open game. Logs stay whole."""
    service().erasure.erase(current_player())


@blueprint.get("/players/<player_id>")
@blueprint.response(200, CareerSchema)
def get_player(player_id: str) -> dict[str, Any]:
    """Get a player's results over their finished games that are not void."""
    player = service().accounts.player(player_id)
    return player._asdict() | service().browsing.career(player_id)._asdict()
