"""Many deals at once, as arrays. The search's playouts and `rl.BatchEnv` both run on them.

It reimplements the engine's passes, forfeits and endings. Tests check that the two agree. A set of
cards is one integer, with a bit for each card in deck order. Each deal is called a world.
"""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from sevens.bots.search.positions import NUMBER_OF, PASS, PENALTIES, Flags, Numbers
from sevens.engine.cards import DECK, RANKS, Card
from sevens.engine.rules import Rules, Tunnel
from sevens.engine.table import ROWS

CardSets = NDArray[np.int64]
Indices = NDArray[np.intp]

BITS = np.array([*(1 << number for number in range(PASS)), 0], np.int64)
"""The set that each move lays on the table. A pass lays nothing."""
UNLIMITED_PASSES = 1000

_SUIT_SHIFTS = np.arange(0, len(DECK), len(RANKS))[:, None]
# These tables are indexed by the 13 bits of one suit.
_HAS_RANK = np.arange(1 << len(RANKS))[:, None] >> np.arange(len(RANKS)) & 1
_TERNARY = (_HAS_RANK @ 3 ** np.arange(len(RANKS))).astype(np.int32)
_PENALTY = (_HAS_RANK @ PENALTIES[: len(RANKS)]).astype(np.int32)


def set_of(cards: Iterable[Card]) -> int:
    return sum([1 << NUMBER_OF[card] for card in cards])


class Deals:
    """Each array is indexed by seat and world, or by world alone.

    A method's `worlds` says which deals it applies to, and its `seat` is one for all or for each.
    """

    def __init__(self, rules: Rules, dealt: CardSets, table: CardSets, passes: Numbers) -> None:
        self.rules = rules
        self.dealt = dealt
        """A seat's hand is whatever it was dealt that is not on the table."""
        self.table = table
        self.passes_left = passes
        self.forfeited = np.zeros_like(dealt)
        self.is_open: Flags = np.ones(len(table), bool)

    def hand(self, seat: int | Indices, worlds: Indices | slice) -> CardSets:
        return self.dealt[seat, worlds] & ~self.table[worlds]

    def open_cards(self, worlds: Indices) -> CardSets:
        by_suit = _open_in_suit(self.rules.tunnel).take(_suits(self.table[worlds]))
        return (by_suit << _SUIT_SHIFTS).sum(axis=0)  # type: ignore[no-any-return]

    def positions(self, seat: int | Indices, worlds: Indices) -> Numbers:
        """What the seat sees, in the form that `positions.py` describes."""
        table = self.table[worlds]
        known = self.dealt[seat, worlds] | table
        return _TERNARY.take(_suits(known)) + _TERNARY.take(_suits(table))

    def penalties(self, worlds: Indices | slice) -> Numbers:
        kept = self.dealt[:, worlds] & ~self.table[worlds] | self.forfeited[:, worlds]
        return _PENALTY.take(_suits(kept[:, None])).sum(axis=1, dtype=np.int32)  # type: ignore[no-any-return]

    def move(self, seat: int | Indices, worlds: Indices, moves: Numbers) -> None:
        """Make one legal move in each of the worlds."""
        passes_left = self.passes_left[seat, worlds] - (moves == PASS)
        self.passes_left[seat, worlds] = passes_left
        table = self.table[worlds] | BITS.take(moves)
        hand = self.dealt[seat, worlds] & ~table
        goes_out, forfeits = hand == 0, passes_left < 0
        self.table[worlds] = table | hand * forfeits
        if len(leaving := np.flatnonzero(goes_out | forfeits)):
            # Only a seat that leaves can end the deal.
            changed = worlds[leaving]
            self.forfeited[np.broadcast_to(seat, len(worlds))[leaving], changed] = hand[leaving]
            is_open = (self.dealt[:, changed] & ~self.table[changed] != 0).sum(axis=0) > 1
            if self.rules.ends == "first":
                is_open &= ~goes_out[leaving]
            self.is_open[changed] = is_open


def _suits(cards: CardSets) -> CardSets:
    return cards >> _SUIT_SHIFTS & (1 << len(RANKS)) - 1


@cache
def _open_in_suit(tunnel: Tunnel) -> CardSets:
    rules = Rules.chosen(tunnel=tunnel)
    tables = (frozenset(DECK[rank] for rank in np.flatnonzero(ranks)) for ranks in _HAS_RANK)
    return np.array([set_of(rules.open_in(ROWS[0], table)) for table in tables], np.int64)
