"""Thousands of games that step together, on NumPy alone."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sevens.bots.levels import QUICK_BOTS
from sevens.bots.search.deals import BITS, UNLIMITED_PASSES, Deals, Indices, set_of
from sevens.bots.search.positions import (
    MOST_LOTS,
    NUMBER_OF,
    PASS,
    Flags,
    Numbers,
    random_choices,
    steady_choices,
)
from sevens.engine.cards import DECK, SEVENS, SUITS
from sevens.match import rules_from
from sevens.rl.observations import (
    MOST_BEHIND,
    NO_LIMIT,
    Masks,
    Observations,
    masks,
    observations,
    rewards,
)
from sevens.rl.seating import count_agents


class BatchEnv:
    """Each game is a row of every array that goes in or out."""

    def __init__(
        self, size: int, seed: int | None = None, *, bots: Sequence[str] = (), **rules: Any
    ) -> None:
        """`bots` are `random` or `steady`, for the last seats. The keywords are a game's rules."""
        if size < 1:
            raise ValueError("The size must be at least 1.")
        self._rules = rules_from(rules)
        self._agents = count_agents(self._rules, bots, list(QUICK_BOTS))
        self._is_steady = np.array([False] * self._agents + [bot == "steady" for bot in bots])
        self._chance = np.random.default_rng(seed)
        self._all = np.arange(size)
        self._holders = np.array([self._holders_in(deal + 1) for deal in range(self._rules.deals)])
        by_seat = self._rules.seats, size
        empty = np.zeros(by_seat, np.int64)
        self._deals = Deals(self._rules, empty, np.zeros(size, np.int64), empty.astype(np.int32))
        self._passed_on = np.zeros(by_seat, np.int64)
        self._totals = np.zeros(by_seat, np.int32)
        self._ended_deals = np.zeros(size, np.intp)
        self._turn = np.zeros(size, np.intp)
        self._legal = np.zeros(size, np.int64)
        self._open = np.zeros(size, np.int64)
        self._rewards = np.zeros((size, self._rules.seats), np.float32)
        self._done = np.zeros(size, bool)

    def reset(self, seed: int | None = None) -> tuple[Observations, Masks, Indices]:
        """Start every game. Return the observation, the legal actions and the seat on turn."""
        if seed is not None:
            self._chance = np.random.default_rng(seed)
        self._totals[:] = self._ended_deals[:] = 0
        self._deal(self._all)
        self._play_until_asked()
        return self._observe()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observations, Masks, Indices, NDArray[np.float32], Flags]:
        """Make one move in each game. A game that ends starts again.

        Return what `reset` does, each seat's reward, and which games have ended.
        """
        moves = self._checked(np.asarray(actions))
        self._rewards[:] = self._done[:] = 0
        self._move(self._all, moves)
        self._play_until_asked()
        return *self._observe(), self._rewards.copy(), self._done.copy()

    def _holders_in(self, deal: int) -> list[int]:
        """The seat that is dealt each place of the deck."""
        hands = self._rules.hands(DECK, deal)
        return [next(seat for seat, hand in enumerate(hands) if card in hand) for card in DECK]

    def _checked(self, actions: NDArray[Any]) -> Numbers:
        if not self._legal[0]:
            raise RuntimeError("Call reset() before step().")
        if actions.shape != self._all.shape or actions.dtype.kind not in "iu":
            raise ValueError(f"The actions must be {len(self._all)} integers.")
        moves = actions.clip(0, PASS).astype(np.int32)
        if len(illegal := np.flatnonzero((moves != actions) | (self._legal >> moves & 1 == 0))):
            game = illegal[0]
            raise ValueError(f"The mask does not allow action {actions[game]} in game {game}.")
        return moves

    def _play_until_asked(self) -> None:
        """Make the bots' moves and the forced passes, until each game waits for an agent."""
        games, rules = self._all, self._rules
        while True:
            turn = self._turn[games]
            self._open[games] = self._deals.open_cards(games)
            playable = self._open[games] & self._deals.hand(turn, games)
            is_forced = (playable == 0) & rules.must_play
            self._legal[games] = playable if rules.must_play else playable | 1 << PASS
            games = games[is_forced | (turn >= self._agents)]
            if not len(games):
                return
            self._move(games, self._automatic_moves(games))

    def _automatic_moves(self, games: Indices) -> Numbers:
        """A seat with nothing to play passes, whoever has it."""
        rules, deals, turn = self._rules, self._deals, self._turn[games]
        if self._agents == rules.seats:
            return np.full(len(games), PASS, np.int32)
        positions = deals.positions(turn, games)
        lots = self._chance.integers(1, MOST_LOTS, (2, len(SUITS), len(games)), np.int32)
        steady = steady_choices(rules, positions, deals.passes_left[turn, games]).cards
        return np.where(self._is_steady[turn], steady, random_choices(rules, positions, lots))

    def _move(self, games: Indices, moves: Numbers) -> None:
        deals, turn = self._deals, self._turn[games]
        self._passed_on[turn, games] |= self._open[games] * (moves == PASS)
        deals.move(turn, games, moves)
        is_open = deals.is_open[games]
        passing = games[is_open]
        while len(passing):
            self._turn[passing] = turn = (self._turn[passing] + 1) % self._rules.seats
            passing = passing[deals.hand(turn, passing) == 0]
        if len(ended := games[~is_open]):
            self._end_deals(ended)

    def _end_deals(self, games: Indices) -> None:
        self._totals[:, games] += self._deals.penalties(games)
        self._ended_deals[games] += 1
        is_last = self._ended_deals[games] == self._rules.deals
        # A second game can end in one step, but only if no agent had a choice in it.
        scored = games[is_last & ~self._done[games]]
        self._rewards[scored], self._done[scored] = rewards(self._totals[:, scored].T), True
        self._totals[:, games[is_last]] = self._ended_deals[games[is_last]] = 0
        self._deal(games)

    def _deal(self, games: Indices) -> None:
        rules, deals = self._rules, self._deals
        holders = self._chance.permuted(self._holders[self._ended_deals[games]], axis=1)
        deals.dealt[:, games] = (holders == np.arange(rules.seats)[:, None, None]) @ BITS[:PASS]
        deals.table[games] = set_of(rules.laid_at_once())
        deals.passes_left[:, games] = UNLIMITED_PASSES if rules.passes is None else rules.passes
        deals.forfeited[:, games] = self._passed_on[:, games] = 0
        deals.is_open[games] = True
        of_sevens: Any = {seven: holders[:, NUMBER_OF[seven]] for seven in SEVENS}
        self._turn[games] = rules.first_turn(of_sevens)

    def _observe(self) -> tuple[Observations, Masks, Indices]:
        deals, seats = self._deals, self._rules.seats
        # These index an array of seats and games, to put each game's seat on turn first.
        from_own = (self._turn + np.arange(seats)[:, None]) % seats * len(self._all) + self._all
        dealt = deals.dealt.take(from_own)
        hands = dealt & ~deals.table
        planes = [hands[0], deals.table, dealt & deals.table, self._passed_on.take(from_own)]
        numbers = [
            np.bitwise_count(hands),
            deals.passes_left.take(from_own).clip(0, NO_LIMIT),
            np.minimum(self._totals.take(from_own) - self._totals.min(axis=0), MOST_BEHIND),
            self._rules.deals - 1 - self._ended_deals,
        ]
        seen = observations(np.vstack(planes).T, np.vstack(numbers).T)
        return seen, masks(self._legal), self._turn.copy()
