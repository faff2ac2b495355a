"""A player's passkeys, and signing in with one."""

from typing import Any

from app.api import webauthn
from app.api.blueprint import Blueprint
from app.api.context import current_caller, current_player, full_token_required, service, site_host
from app.api.routes.tokens import NO_LABEL, as_new_player
from app.api.schemas.passkeys import (
    CredentialSchema,
    PasskeyOptionsSchema,
    PasskeyPageSchema,
    PasskeySchema,
)
from app.api.schemas.players import NewPlayerSchema
from app.api.schemas.queries import IdempotencySchema
from app.common.errors import not_found
from sevens.ids import is_id

blueprint = Blueprint("passkeys", __name__, url_prefix="/v1", description="Signing in with a tap.")


@blueprint.post("/me/passkeys/options")
@full_token_required
@blueprint.no_body
@blueprint.response(200, PasskeyOptionsSchema)
def get_creation_options() -> dict[str, Any]:
    """Begin to make a passkey. The options work once, for 10 minutes."""
    return {"options": webauthn.creation_options()}


@blueprint.post("/me/passkeys")
@full_token_required
@blueprint.arguments(CredentialSchema)
@blueprint.response(201, PasskeySchema)
def create_passkey(body: dict[str, Any]) -> dict[str, Any]:
    """Store the passkey that the browser has made. A repeat gets the same one."""
    return webauthn.register(body["credential"], body.get("label", NO_LABEL))._asdict()


@blueprint.get("/me/passkeys")
@full_token_required
@blueprint.response(200, PasskeyPageSchema)
def list_passkeys() -> dict[str, Any]:
    """List the caller's passkeys."""
    own = service().passkeys.of(current_player(), site_host())
    return {"items": [passkey._asdict() for passkey in own], "next": None}


@blueprint.delete("/me/passkeys/<passkey_id>")
@full_token_required
@blueprint.no_body
@blueprint.response(204)
def remove_passkey(passkey_id: str) -> None:
    """Remove a passkey, if the caller has it. Devices that it has signed in stay signed in."""
    if not is_id(passkey_id):
        raise not_found("passkey")
    service().passkeys.remove(current_caller(), passkey_id)


@blueprint.post("/passkeys/options")
@blueprint.no_body
@blueprint.response(200, PasskeyOptionsSchema)
def get_request_options() -> dict[str, Any]:
    """Begin to sign in with a passkey. The options work once, for 10 minutes."""
    return {"options": webauthn.request_options()}


@blueprint.post("/passkeys/tokens")
@blueprint.arguments(CredentialSchema)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, NewPlayerSchema)
def sign_in(body: dict[str, Any], headers: dict[str, str]) -> dict[str, Any]:
    """Exchange a passkey's signature for a token of its player.

    A repeat with the same `Idempotency-Key` gets a token that replaces the first.
    """
    label = body.get("label", NO_LABEL)
    return as_new_player(webauthn.authenticate(body["credential"], label, headers.get("key")))
