"""The view of a game."""

from typing import get_args

from marshmallow import fields

from app.api.schemas.events import DealEndedEffectSchema, RulesSchema
from app.api.schemas.fields import (
    ResponseSchema,
    about,
    cards,
    choice,
    digest,
    integer,
    items_of,
    next_cursor,
    per_seat,
    seat_number,
    text,
    time,
)
from app.api.schemas.plans import PlanSchema
from app.api.schemas.players import PlayerSchema
from sevens.engine.game import Status
from sevens.engine.view import SeatState


class SeatSchema(ResponseSchema):
    seat = seat_number()
    player = fields.Nested(PlayerSchema, required=True, allow_none=True)
    reserved_for = fields.Nested(
        PlayerSchema, required=True, allow_none=True, **about("The player whom it is kept for.")
    )
    bot = text("The level of the bot that the host seated here.", "steady", allow_none=True)
    state = choice(get_args(SeatState), required=True, **about("How it stands in this deal."))
    resigned = fields.Boolean(required=True, **about("If true, a bot plays for the player."))
    resigned_by = choice(
        ["player", "clock"],
        required=True,
        allow_none=True,
        **about("Whether the player chose to, or timed out twice in a row; null unless resigned."),
    )
    timeouts = integer("1 if it timed out and has not moved since. A second timeout resigns it.", 0)
    away_until = time("When its player's absence ends; null unless playing.", allow_none=True)
    hand = cards("Its cards: only with `?at=`, and only once that deal has ended.", required=False)
    cards = integer("How many cards it holds.", 11)
    passes_left = integer(
        "Passes that it can make without forfeiting; null for no limit.", 2, allow_none=True
    )
    penalty = integer("Its total over the ended deals.", 0)
    chips = integer("Its total over the ended deals.", 0)
    place = integer("From 1, once the game is finished.", allow_none=True)


class YouSchema(ResponseSchema):
    seat = seat_number("The reader's seat.")
    hand = cards("The reader's cards.")
    playable = cards("The cards in the hand that the table would take, on turn or not.")
    plan = fields.Nested(
        PlanSchema, required=True, allow_none=True, **about("The plan in force; null with `?at=`.")
    )


class ViewRulesSchema(ResponseSchema, RulesSchema):
    """Outside an event, the rules may gain fields."""


class ClubNameSchema(ResponseSchema):
    id = text("The club's id.", "c5fw2hx7kq4mn3bvj6zdr2ta")
    name = text("The club's name.", "Thursday Sevens")


class VoidSchema(ResponseSchema):
    reason = text("The operator's words.", "Two seats were one person's.")
    at = time("When the operator gave it.")


class MatchmakingSchema(ResponseSchema):
    fill_at = time("When bots take the open seats; null for never.", allow_none=True)


class ViewSchema(ResponseSchema):
    id = text("The game's id.", "m4zq7hx2kfw5n3bvj6cdr2ta")
    version = integer("The number of the newest event. A move quotes it.", 42)
    hash = digest("The hash of the newest event.")
    status = choice(get_args(Status), required=True)
    listed = fields.Boolean(required=True, **about("Whether GET /v1/games shows the game."))
    host = text("The id of the player who created the game, or `matchmaking`.")
    host_name = text("That player's name.", "Aiko")
    club = fields.Nested(ClubNameSchema, required=True, allow_none=True)
    round = integer("The number of its club's round, if it is a table of one.", 3, allow_none=True)
    is_struck = fields.Boolean(
        required=True, **about("Whether its club's organiser has struck it from the standings.")
    )
    has_rematch = fields.Boolean(
        required=True, **about("Whether it has a successor that was not cancelled.")
    )
    is_rematch = fields.Boolean(
        required=True,
        **about("Whether it succeeds another game. If its host leaves, its players arrange it."),
    )
    matchmaking = fields.Nested(
        MatchmakingSchema, required=True, allow_none=True, **about("Set if matchmaking made it.")
    )
    void = fields.Nested(
        VoidSchema,
        required=True,
        allow_none=True,
        **about("Set by the operator. The game goes on, but counts in no career or standings."),
    )
    created_at = time("When the game was created.")
    ended_at = time("When it was finished or cancelled; null until then.", allow_none=True)
    commitments = fields.List(digest("SHA-256 of a deal's secret."), required=True)
    rules = fields.Nested(ViewRulesSchema, required=True)
    turn_seconds = integer("The time allowed for a turn.", 259200)
    deal = integer("The current deal, from 1; null before the first.", 1, allow_none=True)
    turn = seat_number("The seat on turn; null unless playing.", allow_none=True)
    deadline = time(
        "When the turn will time out, after any absence or outage; null unless playing.",
        allow_none=True,
    )
    table = cards("The cards on the table.")
    open = cards("The cards that the table would take.")
    seats = per_seat(fields.Nested(SeatSchema), "The seats, in order.")
    results = items_of(DealEndedEffectSchema, "The ended deals.")
    you = fields.Nested(YouSchema, required=True, allow_none=True)


class ViewPageSchema(ResponseSchema):
    items = items_of(ViewSchema, "Games, newest first unless another `order` was asked for.")
    next = next_cursor()
