"""Encodes positions as numbers, to choose a quick bot's move in thousands of them at once.

A seat's position is four numbers, one for each suit, with a base-3 digit for each rank: 1 if the
seat holds the card, and 2 if it is on the table. So a position is `hand + 2 * table`. The last two
axes of an array of positions are the suit and the world.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sevens.bots import steady
from sevens.engine.cards import DECK, RANKS, SUITS, Card, penalty
from sevens.engine.rules import Rules, Tunnel

Numbers = NDArray[np.int32]
Flags = NDArray[np.bool_]
Reals = NDArray[np.float64]

NUMBER_OF: dict[Card | None, int] = {card: number for number, card in enumerate((*DECK, None))}
PASS = NUMBER_OF[None]
MOST_LOTS = 1 << 16
PENALTIES = np.array([*(penalty([card]) for card in DECK), 0], np.int32)
DIGITS = np.array(
    [[3 ** RANKS.index(c[:-1]) if c and c[-1] == suit else 0 for c in NUMBER_OF] for suit in SUITS],
    np.int32,
)
"""What a card adds to each suit's number. A pass adds nothing."""

# `steady`'s evaluation of one suit is packed into the bit fields of one integer, at these offsets.
# Summing the four suits gives the counts in the low fields. Their maximum gives the best card,
# by its worth and then by its place from the end of the deck, so a tie goes to the first card.
_PLAYABLE, _BLOCKED, _USEFUL, _PLACE, _WORTH = 0, 4, 8, 12, 18
_CARD_BITS = 6
_COUNT_MASK, _CARD_MASK = 0xF, 0x3F
_ZERO_WORTH = 1 << 12
_UNKNOWN = -1
_FIRST_OF_SUIT = np.arange(0, len(DECK), len(RANKS), dtype=np.int32)[:, None]
_SUIT_PLACES = _FIRST_OF_SUIT[::-1] << _PLACE
_ONE_SUIT = DECK[: len(RANKS)]


class _Suits(NamedTuple):
    """Lookup tables, indexed by a suit's number."""

    packed: Numbers
    playable: NDArray[np.int8]
    """The ranks of the suit's two playable cards, or -1 where there is none."""


class Choices(NamedTuple):
    cards: Numbers
    playable: Numbers
    """How many cards could be played."""


def digits_of(cards: Iterable[Card]) -> Numbers:
    """Encode the cards as a single world, which NumPy broadcasts to all."""
    numbers = [NUMBER_OF[card] for card in cards]
    digits: Numbers = DIGITS[:, numbers].sum(axis=1, keepdims=True, dtype=np.int32)
    return digits


def steady_choices(rules: Rules, positions: Numbers, passes_left: Numbers) -> Choices:
    suits = _weighed(rules.tunnel, positions)
    counts = suits.sum(axis=-2, dtype=np.int32)
    playable = counts & _COUNT_MASK
    passes = playable == 0
    if not rules.must_play:
        is_blocked = counts & (_COUNT_MASK << _BLOCKED) != 0
        only_helps_others = counts & (_COUNT_MASK << _USEFUL) == 0
        passes |= is_blocked & only_helps_others & (passes_left > steady.SPARE_PASSES)
    suits += _SUIT_PLACES
    best = PASS - 1 - (suits.max(axis=-2) >> _PLACE & _CARD_MASK)
    return Choices(np.where(passes, PASS, best), playable)


def random_choices(rules: Rules, positions: Numbers, lots: Numbers) -> Numbers:
    """Choose the playable card with the highest lot. A suit has two lots, from 1 to `MOST_LOTS`."""
    _weighed(rules.tunnel, positions)
    ranks = _known_suits(rules.tunnel).playable.take(positions, axis=1)
    drawn = np.where(ranks >= 0, lots << _CARD_BITS | ranks + _FIRST_OF_SUIT, PASS)
    cards: Numbers = drawn.max(axis=(0, 1)) & _CARD_MASK
    return cards


def _weighed(tunnel: Tunnel, positions: Numbers) -> Numbers:
    """Look up each suit's evaluation, calling `steady` for any that is not yet cached."""
    known = _known_suits(tunnel)
    suits = known.packed.take(positions)
    if suits.min(initial=0) != _UNKNOWN:
        return suits
    rules = Rules.chosen(tunnel=tunnel)
    for suit in set(positions[suits == _UNKNOWN].tolist()):
        known.packed[suit], playable = _weigh(rules, suit)
        known.playable[: len(playable), suit] = playable
    return known.packed.take(positions)


@cache
def _known_suits(tunnel: Tunnel) -> _Suits:
    states = 3 ** len(RANKS)
    return _Suits(np.full(states, _UNKNOWN, np.int32), np.full((2, states), -1, np.int8))


def _weigh(rules: Rules, suit: int) -> tuple[int, list[int]]:
    _, hand, table = by_digit = set[Card](), set[Card](), set[Card]()
    for card in _ONE_SUIT:
        suit, digit = divmod(suit, 3)
        by_digit[digit].add(card)
    options = steady.options(rules, hand, frozenset(table))
    packed = len(options) << _PLAYABLE | (len(options) < len(hand)) << _BLOCKED
    if not options:
        return packed, []
    best = max(options, key=lambda option: option.worth)
    is_useful = not all(option.only_helps_others for option in options)
    place = len(RANKS) - 1 - NUMBER_OF[best.card]
    packed |= is_useful << _USEFUL | place << _PLACE | (_ZERO_WORTH + best.worth) << _WORTH
    return packed, [NUMBER_OF[option.card] for option in options]
