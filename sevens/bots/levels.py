"""The bot levels that a host can seat."""

import random
from collections.abc import Callable, Sequence
from typing import Protocol

from sevens.bots.sight import Sight
from sevens.bots.steady import steady
from sevens.engine.cards import Card
from sevens.engine.events import Json
from sevens.engine.view import View

QuickBot = Callable[[Sight, random.Random], Card | None]


def any_playable(sight: Sight, chance: random.Random) -> Card | None:
    playable = sight.rules.playable(sight.hand, sight.table)
    return chance.choice(playable) if playable else None


QUICK_BOTS: dict[str, QuickBot] = {"random": any_playable, "steady": steady}
"""These take microseconds, so the server commits their moves with the move before."""
EXPERT = "expert"
LEVELS = (*QUICK_BOTS, EXPERT)
STAND_IN = "steady"
"""The level that takes over a resigned seat, and moves when a search does not."""


class Turn(Protocol):
    """What a bot may know on its turn. The view and the log are costly, so they are lazy."""

    def sight(self) -> Sight: ...
    def view(self) -> View: ...
    def events(self) -> Sequence[Json]: ...


def move_of_level(level: str, turn: Turn, chance: random.Random) -> Card | None:
    if level != EXPERT:
        return QUICK_BOTS[level](turn.sight(), chance)
    # Importing NumPy takes longer than playing 50 games without it.
    from sevens.bots.expert import expert

    return expert(turn.view(), turn.events(), chance.getrandbits(32))
