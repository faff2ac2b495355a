"""Plays a deal to its end in many worlds at once, with `steady` or `random` in each seat."""

from collections.abc import Callable, Sequence
from itertools import count

import numpy as np

from sevens.bots.search.deals import UNLIMITED_PASSES, Deals, Indices, set_of
from sevens.bots.search.positions import (
    MOST_LOTS,
    NUMBER_OF,
    Numbers,
    random_choices,
    steady_choices,
)
from sevens.bots.search.worlds import Worlds
from sevens.engine.cards import Card
from sevens.engine.view import View, rules_of


def play_out(
    view: View, worlds: Worlds, moves: Sequence[Card | None], chance: np.random.RandomState
) -> Numbers:
    """The deal's penalties by seat, move and world, if the seat on turn makes each of `moves`."""
    rules, turn = rules_of(view), view["turn"]
    assert turn is not None, "the deal must be open"
    # Each move gets the same worlds, so that their luck cancels out when moves are compared.
    hands, is_careless = np.tile(worlds.hands, len(moves)), np.tile(worlds.is_careless, len(moves))
    size, guesses = hands.shape[1], worlds.hands.shape[1]
    passes = [seat["passes_left"] for seat in view["seats"]]
    passes_left = np.array([[UNLIMITED_PASSES if n is None else n] for n in passes], np.int32)
    table = np.full(size, set_of(view["table"]))
    deals = Deals(rules, hands, table, passes_left.repeat(size, axis=1))

    def choices(seat: int, acting: Indices) -> Numbers:
        positions = deals.positions(seat, acting)
        cards = steady_choices(rules, positions, deals.passes_left[seat, acting]).cards
        if len(where := np.flatnonzero(is_careless[seat, acting])):
            lots = chance.randint(1, MOST_LOTS, (2, len(positions), guesses), np.int32)
            of_worlds = lots.take(acting[where], axis=2, mode="wrap")
            cards[where] = random_choices(rules, positions.take(where, axis=1), of_worlds)
        return cards

    play_to_the_end(deals, turn, np.repeat([NUMBER_OF[move] for move in moves], guesses), choices)
    return deals.penalties(slice(None)).reshape(rules.seats, len(moves), guesses)


def play_to_the_end(
    deals: Deals, turn: int | Indices, moves: Numbers, choices: Callable[[int, Indices], Numbers]
) -> None:
    """Make each world's first move, and then those that `choices` gives for a seat and worlds."""
    deals.move(turn, np.arange(len(moves)), moves)
    for step in count():
        seat = step % deals.rules.seats
        is_acting = (deals.hand(seat, slice(None)) != 0) & deals.is_open & (step > turn)
        if len(acting := np.flatnonzero(is_acting)):
            deals.move(seat, acting, choices(seat, acting))
        elif not deals.is_open.any():
            return
