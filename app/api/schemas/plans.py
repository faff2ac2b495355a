"""Plans."""

from typing import Any, get_args

from marshmallow import Schema, fields, post_load, validate

from app.api.schemas.fields import (
    CardInput,
    ResponseSchema,
    StrictBoolean,
    about,
    cards,
    choice,
    integer,
    whole_number,
)
from sevens.engine.cards import DECK
from sevens.engine.plan import Fallback, Plan
from sevens.engine.rules import DEALS

_OTHERWISE = about(
    "What to do if none of them is playable. A plan never forfeits, nor passes under `must_play`.",
    "wait",
)
_FALLBACK = about(
    "What to do where the plan would wait: pass if no card is playable, or move as `steady` would."
)
_EVERY_DEAL = about("Whether `fallback` goes on in later deals.", False)
_CARDS = "On each turn, the first of these that is playable is played."


class NewPlanSchema(Schema):
    deal = whole_number(DEALS, required=True, **about("The deal that is being played.", 1))
    cards = fields.List(
        CardInput(), validate=validate.Length(max=len(DECK)), **about(_CARDS, ["KH", "8S"])
    )
    otherwise = choice(["wait", "pass"], **_OTHERWISE)
    fallback = choice(get_args(Fallback), allow_none=True, **_FALLBACK)
    every_deal = StrictBoolean(**_EVERY_DEAL)

    @post_load
    def build(self, given: dict[str, Any], **_: Any) -> Plan:
        given["cards"] = tuple(dict.fromkeys(given.get("cards", ())))
        return Plan(**given)


class PlanSchema(ResponseSchema):
    deal = integer("The deal that it is for.", 1)
    cards = cards(_CARDS)
    otherwise = choice(["wait", "pass"], required=True, **_OTHERWISE)
    fallback = choice(get_args(Fallback), required=True, allow_none=True, **_FALLBACK)
    every_deal = fields.Boolean(required=True, **_EVERY_DEAL)
