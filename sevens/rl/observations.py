"""Observations, actions and rewards, which are the same in both environments.

An observation is a row of bytes. It starts with planes, which have a flag for each card: the hand,
the table, what each seat has laid down, and what was open when each seat passed. Then come each
seat's number of cards, passes left and points behind the leader, and the deals still to come.
Seats are in the order of play, starting with the observer's own.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sevens.bots.search.deals import set_of
from sevens.bots.search.positions import NUMBER_OF, PASS
from sevens.bots.sight import Sight
from sevens.engine.cards import DECK, SEVENS, Card
from sevens.engine.rules import PASSES, Rules
from sevens.engine.view import View

Observations = NDArray[np.uint8]
Masks = NDArray[np.int8]

ACTIONS: tuple[Card | None, ...] = tuple(NUMBER_OF)
"""The move that each action stands for: the cards in deck order, and then None for a pass."""
NO_LIMIT = PASSES[-1] + 1
"""What an observation shows for unlimited passes."""
MOST_BEHIND = 255


def observations(planes: ArrayLike, numbers: ArrayLike) -> Observations:
    """Join sets of cards and small numbers. Any axes before the last are those of a batch."""
    flags = _flags(planes, len(DECK))
    flat = flags.reshape(*flags.shape[:-2], -1)
    return np.concatenate([flat, np.asarray(numbers, np.uint8)], axis=-1)


def masks(legal: ArrayLike) -> Masks:
    """Unpack sets of actions."""
    return _flags(legal, len(ACTIONS)).view(np.int8)


def mask_of(moves: Collection[Card | None]) -> Masks:
    mask = np.zeros(PASS + 1, np.int8)
    for move in moves:
        mask[NUMBER_OF[move]] = 1
    return mask


def rewards(penalties: ArrayLike) -> NDArray[np.float32]:
    """Give +1 for beating all other seats, down to -1 for losing to all. The last axis is seats."""
    totals = np.asarray(penalties)
    leads = np.sign(totals[..., None, :] - totals[..., :, None])
    return (leads.sum(axis=-1) / (totals.shape[-1] - 1)).astype(np.float32)  # type: ignore[no-any-return]


class Memory:
    """What every seat has seen happen in one deal."""

    def __init__(self, rules: Rules, holders_of_sevens: Sequence[int | None]) -> None:
        self._rules, self._table = rules, rules.laid_at_once()
        self._laid, self._passed_on = [0] * rules.seats, [0] * rules.seats
        for seven, seat in zip(SEVENS, holders_of_sevens, strict=True):
            if seat is not None:
                self._laid[seat] |= set_of([seven])

    def note(self, seat: int, card: Card | None, forfeited: Collection[Card]) -> None:
        if card is None:
            self._passed_on[seat] |= set_of(self._rules.open_cards(self._table))
        laid = [card] if card else forfeited
        self._laid[seat] |= set_of(laid)
        self._table = self._table.union(laid)

    def observation(
        self,
        seat: int,
        hand: Iterable[Card],
        hand_sizes: Sequence[int],
        passes_left: Sequence[int | None],
        penalties: Sequence[int],
        deal: int,
    ) -> Observations:
        def from_own(by_seat: Sequence[int]) -> list[int]:
            return [*by_seat[seat:], *by_seat[:seat]]

        least = min(penalties)
        planes = [set_of(hand), sum(self._laid), *from_own(self._laid), *from_own(self._passed_on)]
        numbers = [
            *from_own(hand_sizes),
            *from_own([NO_LIMIT if left is None else left for left in passes_left]),
            *from_own([min(total - least, MOST_BEHIND) for total in penalties]),
            self._rules.deals - deal,
        ]
        return observations(planes, numbers)


def encode(view: Mapping[str, Any], events: Sequence[Mapping[str, Any]]) -> Observations:
    """Return the environments' observation for a seat's view and the public log."""
    if not view["you"] or not view["deal"]:
        raise ValueError("The view must be a seat's, in a game that has started.")
    if len(events) < view["version"]:
        raise ValueError("The events must be the whole log, up to the view's version.")
    rules, hand, _, _ = Sight.of_view(cast(View, view))
    events = events[: view["version"]]
    start, dealt = next(
        (index, effect)
        for index in reversed(range(len(events)))
        for effect in events[index]["effects"]
        if effect["type"] == "dealt"
    )
    memory = Memory(rules, dealt["sevens"])
    for event in events[start + 1 :]:
        if event["type"] in ("played", "passed"):
            forfeits = (each["cards"] for each in event["effects"] if each["type"] == "forfeited")
            memory.note(event["seat"], event.get("card"), next(forfeits, ()))
    sizes, passes, penalties = (
        [seat[name] for seat in view["seats"]] for name in ("cards", "passes_left", "penalty")
    )
    return memory.observation(view["you"]["seat"], hand, sizes, passes, penalties, view["deal"])


def action_mask(view: Mapping[str, Any]) -> Masks:
    """Return 1 for each action that a seat's view allows. It allows none when it is not on turn."""
    if not view["you"] or view["turn"] != view["you"]["seat"]:
        return mask_of(())
    rules, hand, table, _ = Sight.of_view(cast(View, view))
    return mask_of(rules.legal_moves(hand, table))


def _flags(sets: ArrayLike, count: int) -> NDArray[np.uint8]:
    as_bytes = np.asarray(sets, "<i8", order="C")[..., None].view(np.uint8)
    return np.unpackbits(as_bytes, axis=-1, count=count, bitorder="little")
