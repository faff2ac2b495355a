"""Where the engine learns what the public facts do not tell it."""

from collections.abc import Mapping
from typing import NamedTuple

from sevens.engine.cards import Card
from sevens.engine.effects import Dealt, Effects, Forfeited
from sevens.engine.errors import IllegalEvent

Secrets = Mapping[int, str]
"""The known secrets, by the number of their deal."""


class Hidden(NamedTuple):
    """The deals' secrets; for a deal without one, what the logged event claims is trusted."""

    secrets: Secrets
    claimed: Effects = ()

    def claimed_sevens(self, deal: int) -> tuple[int | None, ...]:
        for effect in self.claimed:
            if isinstance(effect, Dealt):
                return effect.sevens
        raise IllegalEvent(f"deal {deal} begins here, but there is no dealt effect")

    def claimed_forfeit(self, seat: int) -> tuple[Card, ...]:
        for effect in self.claimed:
            if isinstance(effect, Forfeited):
                return effect.cards
        raise IllegalEvent(f"seat {seat} had no pass left, but there is no forfeited effect")
