"""The two environments against their peers, with random legal moves, and the arena."""

import random
import time
from collections.abc import Callable, Iterator
from statistics import median
from typing import Any

import numpy as np

from bench.report import Row, spread
from sevens import rl
from sevens.arena.contest import Contest
from sevens.arena.contestants import Contestant
from sevens.arena.workers import run
from sevens.engine.rules import Rules
from tests.support.postgres import Postgres

Steps = Iterator[int]
"""It plays on a little, and yields how many steps it made."""

_BATCH = 4096


def measure(_: Postgres, short: bool) -> list[Row]:
    # The peers take a second to import, which the other workloads should not wait for.
    import pyspiel
    from pettingzoo.classic import texas_holdem_v4

    rounds, seconds = (1, 0.05) if short else (5, 0.5)

    def compared(ours: Steps, theirs: Steps) -> str:
        pairs = [(_rate(ours, seconds), _rate(theirs, seconds)) for _ in range(rounds)]
        rates = " against ".join(f"{median(side):,.0f}" for side in zip(*pairs, strict=True))
        return f"{spread([one / other for one, other in pairs], 1)} times: {rates} steps a second"

    single = compared(_aec(rl.env), _aec(texas_holdem_v4.env))
    batched = compared(_batch(), _open_spiel(pyspiel.load_game("crazy_eights")))
    return [
        Row("`rl.env` against PettingZoo's `texas_holdem_v4`", single, "", "2 times"),
        Row("`rl.BatchEnv` against OpenSpiel's `crazy_eights`", batched, "2 times", "4 times"),
        Row("The arena with four Python functions", f"{_arena(short):.0f} games a second a core"),
    ]


def _arena(short: bool) -> float:
    bots = [Contestant(f"bench.opponents:{name}", 10) for name in ("heaviest", "miser") * 2]
    contest, started = Contest(bots, Rules(), 4 if short else 400, seed=0), time.monotonic()
    tables = list(run(contest, contest.tables(), jobs=1))
    return len(tables) * len(bots) / (time.monotonic() - started)


def _rate(steps: Steps, seconds: float) -> float:
    started, made = time.process_time(), 0
    while (spent := time.process_time() - started) < seconds:
        made += next(steps)
    return made / spent


def _aec(make: Callable[[], Any]) -> Steps:
    env = make()
    env.reset(seed=0)
    while True:
        moves = 0
        for agent in env.agent_iter():
            seen, _, is_over, _, _ = env.last()
            env.step(None if is_over else env.action_space(agent).sample(seen["action_mask"]))
            moves += not is_over
        env.reset()
        yield moves


def _batch() -> Steps:
    games, chance = rl.BatchEnv(_BATCH, seed=0), np.random.default_rng(0)
    _, masks, _ = games.reset()
    while True:
        actions = (chance.random(masks.shape, np.float32) + masks).argmax(axis=1)
        _, masks, _, _, _ = games.step(actions)
        yield _BATCH


def _open_spiel(game: Any) -> Steps:
    """Its chance nodes, such as each card that is dealt, count as steps too."""
    chance = random.Random(0)
    while True:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                state.observation_tensor()
            state.apply_action(chance.choice(state.legal_actions()))
            steps += 1
        yield steps
