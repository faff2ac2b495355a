"""A player's tokens, and the codes that carry them to another device."""

from typing import Any

import segno
from flask import Response, jsonify, make_response

from app.api.blueprint import Blueprint
from app.api.context import current_caller, current_player, full_token_required, service, site_url
from app.api.problems import may_raise
from app.api.routes.players import describe_player
from app.api.schemas.players import NewPlayerSchema
from app.api.schemas.queries import PageQuerySchema
from app.api.schemas.tokens import (
    CodeSchema,
    NewTokenSchema,
    RedeemSchema,
    RelabelSchema,
    TokenLabelSchema,
    TokenPageSchema,
    TokenSchema,
)
from app.players.store.tokens import NewToken, TokenRow
from sevens.engine.times import format_time

blueprint = Blueprint("tokens", __name__, url_prefix="/v1", description="One for each device.")

_NO_LABEL = "unlabelled"


@blueprint.post("/me/tokens")
@full_token_required
@blueprint.arguments(TokenLabelSchema, required=False)
@blueprint.response(201, NewTokenSchema)
def create_token(body: dict[str, Any]) -> Response:
    """Get a token for another device or client."""
    label, scope = body.get("label", _NO_LABEL), body.get("scope", "all")
    row, token = service().tokens.add(current_caller(), label, scope)
    return make_response(_described(row) | {"token": token}, 201)


@blueprint.get("/me/tokens")
@full_token_required
@blueprint.arguments(PageQuerySchema, location="query")
@blueprint.response(200, TokenPageSchema)
def list_tokens(query: dict[str, Any]) -> Response:
    """List the caller's tokens."""
    rows, cursor = service().tokens.page(current_player(), query["page"])
    return jsonify(items=[_described(row) for row in rows], next=cursor)


@blueprint.patch("/me/tokens/<token_id>")
@full_token_required
@blueprint.arguments(RelabelSchema)
@blueprint.response(200, TokenSchema)
def relabel_token(body: dict[str, str], token_id: str) -> Response:
    """Change a token's label."""
    return jsonify(_described(service().tokens.relabel(current_player(), token_id, body["label"])))


@blueprint.delete("/me/tokens/<token_id>")
@full_token_required
@blueprint.no_body
@blueprint.response(204)
@may_raise("last_token")
def revoke_token(token_id: str) -> Response:
    """Revoke a token. It stops working on every server within 5 seconds.

    Its push subscription is removed, and so is the webhook if this token set it.
    """
    service().tokens.revoke(current_caller(), token_id)
    return Response(status=204)


@blueprint.post("/me/codes")
@full_token_required
@blueprint.no_body
@blueprint.response(201, CodeSchema)
def create_code() -> Response:
    """Get a one-time code, which another device exchanges for a token."""
    code, expires_at = service().codes.draw(current_caller())
    link = f"{site_url()}/#/code/{code}"
    qr = ["".join(map(str, row)) for row in segno.make_qr(link).matrix_iter()]
    document = {"code": code, "expires_at": format_time(expires_at), "link": link, "qr": qr}
    return make_response(document, 201)


@blueprint.post("/tokens")
@blueprint.arguments(RedeemSchema)
@blueprint.response(201, NewPlayerSchema)
def redeem_code(body: dict[str, str]) -> Response:
    """Exchange a one-time code for a token of its player."""
    player, allowance, token = service().codes.redeem(body["code"], body.get("label", _NO_LABEL))
    return make_response(describe_player(player, allowance) | {"token": token}, 201)


def _described(row: TokenRow | NewToken) -> dict[str, Any]:
    return {
        "id": row.id,
        "label": row.label,
        "scope": row.scope,
        "created_at": format_time(row.created_at),
        "current": row.id == current_caller().token_id,
    }
