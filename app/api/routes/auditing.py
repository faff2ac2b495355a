"""Signed records and receipts, and the keys that sign them."""

from typing import Any

from flask import Response, jsonify

from app.api.blueprint import Blueprint
from app.api.context import service
from app.api.schemas.queries import PageQuerySchema, ReceiptQuerySchema
from app.api.schemas.records import GameRecordSchema, KeyPageSchema, ReceiptSchema

blueprint = Blueprint("auditing", __name__, url_prefix="/v1", description="Proof of a game.")


@blueprint.get("/games/<game_id>/record")
@blueprint.response(200, GameRecordSchema)
def get_record(game_id: str) -> Response:
    """Get a game's signed record, which `sevens verify` checks offline."""
    # Unlike most responses, this skips its schema. routes/__init__.py says why.
    return jsonify(service().records.record(game_id))


@blueprint.get("/games/<game_id>/receipt")
@blueprint.arguments(ReceiptQuerySchema, location="query")
@blueprint.response(200, ReceiptSchema)
def get_receipt(query: dict[str, int], game_id: str) -> dict[str, Any]:
    """Get a signed receipt for a game's history up to a version."""
    return service().records.receipt(game_id, query.get("at"))


@blueprint.get("/keys")
@blueprint.arguments(PageQuerySchema, location="query")
@blueprint.response(200, KeyPageSchema)
def list_keys(query: dict[str, Any]) -> dict[str, Any]:
    """List the public keys that sign receipts, or once did."""
    current = service().signing.signer().public_key
    rows, cursor = service().signing.public_keys(query["page"])
    items = [row._asdict() | {"current": row.public_key == current} for row in rows]
    return {"items": items, "next": cursor}
