"""Learns Sevens by self-play, with NumPy alone.

    python train.py  # Writes sevens-weights.npz beside itself.
    sevens arena train.py:choose random random random

The method is REINFORCE with a learnt baseline. One small network looks at each suit in turn, so
what it learns about spades also holds for hearts.
"""

from argparse import ArgumentParser
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from sevens import rl

Array = np.typing.NDArray[Any]
Weights = dict[str, Array]

FILE = Path(__file__).with_name("sevens-weights.npz")
GAMES_AT_ONCE, HIDDEN = 256, 64
INPUTS = 3 * 13 + 7
# Each suit gives a score to each of its 13 cards, and adds to the score of a pass and to the value.
PASS, VALUE = 13, 14
LEARNING_RATE, EXPLORATION = 0.01, 0.02


def features(observations: Array) -> Array:
    """Make one row for each suit of each observation. docs/rl.md gives their layout."""
    count, seats = len(observations), (observations.shape[1] - 105) // 107
    planes = observations[:, : 104 * (1 + seats)].reshape(count, -1, 4, 13)
    cards, passes = (
        observations[:, -1 - 3 * seats : -1 - seats].reshape(count, 2, seats).swapaxes(0, 1)
    )
    hand, table, others_passed_on = planes[:, 0], planes[:, 1], planes[:, 3 + seats :].max(axis=1)
    rivals = cards[:, 1:]
    fewest = np.where(rivals, rivals, 13).min(axis=1)
    facts = [
        cards[:, 0] / 13,
        fewest / 13,
        (rivals > 0).mean(axis=1),
        passes[:, 1:].mean(axis=1) / 3,
    ]
    facts += [passes[:, 0] > least for least in range(3)]
    of_all_suits = np.array(facts).T[:, None].repeat(4, axis=1)
    return np.concatenate([hand, table, others_passed_on, of_all_suits], axis=2, dtype=np.float32)


def forward(weights: Weights, inputs: Array, masks: Array) -> tuple[Array, Array, Array]:
    """Return the chance of each action, the value of the position, and the hidden layer."""
    hidden = np.maximum(inputs.reshape(-1, INPUTS) @ weights["in"] + weights["bias"], 0)
    out = (hidden @ weights["out"]).reshape(len(inputs), 4, -1)
    scores = np.column_stack([out[..., :PASS].reshape(-1, 52), out[..., PASS].sum(axis=1)])
    scores = np.where(masks, scores, np.float32(-1e9))
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True), out[..., VALUE].sum(axis=1), hidden


def gradients(
    weights: Weights, inputs: Array, masks: Array, actions: Array, returns: Array
) -> Weights:
    """Make the actions that did better than expected more likely, and keep some variety."""
    chances, values, hidden = forward(weights, inputs, masks)
    advantages = returns - values
    by_score = advantages[:, None] * (np.eye(53, dtype=np.float32)[actions] - chances)
    surprise = -np.log(chances + 1e-9)
    by_score += EXPLORATION * chances * (surprise - (chances * surprise).sum(axis=1, keepdims=True))
    by_out = np.empty((len(inputs), 4, VALUE + 1), np.float32)
    by_out[..., :PASS] = by_score[:, :52].reshape(-1, 4, 13)
    by_out[..., PASS], by_out[..., VALUE] = by_score[:, 52:], 0.25 * advantages[:, None]
    flat = by_out.reshape(len(hidden), -1)
    by_hidden = flat @ weights["out"].T * (hidden > 0)
    rows = inputs.reshape(-1, INPUTS)
    return {"in": rows.T @ by_hidden, "bias": by_hidden.sum(axis=0), "out": hidden.T @ flat}


def self_play(weights: Weights, games: rl.BatchEnv, chance: np.random.Generator) -> list[Array]:
    """Play one deal at each table. Return the inputs, masks, actions and returns of its choices."""
    observations, masks, seats = games.reset()
    is_first_deal, results = np.ones(GAMES_AT_ONCE, bool), np.zeros((GAMES_AT_ONCE, 4), np.float32)
    steps = []
    while is_first_deal.any():
        choosing = np.flatnonzero(is_first_deal & (masks.sum(axis=1) > 1))
        actions = masks.argmax(axis=1)
        if len(choosing):
            inputs, allowed = features(observations[choosing]), masks[choosing]
            chances, _, _ = forward(weights, inputs, allowed)
            # The action with the highest chance over a random exponential is a fair draw.
            actions[choosing] = (chances / chance.standard_exponential(chances.shape)).argmax(
                axis=1
            )
            steps.append((inputs, allowed, actions[choosing], choosing, seats[choosing]))
        observations, masks, seats, rewards, done = games.step(actions)
        results += rewards * is_first_deal[:, None]
        is_first_deal &= ~done
    *choices, tables, movers = map(np.concatenate, zip(*steps, strict=True))
    return [*choices, results[tables, movers]]


def train(rounds: int, seed: int) -> Weights:
    chance, games = np.random.default_rng(seed), rl.BatchEnv(GAMES_AT_ONCE, seed, deals=1)
    weights = {
        "in": 0.2 * chance.standard_normal((INPUTS, HIDDEN), np.float32),
        "bias": np.zeros(HIDDEN, np.float32),
        "out": np.zeros((HIDDEN, VALUE + 1), np.float32),
    }
    # These are Adam's running means of each gradient, and of its square.
    mean, square = ({name: 0 * each for name, each in weights.items()} for _ in range(2))
    for done in range(rounds):
        for name, slope in gradients(weights, *self_play(weights, games, chance)).items():
            mean[name] += 0.1 * (slope - mean[name])
            square[name] += 0.01 * (slope**2 - square[name])
            rate = LEARNING_RATE * (1 - done / rounds)
            weights[name] += rate * mean[name] / (np.sqrt(square[name]) + 1e-8)
        if (done + 1) % 100 == 0:
            print(f"{done + 1:,} of {rounds:,} rounds", flush=True)
    return weights


@cache
def saved_weights() -> Weights:
    return dict(np.load(FILE))


def choose(view: dict[str, Any], events: list[dict[str, Any]]) -> str | None:
    """Play the trained network's best move, in `sevens arena` or `sevens bot`."""
    inputs = features(rl.encode(view, events)[None])
    chances, _, _ = forward(saved_weights(), inputs, rl.action_mask(view)[None])
    return rl.ACTIONS[chances.argmax()]


if __name__ == "__main__":
    parser = ArgumentParser(description="Learn Sevens by self-play.")
    parser.add_argument("--rounds", type=int, default=1500, help=f"of {GAMES_AT_ONCE} deals each")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    np.savez(FILE, **train(options.rounds, options.seed))
    print(f"Saved {FILE}")
