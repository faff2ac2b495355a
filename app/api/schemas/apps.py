"""What the consent page sends and gets."""

from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate, validates_schema

from app.api.schemas.fields import ResponseSchema, about, text


def _parameter(description: str, longest: int = 2000) -> fields.String:
    printable = validate.Predicate("isprintable", error="Must be printable text.")
    return fields.String(validate=[validate.Length(max=longest), printable], **about(description))


class GrantRequestSchema(Schema):
    """Either `user_code` for a device, or the parameters of an authorisation request."""

    class Meta:
        unknown = EXCLUDE  # OAuth tells a server to ignore parameters that it does not know.

    user_code = _parameter("The code that the app shows. Case and dashes do not matter.", 100)
    response_type = _parameter("`code`.", 100)
    client_id = _parameter("The app's name.", 100)
    redirect_uri = _parameter("An https URL, a loopback URL, or a scheme like `com.example.app:`.")
    scope = _parameter("`play`, which is also the default.", 100)
    state = _parameter("It is passed back to the app.")
    code_challenge = _parameter("The PKCE challenge.", 128)
    code_challenge_method = _parameter("`S256`.", 100)

    @validates_schema
    def check_one_kind(self, given: dict[str, str], **_: Any) -> None:
        if "user_code" in given and len(given) > 1:
            raise ValidationError("Send it alone, or send an authorisation request.", "user_code")


class GrantPreviewSchema(ResponseSchema):
    app = text("The name that the app gave itself. Nobody has checked it.", "Sevens for Chat")
    destination = text(
        "The origin or scheme to which the player will be sent; null for a device.",
        "https://example.com",
        allow_none=True,
    )


class GrantSchema(ResponseSchema):
    redirect_to = text("Where to send the browser; null for a device.", allow_none=True)
