"""An event of the log. Its ruleset's codec gives it a JSON form and a hash."""

from typing import Any, NamedTuple

from sevens.engine.actions import Action
from sevens.engine.effects import Effects
from sevens.engine.times import Millis

Json = dict[str, Any]


class Event(NamedTuple):
    version: int
    at: Millis
    action: Action
    effects: Effects
    hash: str
