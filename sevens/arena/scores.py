"""Each bot's share of the wins in a contest, and its mean penalty."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import sqrt
from statistics import stdev
from typing import NamedTuple

from sevens.arena.contest import Contest, Result, Rotations

_FEWEST_FOR_AN_INTERVAL = 5


class Score(NamedTuple):
    name: str
    win_share: float
    interval: tuple[float, float]
    """The 95% confidence interval of `win_share`."""
    mean_penalty: float
    """The mean is per game, not per deal."""


def scores(contest: Contest, played: Iterable[Rotations]) -> list[Score]:
    by_bot = zip(*played, strict=True)
    return [_score(bot.name, own) for bot, own in zip(contest.bots, by_bot, strict=True)]


def _score(name: str, by_shuffle: Sequence[Sequence[Result]]) -> Score:
    # Games with the same cards are not independent, so each shuffle is one observation.
    shares = [
        sum((Fraction(1, game.winners) for game in games if game.winners), Fraction()) / len(games)
        for games in by_shuffle
    ]
    share = float(sum(shares) / len(shares))
    margin = 1.0
    if len(shares) >= _FEWEST_FOR_AN_INTERVAL:
        # This is within 1% of Student's t for four or more degrees of freedom.
        students_t = 1.96 + 2.4 / (len(shares) - 2)
        margin = students_t * stdev(map(float, shares)) / sqrt(len(shares))
    penalties = [game.penalty for games in by_shuffle for game in games]
    interval = max(0.0, share - margin), min(1.0, share + margin)
    return Score(name, share, interval, sum(penalties) / len(penalties))
