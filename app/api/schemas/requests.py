"""The bodies of requests about games."""

from typing import Any, get_args

from marshmallow import Schema, ValidationError, fields, post_load, validate, validates_schema

from app.api.schemas.events import RULE_DESCRIPTIONS
from app.api.schemas.fields import (
    VERSIONS,
    CardInput,
    Id,
    StrictBoolean,
    about,
    choice,
    whole_number,
)
from app.games.commands.hosting import NewGame
from app.games.commands.matchmaking import Wish
from sevens.bots.levels import LEVELS
from sevens.engine.codecs import CODECS
from sevens.engine.errors import BadSetting
from sevens.engine.rules import (
    CHIPS,
    DEALS,
    DEFAULT_TURN_SECONDS,
    PASSES,
    SEAT_COUNTS,
    SEATS,
    TURN_SECONDS,
    Ends,
    Rules,
    Sevens,
    Tunnel,
)
from sevens.engine.shuffle import MAX_ENTROPY


def _with_bounds(description: str, example: object, **bounds: int) -> dict[str, Any]:
    """Document a list's length without validating it. A later check knows the number of seats."""
    return {"metadata": about(description, example)["metadata"] | bounds}


class NewRulesSchema(Schema):
    ruleset = choice(CODECS, **about("By default `sevens/1`, unless a setting needs `sevens/2`."))
    deals = whole_number(DEALS, **about("Deals in the game; 3 by default.", 3))
    passes = whole_number(
        PASSES,
        allow_none=True,
        **about(
            "Passes a seat has in a deal; 3 by default. With `must_play`, null is no limit.", 3
        ),
    )
    chips = fields.List(
        whole_number(CHIPS),
        **_with_bounds(
            "Chips for the order of a deal, best first; one for each seat.",
            [3, 1, -1, -3],
            minItems=SEAT_COUNTS[0],
            maxItems=SEAT_COUNTS[-1],
        ),
    )
    seats = whole_number(SEAT_COUNTS, **about("How many play; 4 by default.", 4))
    sevens = choice(get_args(Sevens), **about(f"{RULE_DESCRIPTIONS['sevens']} `laid` by default."))
    must_play = StrictBoolean(**about(f"{RULE_DESCRIPTIONS['must_play']} False by default."))
    tunnel = choice(get_args(Tunnel), **about(f"{RULE_DESCRIPTIONS['tunnel']} `off` by default."))
    ends = choice(get_args(Ends), **about(f"{RULE_DESCRIPTIONS['ends']} `last` by default."))

    @post_load
    def build(self, given: dict[str, Any], **_: Any) -> Rules:
        try:
            return Rules.chosen(**_with_tuples(given))
        except BadSetting as error:
            raise ValidationError(f"{error.advice.capitalize()}.", error.setting) from None


class GameSettingsSchema(Schema):
    rules = fields.Nested(NewRulesSchema)
    turn_seconds = whole_number(
        TURN_SECONDS, **about("The time allowed for a turn; 3 days by default.", 259200)
    )


class NewGameSchema(GameSettingsSchema):
    listed = StrictBoolean(**about("Show the game in GET /v1/games; false by default.", False))
    bots = fields.List(
        choice(LEVELS),
        **_with_bounds(
            "Bots for the last seats; fewer than there are seats.",
            ["steady", "steady", "random"],
            maxItems=SEATS[-1],
        ),
    )
    invite = fields.List(
        Id("A player's id."),
        validate=validate.Length(max=SEAT_COUNTS[-1]),
        **about("Players for whom seats 0, 1, … are reserved. The host may be one."),
    )
    club = fields.String(**about("A club's id. The game has its settings, and is for its members."))

    @post_load
    def build(self, given: dict[str, Any], **_: Any) -> tuple[NewGame, str | None]:
        """Return the game's settings, and the id of its club if it has one."""
        if len(set(invite := given.get("invite", ()))) < len(invite):
            raise ValidationError("Name each player once.", "invite")
        club = given.pop("club", None)
        for name in ("rules", "turn_seconds", "listed"):
            if club is not None and given.get(name):
                raise ValidationError("Leave it out: a club's game has the club's settings.", name)
        return NewGame(**_with_tuples(given)), club


class WishSchema(GameSettingsSchema):
    fill_seconds = whole_number(
        TURN_SECONDS,
        allow_none=True,
        **about(
            "How long after the table was made bots take its open seats, or null for never. "
            "By default it is `turn_seconds`. A table waits for 14 days at most.",
            60,
        ),
    )

    @post_load
    def build(self, given: dict[str, Any], **_: Any) -> Wish:
        turn_seconds = given.get("turn_seconds", DEFAULT_TURN_SECONDS)
        fill_seconds = given.get("fill_seconds", turn_seconds)
        return Wish(given.get("rules", Rules()), turn_seconds, fill_seconds)


class JoinSchema(Schema):
    seat = fields.Integer(
        strict=True,
        allow_none=True,
        validate=validate.Range(0, SEATS[-1], error="Must be one of the game's seats, from 0."),
        **about("The lowest free seat by default.", 0),
    )
    entropy = fields.String(
        allow_none=True,
        validate=[
            validate.Length(max=MAX_ENTROPY),
            validate.Regexp(r"^[ -~]*$", error="Must be printable ASCII."),
            validate.ContainsNoneOf("\n", error="Must be one line."),
        ],
        **about("Unpredictable text, which goes into every shuffle.", "f3a9c1d07be24c58"),
    )


class BotSchema(Schema):
    bot = choice(LEVELS, **about("The bot's level.", "steady"))
    player = Id("In place of `bot`: the player to reserve the seat for.")

    @validates_schema
    def check_one(self, given: dict[str, Any], **_: Any) -> None:
        if len(given) != 1:
            raise ValidationError("Send either `bot` or `player`.", "bot")


class PassSchema(Schema):
    version = whole_number(
        VERSIONS, required=True, **about("The version of the view that this move is based on.", 42)
    )


class PlaySchema(PassSchema):
    card = CardInput(required=True, **about("Written like 10S, 10s, TS, s10 or ♠10.", "8S"))


def _with_tuples(given: dict[str, Any]) -> dict[str, Any]:
    return {
        name: tuple(value) if isinstance(value, list) else value for name, value in given.items()
    }
