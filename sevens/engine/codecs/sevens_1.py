"""The log format of `sevens/1`. Stored hashes depend on every field, so none may ever change."""

from sevens.engine.actions import Cancelled, Created, Joined, Left, Passed, Played, Resigned
from sevens.engine.codecs.codec import Codec
from sevens.engine.codecs.fields import (
    INTEGER,
    TEXT,
    Field,
    list_of,
    nullable,
    object_of,
    one_of,
    tagged,
)
from sevens.engine.effects import DealEnded, Dealt, Forfeited, GameEnded, WentOut
from sevens.engine.rules import Rules

_INTEGERS = list_of(INTEGER)
_CARDS = list_of(TEXT)

SETTINGS = {"ruleset": TEXT, "deals": INTEGER, "passes": INTEGER, "chips": _INTEGERS}
_RULES = object_of(Rules, SETTINGS)
ACTIONS: dict[type, dict[str, Field]] = {
    Created: {
        "game": TEXT,
        "host": TEXT,
        "rules": _RULES,
        "turn_seconds": INTEGER,
        "commitments": list_of(TEXT),
    },
    Joined: {"seat": INTEGER, "player": nullable(TEXT), "bot": nullable(TEXT), "entropy": TEXT},
    Left: {"seat": INTEGER, "by": one_of("player", "host")},
    Cancelled: {"by": one_of("host", "clock")},
    Played: {"seat": INTEGER, "card": TEXT, "by": one_of("player", "plan", "bot")},
    Passed: {"seat": INTEGER, "by": one_of("player", "plan", "bot", "clock")},
    Resigned: {"seat": INTEGER, "by": one_of("player", "clock")},
}
EFFECTS: dict[type, dict[str, Field]] = {
    WentOut: {"seat": INTEGER},
    Forfeited: {"seat": INTEGER, "cards": _CARDS},
    DealEnded: {
        "deal": INTEGER,
        "order": _INTEGERS,
        "cards": list_of(_CARDS),
        "penalties": _INTEGERS,
        "chips": _INTEGERS,
        "secret": TEXT,
    },
    Dealt: {"deal": INTEGER, "sevens": _INTEGERS},
    GameEnded: {"penalties": _INTEGERS, "chips": _INTEGERS, "places": _INTEGERS},
}

SEVENS_1 = Codec(_RULES, tagged(ACTIONS), tagged(EFFECTS))
