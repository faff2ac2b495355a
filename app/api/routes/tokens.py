"""A player's tokens, and the codes that carry them to another device."""

from typing import Any

import segno

from app.api.blueprint import Blueprint
from app.api.context import (
    current_caller,
    current_player,
    full_token_required,
    service,
    site_host,
    site_url,
)
from app.api.problems import may_raise
from app.api.schemas.players import NewPlayerSchema, PlayerSchema
from app.api.schemas.queries import IdempotencySchema, PageQuerySchema
from app.api.schemas.tokens import (
    CodeOnlySchema,
    CodeSchema,
    NewTokenSchema,
    RedeemSchema,
    RelabelSchema,
    TokenLabelSchema,
    TokenPageSchema,
    TokenSchema,
)
from app.players.accounts import SignedIn
from app.players.store.tokens import NewToken, TokenRow

blueprint = Blueprint("tokens", __name__, url_prefix="/v1", description="One for each device.")

NO_LABEL = "unlabelled"


@blueprint.post("/me/tokens")
@full_token_required
@blueprint.arguments(TokenLabelSchema, required=False)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, NewTokenSchema)
def create_token(body: dict[str, Any], headers: dict[str, str]) -> dict[str, Any]:
    """Get a token for another device or client.

    A repeat with the same `Idempotency-Key` gets a token that replaces the first.
    """
    label, scope = body.get("label", NO_LABEL), body.get("scope", "all")
    row, token = service().tokens.add(current_caller(), label, scope, headers.get("key"))
    return _for_caller(row) | {"token": token}


@blueprint.get("/me/tokens")
@full_token_required
@blueprint.arguments(PageQuerySchema, location="query")
@blueprint.response(200, TokenPageSchema)
def list_tokens(query: dict[str, Any]) -> dict[str, Any]:
    """List the caller's tokens."""
    rows, cursor = service().tokens.page(current_player(), query["page"])
    return {"items": [_for_caller(row) for row in rows], "next": cursor}


@blueprint.patch("/me/tokens/<token_id>")
@full_token_required
@blueprint.arguments(RelabelSchema)
@blueprint.response(200, TokenSchema)
def relabel_token(body: dict[str, str], token_id: str) -> dict[str, Any]:
    """Change a token's label."""
    return _for_caller(service().tokens.relabel(current_player(), token_id, body["label"]))


@blueprint.delete("/me/tokens/<token_id>")
@full_token_required
@blueprint.no_body
@blueprint.response(204)
@may_raise("last_token")
def revoke_token(token_id: str) -> None:
    """Revoke a token. It stops working on every server within 5 seconds.

    Its push subscription is removed, and so is the webhook if this token set it.
    """
    service().tokens.revoke(current_caller(), token_id, site_host())


@blueprint.post("/me/codes")
@full_token_required
@blueprint.no_body
@blueprint.response(201, CodeSchema)
def create_code() -> dict[str, Any]:
    """Get a one-time code, which another device exchanges for a token."""
    code, expires_at = service().codes.draw(current_caller())
    link = f"{site_url()}/#/code/{code}"
    qr = ["".join(map(str, row)) for row in segno.make_qr(link).matrix_iter()]
    return {"code": code, "expires_at": expires_at, "link": link, "qr": qr}


@blueprint.post("/codes/owner")
@blueprint.arguments(CodeOnlySchema)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(200, PlayerSchema)
def get_owner_of_code(body: dict[str, str], headers: dict[str, str]) -> dict[str, Any]:
    """Learn whom a one-time code would sign in, without spending it."""
    return service().codes.owner(body["code"], headers.get("key"))._asdict()


@blueprint.post("/tokens")
@blueprint.arguments(RedeemSchema)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, NewPlayerSchema)
def redeem_code(body: dict[str, str], headers: dict[str, str]) -> dict[str, Any]:
    """Exchange a one-time code for a token of its player.

    A repeat with the same `Idempotency-Key` gets a token that replaces the first.
    """
    label = body.get("label", NO_LABEL)
    return as_new_player(service().codes.redeem(body["code"], label, headers.get("key")))


def as_new_player(signed_in: SignedIn) -> dict[str, Any]:
    return signed_in.account._asdict() | {"token": signed_in.token}


def _for_caller(row: TokenRow | NewToken) -> dict[str, Any]:
    return {"last_used_at": None} | row._asdict() | {"current": row.id == current_caller().token_id}
