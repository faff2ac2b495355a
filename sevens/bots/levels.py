"""The bot levels that a host can seat."""

import random
from collections.abc import Callable

from sevens.bots.sight import Sight
from sevens.bots.steady import steady
from sevens.engine.cards import Card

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
