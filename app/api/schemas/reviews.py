"""The review of a deal."""

from marshmallow import fields

from app.api.schemas.fields import (
    Component,
    ResponseSchema,
    about,
    choice,
    integer,
    items_of,
    number,
    seat_number,
)


def _move(description: str) -> Component:
    return Component(
        "Card", required=True, allow_none=True, **about(f"{description} Null is a pass.")
    )


class ReviewOptionSchema(ResponseSchema):
    card = _move("A legal move.")
    value = number(
        "The seat's expected lead in this deal: the others' mean penalty minus its own.", 2.5
    )
    margin = number("Sampling noise may explain this much of its lead over the move made.", 0.8)


class MistakeSchema(ResponseSchema):
    better = _move("The best of the moves that were clearly better.")
    loss = number("How much more that move was worth.", 3.1)


class ReviewedMoveSchema(ResponseSchema):
    version = integer("The version of the move's event.", 42)
    seat = seat_number()
    card = _move("The move that was made.")
    by = choice(("player", "plan", "bot", "clock"), required=True, **about("Who made it."))
    options = items_of(ReviewOptionSchema, "Every legal move.")
    mistake = fields.Nested(MistakeSchema, required=True, allow_none=True)


class ReviewSchema(ResponseSchema):
    items = items_of(ReviewedMoveSchema, "Each move that had an alternative, in order.")
