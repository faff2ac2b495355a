"""The log format of `sevens/2`, as it differs from `sevens/1`. It may never change either."""

from sevens.engine.actions import Created, Passed, Played
from sevens.engine.codecs.codec import Codec
from sevens.engine.codecs.fields import (
    BOOLEAN,
    INTEGER,
    list_of,
    nullable,
    object_of,
    one_of,
    tagged,
)
from sevens.engine.codecs.sevens_1 import ACTIONS, EFFECTS, SETTINGS
from sevens.engine.effects import Dealt
from sevens.engine.rules import Rules

_RULES = object_of(
    Rules,
    SETTINGS
    | {
        "passes": nullable(INTEGER),
        "seats": INTEGER,
        "sevens": one_of("laid", "held"),
        "must_play": BOOLEAN,
        "tunnel": one_of("off", "two_way", "one_way"),
        "ends": one_of("last", "first"),
    },
)
_ACTIONS = ACTIONS | {
    Created: ACTIONS[Created] | {"rules": _RULES},
    Played: ACTIONS[Played] | {"by": one_of("player", "plan", "bot", "clock")},
    Passed: ACTIONS[Passed] | {"by": one_of("player", "plan", "bot", "clock", "rules")},
}
_EFFECTS = EFFECTS | {Dealt: EFFECTS[Dealt] | {"sevens": list_of(nullable(INTEGER))}}

SEVENS_2 = Codec(_RULES, tagged(_ACTIONS), tagged(_EFFECTS))
