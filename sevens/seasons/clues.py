"""What one game's decisions suggest about cheating.

An honest choice depends only on what its seat knows. So it must suit the true deal no better, on
average, than other deals that fit the same knowledge. Each clue is that difference, for some
measure of "suits", and its mean is 0 for honest play.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from sevens.bots.search.deals import BITS, UNLIMITED_PASSES, Deals, Indices, set_of
from sevens.bots.search.playouts import play_to_the_end
from sevens.bots.search.positions import (
    DIGITS,
    NUMBER_OF,
    PASS,
    Numbers,
    Reals,
    digits_of,
    steady_choices,
)
from sevens.bots.search.turns import LoggedDeal, deals_in
from sevens.engine.actions import Passed, Played
from sevens.engine.cards import DECK, Card
from sevens.engine.deal import Deal
from sevens.records.records import Record

_WORLDS = 6
_SWAPS = 32
# Opening the way to a card counts this much less for each card that must come before it.
_FADING = 0.6

Suspect = tuple[str, ...]
"""One player's id, or the ids of two."""


class Clues(NamedTuple):
    """The sums over one deal, by player or by pair of players."""

    game: str
    secret: str
    sums: dict[Suspect, float]


class _Decision(NamedTuple):
    number: int
    """How many moves of the deal came before it."""
    deal: Deal
    card: Card | None

    @property
    def options(self) -> list[Card | None]:
        """The move that was made comes first."""
        return sorted(self.deal.legal_moves(), key=lambda move: move != self.card)


def clues_in(record: Record) -> list[Clues]:
    """Return the clues of each deal that has ended. It raises `BadLog` for an illegal log."""
    steps = list(record.steps())
    _, last = steps[-1]
    people = {seat: player for player, seat in last.players.items()}
    logged = list(deals_in([last.codec.write_event(event) for event, _ in steps]))
    moves = [
        (before.deal, event.action)
        for (_, before), (event, _) in pairwise(steps)
        if before.deal and before.deal.hands and isinstance(event.action, Played | Passed)
    ]
    found = []
    for number, of_deal in groupby(moves, key=lambda move: move[0].number):
        decisions = [
            _Decision(index, deal, getattr(move, "card", None))
            for index, (deal, move) in enumerate(of_deal)
            if move.by == "player" and len(deal.legal_moves()) > 1
        ]
        if decisions:
            secret = last.results[number - 1].secret
            chance = np.random.RandomState(int(secret[:8], 16))
            holders = _true_and_other_deals(decisions, logged[number - 1], chance)
            found.append(Clues(record.game, secret, _sums(decisions, holders, people)))
    return found


def _sums(
    decisions: Sequence[_Decision], holders: Indices, people: dict[int, str]
) -> dict[Suspect, float]:
    sums = defaultdict[Suspect, float](float)
    by_decision = zip(decisions, holders, _advantages(decisions, holders), strict=True)
    for decision, its_holders, advantages in by_decision:
        seat, opened = decision.deal.turn, _opened(decision)
        sums[people[seat],] += _surprise(advantages)
        for other in people.keys() - {seat}:
            pair = tuple(sorted([people[seat], people[other]]))
            sums[pair] += _surprise((its_holders == other) @ opened)
    return sums


def _surprise(by_world: Reals) -> float:
    return float(by_world[0] - by_world[1:].mean())


