"""Tokens and one-time codes."""

from typing import get_args

from marshmallow import Schema, fields, validate

from app.api.schemas.fields import (
    Label,
    ResponseSchema,
    about,
    choice,
    items_of,
    next_cursor,
    text,
    time,
)
from app.players.store.tokens import Scope

_SCOPE = "`play` can read and play, but cannot manage the player or what belongs to it."


class TokenLabelSchema(Schema):
    label = Label("What the token is for.", "Phone")
    scope = choice(get_args(Scope), **about(f"`all` by default. {_SCOPE}"))


class RelabelSchema(Schema):
    label = Label("What the token is for.", "Phone", required=True)


class TokenSchema(ResponseSchema):
    id = text("The token's id, by which it is revoked.")
    label = text("What the token is for.", "Phone")
    scope = choice(get_args(Scope), required=True, **about(_SCOPE))
    created_at = time("When it was made.")
    last_used_at = time("To within an hour; null if no use is recorded.", allow_none=True)
    current = fields.Boolean(required=True, **about("Whether this request was sent with it."))


class NewTokenSchema(TokenSchema):
    token = text("The bearer token. It is shown only this once.")


class TokenPageSchema(ResponseSchema):
    items = items_of(TokenSchema, "Tokens, newest first.")
    next = next_cursor()


class CodeSchema(ResponseSchema):
    code = text("It works once, unless the token that asked for it is revoked.", "7K3M-Q9XD-2HFA")
    expires_at = time("Ten minutes from now.")
    link = text("Opens the web client with the code filled in.")
    qr = fields.List(
        fields.String(),
        required=True,
        **about("The link as a QR code, with its margin: rows in which 1 is dark and 0 is light."),
    )


class CodeOnlySchema(Schema):
    code = text(
        "Case, spaces and dashes do not matter.",
        "7K3M-Q9XD-2HFA",
        validate=validate.Length(max=100),
    )


class RedeemSchema(CodeOnlySchema):
    label = Label("What the new token is for.", "Phone")


class KeptTokenSchema(ResponseSchema):
    id = text("The player's id; null if there is no valid cookie.", allow_none=True)
    token = text("The bearer token; null if there is no valid cookie.", allow_none=True)
