"""Reads each seat's moves from the public log, and says how likely a given hand makes them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from sevens.bots.search.positions import (
    DIGITS,
    NUMBER_OF,
    PASS,
    Numbers,
    Reals,
    digits_of,
    steady_choices,
)
from sevens.engine.cards import Card
from sevens.engine.events import Json
from sevens.engine.rules import Rules

# How often a careful player departs from `steady`, and a careless one passes with a playable card.
_SLIP = 0.15
_IDLE_PASS = 0.05
# A forbidden move keeps a tiny likelihood, so a guess that implies one beats one that implies two.
_IMPOSSIBLE = 1e-5


class Turns(NamedTuple):
    """One seat's turns in one deal, along the first axis."""

    positions: Numbers
    """Each hand holds only the cards that the seat has shown since that turn."""
    passes_left: Numbers
    cards: Numbers
    numbers: Numbers
    """Each turn's place among all the deal's moves."""

    def likelihoods(self, rules: Rules, unshown: Numbers) -> tuple[Reals, Reals]:
        """The chance of these moves in each world, for a careful player and a careless one."""
        cards, playable = steady_choices(rules, self.positions + unshown, self.passes_left)
        idle = _IMPOSSIBLE if rules.must_play else _IDLE_PASS
        if_playable = np.where(self.cards == PASS, idle, (1 - idle) / np.maximum(playable, 1))
        careless = np.where(playable, if_playable, 1)
        careful = (1 - _SLIP) * (cards == self.cards) + _SLIP * careless
        return careful.prod(axis=0), careless.prod(axis=0)


class LoggedDeal(NamedTuple):
    moves: list[Json]
    forfeited: dict[int, Sequence[Card]]
    unshown: list[Sequence[Card]]
    """What each seat held at the end. Empty while the deal is open."""

    def turns(self, rules: Rules) -> list[Turns]:
        """Each seat's turns, without the clock's moves, which say nothing about a hand."""
        cards = np.array([NUMBER_OF[move.get("card")] for move in self.moves], np.int32)
        shown = DIGITS.T[cards, :, None]
        movers = np.array([move["seat"] for move in self.moves])
        for seat, hand in self.forfeited.items():
            shown[np.flatnonzero(movers == seat)[-1]] = digits_of(hand)
        tables = digits_of(rules.laid_at_once()) + shown.cumsum(axis=0) - shown
        is_chosen = np.array([move["by"] != "clock" for move in self.moves], bool)

        def turns_of(seat: int) -> Turns:
            own = movers == seat
            positions = 2 * tables[own] + shown[own][::-1].cumsum(axis=0)[::-1]
            passes = cards[own, None] == PASS
            passes_left = (rules.passes or 0) - passes.cumsum(axis=0) + passes
            arrays = positions, passes_left, cards[own, None], np.flatnonzero(own)
            return Turns(*(array[is_chosen[own]].astype(np.int32) for array in arrays))

        return list(map(turns_of, rules.seat_numbers))


def deals_in(events: Sequence[Json]) -> Iterator[LoggedDeal]:
    moves: list[Json] = []
    forfeited: dict[int, Sequence[Card]] = {}
    for event in events:
        if event["type"] in ("played", "passed"):
            moves.append(event)
        for effect in event["effects"]:
            if effect["type"] == "forfeited":
                forfeited[effect["seat"]] = effect["cards"]
            elif effect["type"] == "deal_ended":
                kept = enumerate(effect["cards"])
                unshown = [() if seat in forfeited else cards for seat, cards in kept]
                yield LoggedDeal(moves, forfeited, unshown)
                moves, forfeited = [], {}
    yield LoggedDeal(moves, forfeited, [])
