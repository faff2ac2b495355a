"""What can happen in a game: the part of an event that somebody chose."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from sevens.engine.cards import Card
from sevens.engine.rules import Rules

Mover = Literal["player", "plan", "bot", "clock", "rules"]


@dataclass(frozen=True)
class Created:
    type: ClassVar[str] = "created"
    game: str
    host: str
    rules: Rules
    turn_seconds: int
    commitments: tuple[str, ...]


@dataclass(frozen=True)
class Joined:
    type: ClassVar[str] = "joined"
    seat: int
    player: str | None
    bot: str | None
    entropy: str


@dataclass(frozen=True)
class Left:
    type: ClassVar[str] = "left"
    seat: int
    by: Literal["player", "host"]


@dataclass(frozen=True)
class Cancelled:
    type: ClassVar[str] = "cancelled"
    by: Literal["host", "clock"]


@dataclass(frozen=True)
class Played:
    type: ClassVar[str] = "played"
    seat: int
    card: Card
    by: Mover


@dataclass(frozen=True)
class Passed:
    type: ClassVar[str] = "passed"
    seat: int
    by: Mover


@dataclass(frozen=True)
class Resigned:
    type: ClassVar[str] = "resigned"
    seat: int
    by: Literal["player", "clock"]


Move = Played | Passed
Action = Created | Joined | Left | Cancelled | Played | Passed | Resigned


def move_of(seat: int, card: Card | None, by: Mover) -> Move:
    """Playing the card, or passing if there is none."""
    return Passed(seat, by) if card is None else Played(seat, card, by)
