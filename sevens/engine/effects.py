"""What the engine makes follow from an action. Totals and lists of hands are by seat."""

from dataclasses import dataclass
from typing import ClassVar

from sevens.engine.cards import Card


@dataclass(frozen=True)
class WentOut:
    type: ClassVar[str] = "went_out"
    seat: int


@dataclass(frozen=True)
class Forfeited:
    type: ClassVar[str] = "forfeited"
    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class DealEnded:
    type: ClassVar[str] = "deal_ended"
    deal: int
    order: tuple[int, ...]
    cards: tuple[tuple[Card, ...], ...]
    penalties: tuple[int, ...]
    chips: tuple[int, ...]
    secret: str


@dataclass(frozen=True)
class Dealt:
    type: ClassVar[str] = "dealt"
    deal: int
    sevens: tuple[int | None, ...]
    """The seat that held each 7; None for one that stays in its hand."""


@dataclass(frozen=True)
class GameEnded:
    type: ClassVar[str] = "game_ended"
    penalties: tuple[int, ...]
    chips: tuple[int, ...]
    places: tuple[int, ...]


Effect = WentOut | Forfeited | DealEnded | Dealt | GameEnded
Effects = tuple[Effect, ...]
