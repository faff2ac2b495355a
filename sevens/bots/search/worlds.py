"""Samples the hidden hands, in proportion to how well they explain the moves in the log."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sevens.bots.search.deals import BITS, CardSets, set_of
from sevens.bots.search.positions import DIGITS, NUMBER_OF, Flags, Numbers, Reals, digits_of
from sevens.bots.search.turns import LoggedDeal
from sevens.engine.cards import DECK
from sevens.engine.view import View, rules_of

_SWAPS = 24


class Worlds(NamedTuple):
    """The first axis is the seat, and the last the world."""

    hands: CardSets
    is_careless: Flags
    """Whether the seat plays like `random` in this world, rather than like `steady`."""


def sample_worlds(
    view: View, deals: Sequence[LoggedDeal], count: int, chance: np.random.RandomState
) -> Worlds:
    """Deal the unseen cards at random, and then swap pairs of them by the Metropolis rule."""
    rules, you = rules_of(view), view["you"]
    assert you, "a spectator has no move"
    seen = {*you["hand"], *view["table"]}
    unseen = np.array([NUMBER_OF[card] for card in DECK if card not in seen])
    sizes = {seat["seat"]: seat["cards"] for seat in view["seats"] if seat["seat"] != you["seat"]}
    holders = np.repeat(list(sizes), list(sizes.values()))
    cards = unseen[chance.random_sample((len(unseen), count)).argsort(axis=0)]
    hands = [
        DIGITS.take(cards[holders == seat], axis=1).sum(axis=1, dtype=np.int32)
        for seat in rules.seat_numbers
    ]

    *ended, current = deals
    odds_of_care = np.ones(rules.seats)
    for deal in ended:
        for seat, its_turns in enumerate(deal.turns(rules)):
            careful, careless = its_turns.likelihoods(rules, digits_of(deal.unshown[seat]))
            odds_of_care[seat] *= careful[0] / careless[0]
    turns = current.turns(rules)

    def likelihood(seat: int, hand: Numbers) -> Reals:
        careful, careless = turns[seat].likelihoods(rules, hand)
        weighed: Reals = odds_of_care[seat] * careful + careless
        return weighed

    fits = {seat: likelihood(seat, hands[seat]) for seat, size in sizes.items() if size}
    pairs = np.argwhere(holders[:, None] < holders)
    for _ in range(_SWAPS if len(pairs) and current.moves else 0):
        i, j = pairs[chance.randint(len(pairs))]
        one, other = holders[i], holders[j]
        change = DIGITS.take(cards[j], axis=1) - DIGITS.take(cards[i], axis=1)
        new = likelihood(one, hands[one] + change), likelihood(other, hands[other] - change)
        is_swapped = chance.random_sample(count) < new[0] / fits[one] * new[1] / fits[other]
        fits[one] = np.where(is_swapped, new[0], fits[one])
        fits[other] = np.where(is_swapped, new[1], fits[other])
        change *= is_swapped
        hands[one] += change
        hands[other] -= change
        cards[[i, j]] = np.where(is_swapped, cards[[j, i]], cards[[i, j]])

    is_careless = np.zeros((rules.seats, count), bool)
    for seat, fit in fits.items():
        _, careless = turns[seat].likelihoods(rules, hands[seat])
        is_careless[seat] = chance.random_sample(count) * fit < careless
    held = np.array([BITS[cards[holders == seat]].sum(axis=0) for seat in rules.seat_numbers])
    held[you["seat"]] = set_of(you["hand"])
    return Worlds(held, is_careless)
