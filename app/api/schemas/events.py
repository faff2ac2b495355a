"""Events and their effects. They are hashed, so unlike other responses they never gain a field."""

from typing import get_args

from marshmallow import Schema, fields, validate

from app.api.schemas.fields import (
    Component,
    ResponseSchema,
    TaggedUnion,
    about,
    cards,
    choice,
    digest,
    integer,
    per_seat,
    seat_number,
    text,
    time,
    within,
)
from sevens.engine.rules import SEAT_COUNTS, STANDARD, Ends, Sevens, Tunnel

RULE_DESCRIPTIONS = {
    "sevens": "Whether all 7s are laid at once, or all but 7D are held and played.",
    "must_play": "Nobody chooses to pass: the server passes for a seat with no playable card.",
    "tunnel": "Whether a row that reaches one end can, or must, go on from the opposite end.",
    "ends": "Whether a deal goes on to the last seat with cards, or ends when the first is out.",
}


def _tag(name: str) -> fields.String:
    return choice([name], required=True)


def _by(*actors: str) -> fields.String:
    return choice(actors, required=True, **about("Who made it happen."))


class RulesSchema(Schema):
    ruleset = text("The name of the rules. Only `sevens/2` has the optional fields.", STANDARD)
    deals = integer("Deals in the game.", 3)
    passes = integer(
        "Passes in each deal; one more forfeits. Null for no limit.", 3, allow_none=True
    )
    chips = per_seat(fields.Integer(), "Chips for the order of a deal, best first.")
    seats = fields.Integer(validate=within(SEAT_COUNTS), **about("How many play."))
    sevens = choice(get_args(Sevens), **about(RULE_DESCRIPTIONS["sevens"]))
    must_play = fields.Boolean(**about(RULE_DESCRIPTIONS["must_play"]))
    tunnel = choice(get_args(Tunnel), **about(RULE_DESCRIPTIONS["tunnel"]))
    ends = choice(get_args(Ends), **about(RULE_DESCRIPTIONS["ends"]))


class WentOutEffectSchema(Schema):
    type = _tag("went_out")
    seat = seat_number("The seat that played its last card.")


class ForfeitedEffectSchema(Schema):
    type = _tag("forfeited")
    seat = seat_number("The seat that passed once too often.")
    cards = cards("Its hand, which is now on the table.")


class DealEndedEffectSchema(Schema):
    type = _tag("deal_ended")
    deal = integer("The deal's number, from 1.", 1)
    order = per_seat(fields.Integer(), "The seats, best first.")
    cards = per_seat(fields.List(Component("Card")), "Cards kept or forfeited, by seat.")
    penalties = per_seat(fields.Integer(), "This deal's penalties, by seat.")
    chips = per_seat(fields.Integer(), "This deal's chips, by seat.")
    secret = digest("The deal's secret, whose SHA-256 is its commitment.")


class DealtEffectSchema(Schema):
    type = _tag("dealt")
    deal = integer("The deal's number, from 1.", 1)
    sevens = fields.List(
        fields.Integer(allow_none=True),
        required=True,
        validate=validate.Length(equal=4),
        **about("The seats that held 7S, 7H, 7D and 7C; null for a 7 that stays in its hand."),
    )


class GameEndedEffectSchema(Schema):
    type = _tag("game_ended")
    penalties = per_seat(fields.Integer(), "Total penalties, by seat.")
    chips = per_seat(fields.Integer(), "Total chips, by seat.")
    places = per_seat(fields.Integer(), "Places from 1, by seat. Equal totals share one.")


EFFECT = TaggedUnion(
    "Effect",
    {
        "went_out": WentOutEffectSchema,
        "forfeited": ForfeitedEffectSchema,
        "deal_ended": DealEndedEffectSchema,
        "dealt": DealtEffectSchema,
        "game_ended": GameEndedEffectSchema,
    },
)


class _EventSchema(Schema):
    version = integer("The event's position in the log, from 1.", 42)
    at = time("When it was logged.")
    effects = fields.List(EFFECT, required=True, **about("What followed, in order."))
    hash = digest("SHA-256 of the previous hash and this event's canonical JSON.")


class CreatedEventSchema(_EventSchema):
    type = _tag("created")
    game = text("The game's id.")
    host = text("The id of the player who created it.")
    rules = fields.Nested(RulesSchema, required=True)
    turn_seconds = integer("The time allowed for a turn.", 259200)
    commitments = fields.List(digest("SHA-256 of a deal's secret."), required=True)


class JoinedEventSchema(_EventSchema):
    type = _tag("joined")
    seat = seat_number()
    player = text("The player's id; null for a bot.", allow_none=True)
    bot = text("The bot's level; null for a player.", allow_none=True)
    entropy = text("What the player added to the shuffle.")


class LeftEventSchema(_EventSchema):
    type = _tag("left")
    seat = seat_number()
    by = _by("player", "host")


class CancelledEventSchema(_EventSchema):
    type = _tag("cancelled")
    by = _by("host", "clock")


class PlayedEventSchema(_EventSchema):
    type = _tag("played")
    seat = seat_number()
    card = Component("Card", required=True)
    by = _by("player", "plan", "bot", "clock")


class PassedEventSchema(_EventSchema):
    type = _tag("passed")
    seat = seat_number()
    by = _by("player", "plan", "bot", "clock", "rules")


class ResignedEventSchema(_EventSchema):
    type = _tag("resigned")
    seat = seat_number()
    by = _by("player", "clock")


EVENT = TaggedUnion(
    "Event",
    {
        "created": CreatedEventSchema,
        "joined": JoinedEventSchema,
        "left": LeftEventSchema,
        "cancelled": CancelledEventSchema,
        "played": PlayedEventSchema,
        "passed": PassedEventSchema,
        "resigned": ResignedEventSchema,
    },
)


class EventListSchema(ResponseSchema):
    items = fields.List(EVENT, required=True, **about("Events, oldest first."))
    version = integer("The game's newest version.", 42)
