"""Clubs, in requests and responses."""

from typing import Any

from marshmallow import Schema, fields, post_load, validate

from app.api.schemas.fields import (
    Id,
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
from app.api.schemas.players import PlayerSchema
from app.api.schemas.requests import GameSettingsSchema
from app.api.schemas.views import ClubNameSchema, ViewRulesSchema
from app.clubs.membership import Edit, NewClub


class NewClubSchema(GameSettingsSchema):
    name = Label("What the club is called.", "Thursday Sevens", required=True)

    @post_load
    def build(self, given: dict[str, Any], **_: Any) -> NewClub:
        return NewClub(**given)


class ClubEditSchema(Schema):
    name = Label("A new name.", "Friday Sevens")
    organiser = Id("The member to hand the club over to.")
    new_join_code = StrictBoolean(**about("Draw a new code. The old one stops working."))

    @post_load
    def build(self, given: dict[str, Any], **_: Any) -> Edit:
        return Edit(**given)


class JoinCodeSchema(Schema):
    join_code = text("The club's `join_code`, from a member.", validate=validate.Length(max=100))


class ClubSchema(ClubNameSchema):
    organiser = text("The organiser's id; null while there is no member.", allow_none=True)
    rules = fields.Nested(ViewRulesSchema, required=True)
    turn_seconds = integer("The time allowed for a turn.", 259200)
    # The name differs from the club's own, so that dumping a bare club cannot leak its code.
    join_code = text(
        "Null for outsiders, and for `play` tokens.", allow_none=True, attribute="visible_join_code"
    )


class ClubPageSchema(ResponseSchema):
    items = items_of(ClubSchema, "Clubs, newest first.")
    next = next_cursor()


class MemberSchema(PlayerSchema):
    joined_at = time("When they joined.")


class MemberPageSchema(ResponseSchema):
    items = items_of(MemberSchema, "Members, newest first.")
    next = next_cursor()


class RoundSchema(ResponseSchema):
    number = integer("The round's number, from 1.", 1)
    games = fields.List(fields.String(), required=True, **about("The ids of its games."))


class StandingSchema(ResponseSchema):
    player = fields.Nested(PlayerSchema, required=True)
    games = integer("Finished games with at least two people.", 12, attribute="totals.games")
    # Not a Float, which would write 0 as 0.0, and so change the bytes of an export.
    wins = fields.Raw(
        required=True,
        attribute="totals.wins",
        metadata={
            "type": "number",
            "description": "A win that n seats share counts 1/n. A resigned seat never wins.",
        },
    )
    mean_place = number("Among all seats, bots included.", attribute="totals.mean_place")
    mean_penalty = number("The mean penalty of one deal.", attribute="totals.mean_penalty")
    rating = number("`mu` minus 3 times `sigma`.", attribute="totals.rating")
    mu = number("The estimated skill, by OpenSkill's BradleyTerryFull.", attribute="totals.mu")
    sigma = number("How uncertain `mu` is.", attribute="totals.sigma")


class StandingPageSchema(ResponseSchema):
    items = items_of(StandingSchema, "Everyone who has played, the best rating first.")
    next = next_cursor()


class RatingsAtSchema(ResponseSchema):
    at = time("When a game ended.")
    ratings = fields.Dict(
        fields.String(),
        fields.Float(),
        required=True,
        **about("By player, for all who had played by then, to two decimals."),
    )


class RatingHistorySchema(ResponseSchema):
    items = items_of(RatingsAtSchema, "Up to 64, evenly spread over the games, oldest first.")
