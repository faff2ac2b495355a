"""The `steady` bot: it opens the rows that it needs, and keeps the others shut."""

import random
from collections.abc import Collection
from typing import NamedTuple

from sevens.bots import one_way
from sevens.bots.sight import Sight
from sevens.engine.cards import Card, penalty
from sevens.engine.rules import Rules
from sevens.engine.table import Table

# These weights are in penalty points. Getting out matters more than what any one card costs.
AWAITED_CARD = 20
FREED_CARD = 10
# The bot saves this many passes for turns on which nothing is playable.
SPARE_PASSES = 1


class Option(NamedTuple):
    card: Card
    worth: int
    only_helps_others: bool


def steady(sight: Sight, chance: random.Random) -> Card | None:
    rules, hand, table, passes_left = sight
    playable = options(rules, hand, table)
    if not playable:
        return None
    # With every card playable, nobody can stop the seat going out: waiting only delays it.
    is_blocked = len(playable) < len(hand)
    only_helps_others = all(option.only_helps_others for option in playable)
    if (
        not rules.must_play
        and (passes_left or 0) > SPARE_PASSES
        and is_blocked
        and only_helps_others
    ):
        return None
    return max(playable, key=lambda option: option.worth).card


def options(rules: Rules, hand: Collection[Card], table: Table) -> list[Option]:
    """Weigh each playable card by its own suit alone, which `search.positions` relies on."""
    playable = rules.playable(hand, table)
    if rules.tunnel == "one_way":
        return [Option(card, one_way.worth(rules, card, hand, table), False) for card in playable]
    return [_weigh(rules, card, hand, table) for card in playable]


def _weigh(rules: Rules, card: Card, hand: Collection[Card], table: Table) -> Option:
    held = awaited = freed = 0
    for run in rules.runs_behind(card, table):
        to_come = [later for later in run if later not in table]
        own = [step for step, later in enumerate(to_come, start=1) if later in hand]
        reach = max(own, default=0)
        held += len(own)
        # We await other seats' cards before our farthest one, and only free those after it.
        awaited += reach - len(own)
        freed += len(to_come) - reach
    worth = penalty([card]) + AWAITED_CARD * awaited - FREED_CARD * freed
    return Option(card, worth, only_helps_others=freed > 0 and not held)
