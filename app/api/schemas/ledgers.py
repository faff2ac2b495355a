"""A club's ledger."""

from typing import get_args

from marshmallow import Schema, fields

from app.api.schemas.fields import (
    ResponseSchema,
    about,
    choice,
    digest,
    integer,
    items_of,
    text,
    time,
    within,
)
from sevens.seasons.ledger import FORMAT, ClubFormat, EntryType


class LedgerQuerySchema(Schema):
    after = fields.Integer(
        load_default=0, validate=within(range(2**31)), **about("Only entries after this number.")
    )


class LedgerEntrySchema(ResponseSchema):
    """Only a `result` has the fields that are not required."""

    number = integer("Its place in the ledger, from 1.", 1)
    type = choice(get_args(EntryType), required=True)
    at = time("When the game ended, or when the ruling was made.")
    game = digest("SHA-256 of the game's id.")
    hash = digest("It follows from the entry and the hash before.")
    log = fields.String(**about("The hash of the game's last event."))
    deals = fields.Integer(**about("The number of deals."))
    players = fields.List(fields.String(allow_none=True), **about("By seat; null for a bot."))
    places = fields.List(fields.Integer(), **about("By seat."))
    penalties = fields.List(fields.Integer(), **about("By seat."))
    resigned = fields.List(fields.Integer(), **about("The seats that resigned."))
    round = fields.Integer(allow_none=True, **about("The round's number, if it was in one."))
    absent = fields.List(fields.String(), **about("Who was invited to a league's table in vain."))
    newcomers = fields.List(fields.String(), **about("Its players who were provisional."))


class LedgerHeadSchema(ResponseSchema):
    club = text("The club's id.")
    club_format = choice(get_args(ClubFormat), required=True)
    length = integer("The number of entries in the whole ledger.", 300)
    hash = text("The last entry's hash, or the club's id if there is none.")
    at = time("When this was signed.")
    key = digest("The server's public key.")
    signature = text("Ed25519, in hex.")


class LedgerSchema(ResponseSchema):
    format = choice([FORMAT], required=True)
    head = fields.Nested(LedgerHeadSchema, required=True)
    items = items_of(LedgerEntrySchema, "Up to 10,000 entries, oldest first.")
    next = integer("Send it as `after` for more entries; null if there are none.", allow_none=True)
