"""Passkeys."""

from marshmallow import Schema, fields

from app.api.schemas.fields import Label, ResponseSchema, about, items_of, next_cursor, text, time


class PasskeyOptionsSchema(ResponseSchema):
    options = fields.Dict(
        required=True,
        **about("The `publicKey` for `navigator.credentials`, with its bytes in base64url."),
    )


class CredentialSchema(Schema):
    credential = fields.Dict(
        required=True, **about("What `navigator.credentials` gave, as WebAuthn writes it in JSON.")
    )
    label = Label("What to call the new passkey, or the device that signs in.", "Phone")


class PasskeySchema(ResponseSchema):
    id = text("The passkey's id, by which it is removed.")
    label = text("Where it was made.", "Phone")
    created_at = time("When it was made.")
    last_used_at = time("When it last signed a device in.", allow_none=True)


class PasskeyPageSchema(ResponseSchema):
    items = items_of(PasskeySchema, "Passkeys, newest first. All 20 fit on one page.")
    next = next_cursor()
