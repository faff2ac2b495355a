"""The cards on the table."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sevens.engine.cards import RANKS, SUIT_SYMBOLS, SUITS, Card

Table = frozenset[Card]


class Row(NamedTuple):
    """A suit. It grows from its 7 in two arms: 6 down to the ace, and 8 up to the king."""

    seven: Card
    low: tuple[Card, ...]
    high: tuple[Card, ...]


def _row(suit: str) -> Row:
    cards = tuple(rank + suit for rank in RANKS)
    return Row(cards[6], cards[5::-1], cards[7:])


ROWS = tuple(map(_row, SUITS))
ROW_OF = {card: row for row in ROWS for card in (row.seven, *row.low, *row.high)}


def first_missing(run: Iterable[Card], table: Table) -> Card | None:
    for card in run:
        if card not in table:
            return card
    return None


def draw(table: Collection[Card]) -> str:
    """The table as four lines of text."""
    return "\n".join(
        SUIT_SYMBOLS[suit]
        + "".join(f"{rank if rank + suit in table else '·':>3}" for rank in RANKS)
        for suit in SUITS
    )
