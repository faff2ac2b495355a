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
from app.api.routes.tokens import as_new_player
from app.api.schemas.players import (
    AbsenceSchema,
    CareerSchema,
    MeSchema,
    NewPlayerSchema,
    PlayerEditSchema,
    PlayerNameSchema,
)
from app.players.accounts import Account

blueprint = Blueprint("players", __name__, url_prefix="/v1", description="Who is playing.")


@blueprint.post("/players")
@blueprint.arguments(PlayerNameSchema)
@blueprint.response(201, NewPlayerSchema)
def create_player(body: dict[str, str]) -> dict[str, Any]:
    """Create a player, and get its token."""
    return as_new_player(service().accounts.register(**body))


@blueprint.get("/me")
@token_required
@blueprint.response(200, MeSchema)
def get_me() -> dict[str, Any]:
    """Get the player whose token this is."""
    account = service().accounts.me(current_player())
    return account._asdict() | {"has_webhook": service().receivers.has_webhook(current_caller())}


@blueprint.patch("/me")
@full_token_required
@blueprint.arguments(PlayerEditSchema)
@blueprint.response(200, MeSchema)
def rename_me(body: dict[str, Any]) -> Account:
    """Change the caller's name, in past games too, or whether anyone may invite them."""
    return service().accounts.edit(current_player(), **body)


@blueprint.put("/me/away")
@full_token_required
@blueprint.arguments(AbsenceSchema)
@blueprint.response(200, MeSchema)
def go_away(body: dict[str, datetime]) -> Account:
    """Go away until a given time.

    In games with turns of a day or more, the caller's deadlines move to a day after `until`.
    This replaces any current absence. A player can be away for 21 days in any 365.
    """
    account = service().accounts.me(current_player())
    allowance = service().absences.begin(account.id, round(body["until"].timestamp() * 1000))
    return account.with_allowance(allowance)


@blueprint.delete("/me/away")
@full_token_required
@blueprint.no_body
@blueprint.response(200, MeSchema)
def come_back() -> Account:
    """End the current absence now. The caller gets the unused days back.

    Within 10 minutes of its start, this undoes it: it costs nothing, and moves no deadline to more
    than an hour after that start. That works once a day.
    """
    account = service().accounts.me(current_player())
    return account.with_allowance(service().absences.end(account.id))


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
