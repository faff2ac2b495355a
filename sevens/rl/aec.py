"""The PettingZoo environment. It plays on the engine itself, so an episode has a real record."""

import operator
import random
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from sevens.bots.levels import LEVELS, move_of_level
from sevens.engine.cards import DECK
from sevens.engine.events import Json
from sevens.match import Match, Seat, rules_from
from sevens.rl.observations import ACTIONS, MOST_BEHIND, NO_LIMIT, Memory, mask_of, rewards
from sevens.rl.seating import count_agents

_RENDER_MODES = ("ansi", "human")


class SevensEnv(AECEnv):  # type: ignore[misc]
    def __init__(
        self, bots: Sequence[str], render_mode: str | None, rules: Mapping[str, Any]
    ) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError("The render_mode must be ansi, human or None.")
        self.metadata = {"name": "sevens_v0", "render_modes": list(_RENDER_MODES)}
        self.render_mode = render_mode
        self._rules = rules_from(rules)
        agents = count_agents(self._rules, bots, LEVELS)
        self.possible_agents = [f"player_{seat}" for seat in range(agents)]
        self._seats = [*map(Seat, self.possible_agents), *(Seat(bot, True) for bot in bots)]
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self.action_spaces = {
            agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents
        }
        self._chance = random.Random()
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance.seed(operator.index(seed))
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        # Under `must_play`, bots can end a game before any agent has had a choice.
        while not self._start_game():
            pass

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        match, number = self._match, -1 if action is None else operator.index(action)
        if not 0 <= number < len(ACTIONS) or ACTIONS[number] not in match.deal.legal_moves():
            raise ValueError(f"The mask of {self.agent_selection} does not allow action {action}.")
        match.move(ACTIONS[number])
        self._play_until_asked()
        if match.outcome:
            by_seat = rewards(match.outcome.penalties).tolist()
            self.rewards = dict(zip(self.agents, by_seat, strict=False))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        match, seat = self._match, self.possible_agents.index(agent)
        deal = match.deal
        assert deal.hands
        public = deal.hand_sizes, deal.passes_left, match.penalties, deal.number
        is_on_turn = seat == deal.turn and not match.outcome
        return {
            "observation": self._memory.observation(seat, deal.hands[seat], *public),
            "action_mask": mask_of(deal.legal_moves() if is_on_turn else ()),
        }

    def record(self) -> Json:
        """Return the episode so far as a record, which `sevens verify` accepts."""
        return self._match.record()

    def render(self) -> str | None:
        if self.render_mode != "human":
            return str(self._match)
        print(self._match)
        return None

    def close(self) -> None:
        pass

    def _new_space(self) -> spaces.Dict:
        seats = self._rules.seats
        highest = [1] * len(DECK) * (2 + 2 * seats)
        highest += [len(DECK)] * seats + [NO_LIMIT] * seats + [MOST_BEHIND] * seats
        highest.append(self._rules.deals)
        observation = spaces.Box(0, np.array(highest, np.uint8), dtype=np.uint8)
        mask = spaces.Box(0, 1, (len(ACTIONS),), np.int8)
        return spaces.Dict({"observation": observation, "action_mask": mask})

    def _start_game(self) -> bool:
        self._match = Match(self._rules, str(self._chance.getrandbits(128)), self._seats)
        self._remembered_deal = self._remembered_steps = 0
        self._play_until_asked()
        return not self._match.outcome

    def _play_until_asked(self) -> None:
        match = self._match
        while not match.outcome and (seat := self._seats[match.deal.turn]).is_level:
            match.move(move_of_level(seat.name, match, self._chance))
        if not match.outcome:
            self.agent_selection = self.possible_agents[match.deal.turn]
        self._remember_new_steps()

    def _remember_new_steps(self) -> None:
        match = self._match
        if self._remembered_deal != match.deal.number:
            self._memory = Memory(self._rules, match.holders_of_sevens())
            self._remembered_deal = match.deal.number
        for deal, card, _ in match.steps[self._remembered_steps :]:
            if deal.number == self._remembered_deal:
                forfeited = deal.hands[deal.turn] if deal.hands and deal.pass_would_forfeit else ()
                self._memory.note(deal.turn, card, forfeited)
        self._remembered_steps = len(match.steps)