def _true_and_other_deals(
    decisions: Sequence[_Decision], logged: LoggedDeal, chance: np.random.RandomState
) -> Indices:
    """Return who holds each card, by decision, world and card. World 0 is the true deal.

    The others start from it, and swap hidden cards by the Metropolis rule, with the likelihoods
    that `expert` uses. They thus keep what the moves so far reveal, which an honest player may use.
    """
    rules = decisions[0].deal.rules
    true = np.full((len(decisions), PASS), -1)
    for row, decision in zip(true, decisions, strict=True):
        for seat, hand in enumerate(decision.deal.hands or ()):
            row[[NUMBER_OF[card] for card in hand]] = seat
    holders, worlds = true.repeat(_WORLDS, axis=0), np.arange(len(true) * _WORLDS)
    observers, seen = np.repeat([(d.deal.turn, d.number) for d in decisions], _WORLDS, axis=0).T
    is_hidden = (holders >= 0) & (holders != observers[:, None])
    hidden_first, hidden = np.argsort(~is_hidden, kind="stable"), is_hidden.sum(axis=1)
    turns = logged.turns(rules)
    unshown = [digits_of(cards) for cards in logged.unshown]
    is_past = [each.numbers[:, None, None] < seen for each in turns]

    def likelihood(changes: Numbers) -> Reals:
        # Later turns keep their true hands, so they tell only of each seat's style.
        product = np.ones(len(worlds))
        for seat, own in enumerate(turns):
            careful, careless = own.likelihoods(
                rules, unshown[seat] + changes[seat] * is_past[seat]
            )
            product *= careful + careless
        return product

    changes = np.zeros((rules.seats, len(DIGITS), len(worlds)), np.int32)
    fit = likelihood(changes)
    for _ in range(_SWAPS):
        one, other = hidden_first[worlds, chance.randint(hidden, size=(2, len(worlds)))]
        giver, taker, tried = holders[worlds, one], holders[worlds, other], changes.copy()
        tried[giver, :, worlds] += (DIGITS[:, other] - DIGITS[:, one]).T
        tried[taker, :, worlds] -= (DIGITS[:, other] - DIGITS[:, one]).T
        tried_fit = likelihood(tried)
        kept = np.flatnonzero(chance.random_sample(len(worlds)) * fit < tried_fit)
        changes[..., kept], fit[kept] = tried[..., kept], tried_fit[kept]
        holders[kept, one[kept]], holders[kept, other[kept]] = taker[kept], giver[kept]
    return np.concatenate([true[:, None], holders.reshape(len(true), _WORLDS, PASS)], axis=1)


def _advantages(decisions: Sequence[_Decision], holders: Indices) -> Iterator[Reals]:
    """For each decision and world, say how its move compares with the others, from -1 to 1."""
    rules, options = decisions[0].deal.rules, [decision.options for decision in decisions]
    counts, worlds = list(map(len, options)), holders.shape[1]

    def for_each_try(by_decision: object) -> Indices:
        return np.repeat(np.asarray(by_decision), np.multiply(counts, worlds), axis=0)

    hands = (holders == np.arange(rules.seats)[:, None, None, None]) @ BITS[:PASS]
    passes = [[UNLIMITED_PASSES if n is None else n for n in d.deal.passes_left] for d in decisions]
    deals = Deals(
        rules,
        hands.repeat(counts, axis=1).reshape(rules.seats, -1),
        for_each_try([set_of(decision.deal.table) for decision in decisions]),
        for_each_try(passes).T.astype(np.int32),
    )

    def choices(seat: int, acting: Indices) -> Numbers:
        positions = deals.positions(seat, acting)
        return steady_choices(rules, positions, deals.passes_left[seat, acting]).cards

    movers = for_each_try([decision.deal.turn for decision in decisions])
    moves = np.repeat([NUMBER_OF[move] for own in options for move in own], worlds)
    play_to_the_end(deals, movers, moves, choices)
    penalties = deals.penalties(slice(None))
    leads = penalties.sum(axis=0) - rules.seats * penalties[movers, np.arange(len(movers))]
    for values in np.split(leads.reshape(-1, worlds), np.cumsum(counts)[:-1]):
        yield np.sign(values[0] - values[1:]).mean(axis=0)


def _opened(decision: _Decision) -> Reals:
    """For each card, say how much more the move opens the way to it than the others would."""
    deal, options = decision.deal, decision.options
    weights = np.zeros((len(options), len(DECK)))
    for row, move in zip(weights, options, strict=True):
        for run in deal.rules.runs_behind(move, deal.table) if move else ():
            for distance, card in enumerate(card for card in run if card not in deal.table):
                row[NUMBER_OF[card]] = _FADING**distance
    return weights[0] - weights[1:].mean(axis=0)  # type: ignore[no-any-return]
