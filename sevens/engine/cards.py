"""The 52 cards, and how they are written."""

from collections.abc import Iterable

Card = str
Hands = tuple[frozenset[Card], ...]

SUITS = ("S", "H", "D", "C")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
SEVENS: tuple[Card, ...] = tuple("7" + suit for suit in SUITS)
SUIT_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

_POSITION = {card: position for position, card in enumerate(DECK)}
_SUIT_SPELLINGS = {"S": "S♠♤", "H": "H♥♡", "D": "D♦♢", "C": "C♣♧"}
_RANK_SPELLINGS = {rank: (rank,) for rank in RANKS} | {"10": ("10", "T"), "A": ("A", "1")}
_SPELLINGS = {
    spelling: rank + suit
    for suit in SUITS
    for rank in RANKS
    for typed_suit in _SUIT_SPELLINGS[suit]
    for typed_rank in _RANK_SPELLINGS[rank]
    for spelling in (typed_rank + typed_suit, typed_suit + typed_rank)
}
# Phone keyboards follow a suit symbol with a variation selector.
_IGNORED = str.maketrans("", "", " \t\r\n\ufe0e\ufe0f")


def parse_card(typed: str) -> Card | None:
    """Read a card as people type it (`10S`, `ts`, `♠10`); None if it is not one."""
    return _SPELLINGS.get(typed.translate(_IGNORED).upper())


def is_card(text: str) -> bool:
    return text in _POSITION


def in_deck_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_POSITION.__getitem__))


def penalty(cards: Iterable[Card]) -> int:
    return sum(min(_POSITION[card] % len(RANKS) + 1, 10) for card in cards)
