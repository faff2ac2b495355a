"""Players, in requests and responses."""

from marshmallow import Schema, fields

from app.api.schemas.fields import Label, ResponseSchema, about, integer, number, text, time


class PlayerNameSchema(Schema):
    name = Label("What others see. It need not be unique.", "Aiko", required=True)
    # Creating and renaming share this schema, since generated clients know both by its name.
    label = Label("Only for a new player: what its first token is for.", "Phone")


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
    away_days_left = integer("Days that a new absence could last.", 21, attribute="days_left")
    has_webhook = fields.Boolean(**about("Whether one is set. Only GET /v1/me has this."))


class NewPlayerSchema(MeSchema):
    token = text("The bearer token. It is shown only this once.")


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
