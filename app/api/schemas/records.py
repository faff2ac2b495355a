"""Records, receipts and the keys that sign them."""

from marshmallow import fields

from app.api.schemas.events import EVENT
from app.api.schemas.fields import (
    ResponseSchema,
    about,
    digest,
    integer,
    items_of,
    next_cursor,
    text,
    time,
)
from sevens.records.records import FORMAT


class ReceiptSchema(ResponseSchema):
    game = text("The game's id.")
    version = integer("The version that it vouches for.", 42)
    hash = digest("The hash of that version's event.")
    key = digest("The Ed25519 public key that signed.")
    signature = text("Over `sevens-receipt/1` and the canonical JSON of game, version and hash.")


class GameRecordSchema(ResponseSchema):
    format = text("The name of the format.", FORMAT)
    game = text("The game's id.")
    players = fields.Dict(
        keys=fields.String(), values=fields.String(), required=True, **about("Names, by id.")
    )
    events = fields.List(EVENT, required=True, **about("The whole log."))
    receipt = fields.Nested(ReceiptSchema, required=True)
    players_signature = text(
        "By the receipt's key, over `sevens-names/1` and the canonical JSON of the receipt's game, "
        "version and hash, and `players`."
    )


class KeySchema(ResponseSchema):
    key = digest("An Ed25519 public key.", attribute="public_key")
    created_at = time("When it was first used here.")
    current = fields.Boolean(required=True, **about("Whether this server signs with it now."))


class KeyPageSchema(ResponseSchema):
    items = items_of(KeySchema, "Keys, newest first.")
    next = next_cursor()
