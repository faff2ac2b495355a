"""The problem document."""

from marshmallow import fields

from app.api.error_codes import CODES
from app.api.schemas.fields import ResponseSchema, about, choice, integer, text


class ProblemSchema(ResponseSchema):
    status = integer("The HTTP status.", 409)
    title = text("The status in words.", "Conflict")
    code = choice(CODES, required=True, **about("What went wrong. Programs branch on this."))
    detail = text("What to do about it. The wording may change.")
    reason = fields.String(
        **about("Which cause it was, where a code has several.", "too_many_seat_changes")
    )
    version = fields.Integer(**about("With `stale_version`: the game's current version."))
    retry_after = fields.Integer(**about("With `rate_limited`: the seconds of `Retry-After`."))
    errors = fields.Dict(
        keys=fields.String(),
        values=fields.List(fields.String()),
        **about("With `invalid_request`: the reasons, by field, as in `rules.deals`."),
    )
