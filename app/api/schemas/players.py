"""Players, in requests and responses."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validates_schema

from app.api.schemas.fields import (
    Label,
    ResponseSchema,
    StrictBoolean,
    about,
    integer,
    items_of,
    next_cursor,
    number,
    text,
    time,
)

_NAME = "What others see. It need not be unique."
_IS_OPEN = "Whether the player is listed, and is told of strangers' invitations."


class PlayerNameSchema(Schema):
    name = Label(_NAME, "Aiko", required=True)
    label = Label("What the player's first token is for.", "Phone")


class PlayerEditSchema(Schema):
    name = Label(_NAME, "Aiko")
    open_to_invitations = StrictBoolean(**about(_IS_OPEN, True))

    @validates_schema
    def check_any(self, given: dict[str, Any], **_: Any) -> None:
        if not given:
            raise ValidationError("Send `name`, `open_to_invitations`, or both.", "name")


class AbsenceSchema(Schema):
    until = fields.AwareDateTime(
        required=True,
        error_messages=dict.fromkeys(
            ["invalid", "invalid_awareness"],
            "Must be a time with its zone, like 2026-08-15T18:00Z.",
        ),
        **about("When the player will be back.", "2026-08-15T18:00:00Z"),
    )


class PlayerSchema(ResponseSchema):
    id = text("The player's id.", "b7xk2mq4wz5hn3fvj6cdr2ta")
    name = text("The player's name.", "Aiko")


class MeSchema(PlayerSchema):
    created_at = time("When the player was created.")
    away_until = time("The end of the current absence.", allow_none=True)
    away_days_left = integer("Days that a new absence could last.", 21)
    open_to_invitations = fields.Boolean(required=True, **about(_IS_OPEN))
    has_webhook = fields.Boolean(**about("Whether one is set. Only GET /v1/me has this."))


class NewPlayerSchema(MeSchema):
    token = text("The bearer token. It is shown only this once.")


class OpenPlayerSchema(PlayerSchema):
    active_at = time("When the player last made a request, to within a few seconds.")


class OpenPlayerPageSchema(ResponseSchema):
    items = items_of(OpenPlayerSchema, "Players, the most recently active first.")
    next = next_cursor()


class BlockedPageSchema(ResponseSchema):
    items = items_of(PlayerSchema, "Players, the most recently blocked first.")
    next = next_cursor()


class FiguresSchema(ResponseSchema):
    games = integer("Finished games, resigned ones included.", 12)
    wins = integer("Games in first place, shared or not. A resigned seat never wins.", 4)
    mean_place = number(
        "A resigned game counts as last place; null before the first.", allow_none=True
    )
    penalty_a_deal = number("The mean penalty of one deal; null before the first.", allow_none=True)


class CareerSchema(PlayerSchema):
    games = integer("Finished games, resigned ones included.", 12)
    wins = integer("Games in first place, shared or not. A resigned seat never wins.", 4)
    chips = integer("Total chips. Hosts set the stakes, so totals are not comparable.", 7)
    mean_penalty = number("The mean penalty of a game; null before the first.", allow_none=True)
    against_people = fields.Nested(
        FiguresSchema, required=True, **about("The games in which another person had a seat.")
    )
    against_bots = fields.Nested(FiguresSchema, required=True, **about("The other games."))
