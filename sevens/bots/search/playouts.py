"""Plays a deal to its end in many worlds at once, with `steady` or `random` in each seat.

It reimplements the engine's passes, forfeits and endings on arrays. A test checks that they agree.
"""

from collections.abc import Sequence
from itertools import count

import numpy as np

from sevens.bots.search.positions import (
    DIGITS,
    MOST_LOTS,
    NUMBER_OF,
    PASS,
    PENALTIES,
    Flags,
    Numbers,
    digits_of,
    random_choices,
    steady_choices,
)
from sevens.bots.search.worlds import Worlds
from sevens.engine.cards import Card
from sevens.engine.view import View, rules_of

_UNLIMITED = 1000


def play_out(
    view: View, worlds: Worlds, moves: Sequence[Card | None], chance: np.random.RandomState
) -> Numbers:
    """The deal's penalties by seat, move and world, if the seat on turn makes each of `moves`."""
    rules, turn = rules_of(view), view["turn"]
    assert turn is not None, "the deal must be open"
    # Each move gets the same worlds, so that their luck cancels out when moves are compared.
    hands, penalties = np.tile(worlds.hands, len(moves)), np.tile(worlds.penalties, len(moves))
    is_careless = np.tile(worlds.is_careless, len(moves))
    size = penalties.shape[1]
    table = np.repeat(2 * digits_of(view["table"]), size, axis=1)
    passes = [seat["passes_left"] for seat in view["seats"]]
    passes_left = np.array([[_UNLIMITED if n is None else n] * size for n in passes], np.int32)
    holds_cards = penalties > 0
    holders = holds_cards.sum(axis=0)
    is_open = np.ones(size, bool)
    first_moves = np.repeat([NUMBER_OF[move] for move in moves], size // len(moves))

    def choices(seat: int, acts: Flags) -> Numbers:
        positions = hands[seat] + table
        cards = steady_choices(rules, positions, passes_left[seat]).cards
        if len(where := np.flatnonzero(is_careless[seat] & acts)):
            lots = chance.randint(1, MOST_LOTS, (2, len(positions), size // len(moves)), np.int32)
            of_worlds = lots.take(where, axis=2, mode="wrap")
            cards[where] = random_choices(rules, positions.take(where, axis=1), of_worlds)
        return cards

    for step in count():
        seat = (turn + step) % rules.seats
        acts = holds_cards[seat] & is_open
        if not acts.any():
            continue
        hand, cards = hands[seat], choices(seat, acts) if step else first_moves
        passes_left[seat] -= acts & (cards == PASS)
        cards = np.where(acts, cards, PASS)
        played = DIGITS.take(cards, axis=1)
        hand -= played
        table += played + played
        penalties[seat] -= PENALTIES.take(cards)
        goes_out, forfeits = acts & (penalties[seat] == 0), acts & (passes_left[seat] < 0)
        if len(where := np.flatnonzero(forfeits)):
            table[:, where] += 2 * hand[:, where]
            hand[:, where] = 0
        leaves = goes_out | forfeits
        holds_cards[seat] ^= leaves
        holders -= leaves
        is_open &= (holders > 1) & ~goes_out if rules.ends == "first" else holders > 1
        if not is_open.any():
            break

    outcomes: Numbers = penalties.reshape(rules.seats, len(moves), -1)
    return outcomes
