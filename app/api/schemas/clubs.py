"""Clubs, in requests and responses."""

from typing import Any, get_args

from marshmallow import Schema, fields, post_load, validate

from app.api.schemas.fields import (
    Id,
    Label,
    ResponseSchema,
    StrictBoolean,
    about,
    choice,
    integer,
    items_of,
    next_cursor,
    number,
    text,
    time,
    whole_number,
)
from app.api.schemas.players import PlayerSchema
from app.api.schemas.requests import GameSettingsSchema
from app.api.schemas.views import ClubNameSchema, ViewRulesSchema
from app.clubs.membership import Edit, NewClub
from app.clubs.rounds import MOST_IN_A_ROW
from sevens.engine.game import Status
from sevens.engine.rules import TURN_SECONDS
from sevens.seasons.ledger import ClubFormat

_FORMAT = (
    "A `ladder` is ranked by rating. In a `league` only rounds count, and mean place ranks it."
)
_ORGANISER_PLAYS = "Whether rounds invite the organiser."
_ACCEPT = "In a league, the time to take one's seat. Then a bot takes it, and the absent are last."
_ENTRY = "Whether the join code admits anyone. A league's first round closes entry."


class NewClubSchema(GameSettingsSchema):
    name = Label("What the club is called.", "Thursday Sevens", required=True)
    format = choice(get_args(ClubFormat), **about(f"{_FORMAT} The default is `ladder`."))
    organiser_plays = StrictBoolean(**about(f"{_ORGANISER_PLAYS} It is true by default."))
    accept_seconds = whole_number(TURN_SECONDS, **about(f"{_ACCEPT} By default, a turn's time."))

    @post_load
    def build(self, given: dict[str, Any], **_: Any) -> NewClub:
        return NewClub(**given)


class ClubEditSchema(Schema):
    name = Label("A new name.", "Friday Sevens")
    organiser = Id("The member to hand the club over to.")
    new_join_code = StrictBoolean(**about("Draw a new code. The old one stops working."))
    organiser_plays = StrictBoolean(**about(_ORGANISER_PLAYS))
    is_entry_open = StrictBoolean(**about(_ENTRY))

    @post_load
    def build(self, given: dict[str, Any], **_: Any) -> Edit:
        return Edit(**given)


class JoinCodeSchema(Schema):
    join_code = text("The club's `join_code`, from a member.", validate=validate.Length(max=100))


class ClubSchema(ClubNameSchema):
    organiser = text("The organiser's id; null while there is no member.", allow_none=True)
    rules = fields.Nested(ViewRulesSchema, required=True)
    turn_seconds = integer("The time allowed for a turn.", 259200)
    format = choice(get_args(ClubFormat), required=True, **about(_FORMAT))
    organiser_plays = fields.Boolean(required=True, **about(_ORGANISER_PLAYS))
    accept_seconds = integer(_ACCEPT, 259200, attribute="seconds_to_accept")
    is_entry_open = fields.Boolean(required=True, **about(_ENTRY))
    rounds_left = integer("How many more rounds will start by themselves.", 0)
    is_member = fields.Boolean(required=True, **about("Whether the caller is a member."))
    # The name differs from the club's own, so that dumping a bare club cannot leak its code.
    join_code = text(
        "Null for outsiders and `play` tokens, and in a league for all but the organiser.",
        allow_none=True,
        attribute="visible_join_code",
    )


class ClubPageSchema(ResponseSchema):
    items = items_of(ClubSchema, "Clubs, newest first.")
    next = next_cursor()


class MemberSchema(PlayerSchema):
    joined_at = time("When they joined.")
    is_provisional = fields.Boolean(required=True, **about("Whether they are new to a ladder."))


class MemberPageSchema(ResponseSchema):
    items = items_of(MemberSchema, "Members, newest first.")
    next = next_cursor()


class NewRoundsSchema(Schema):
    count = whole_number(
        range(1, MOST_IN_A_ROW + 1),
        load_default=1,
        **about("How many rounds to play. Each starts when the one before has ended."),
    )


class RoundSchema(ResponseSchema):
    number = integer("The round's number, from 1.", 1)
    games = fields.List(fields.String(), required=True, **about("The ids of its games."))


class RoundTableSchema(ResponseSchema):
    game = text("The game's id.")
    status = choice(get_args(Status), required=True)
    waiting_for = items_of(PlayerSchema, "Those who have not taken their seats, or who is on turn.")
    accept_by = time("In a league, when bots take the empty seats.", allow_none=True)


class RoundInPlaySchema(RoundSchema):
    status = choice(
        ["waiting", "playing", "ended"],
        required=True,
        **about("It is `waiting` while any table is, and `ended` once all have."),
    )
    tables = items_of(RoundTableSchema, "One for each game.")


class RoundPageSchema(ResponseSchema):
    items = items_of(RoundInPlaySchema, "Rounds, newest first.")
    next = next_cursor()


class StandingSchema(ResponseSchema):
    rank = integer("1 for the best. Equal results share a rank.", 1)
    player = fields.Nested(PlayerSchema, required=True)
    games = integer("The games that count.", 12)
    # Not a Float, which would write 0 as 0.0, and so change the bytes of an export.
    wins = fields.Raw(
        required=True,
        metadata={
            "type": "number",
            "description": "A win that n seats share counts 1/n. A resigned seat never wins.",
        },
    )
    mean_place = number("Among all seats, bots included.")
    interval = fields.List(
        fields.Float(), required=True, **about("The two ends of the 95% interval of `mean_place`.")
    )
    is_clear_of_next = fields.Boolean(
        required=True, **about("False if the interval is not wholly better than the next row's.")
    )
    is_provisional = fields.Boolean(
        required=True,
        **about(
            "A provisional player is ranked last. In a ladder, that is a newcomer. In a league, it "
            "is a player with fewer than half as many games as somebody else."
        ),
    )
    mean_penalty = number("The mean penalty of one deal.")
    rating = number("`mu` minus 3 times `sigma`.")
    mu = number("The estimated skill, by OpenSkill's BradleyTerryFull.")
    sigma = number("How uncertain `mu` is.")


class StandingPageSchema(ResponseSchema):
    items = items_of(StandingSchema, "Everyone who has played, the best first.")
    next = next_cursor()
    struck_games = integer("How many games the organiser has struck, in all seasons.", 0)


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
