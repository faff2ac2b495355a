"""Each bot's share of the wins in a contest, and its other figures."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from sevens.arena.contest import Contest, Result
from sevens.statistics import students_t

# A few tables say little about the spread, so it is estimated as if there had been this many more,
# whose games were independent.
_PRIOR_TABLES = 4


class Score(NamedTuple):
    name: str
    win_share: float
    interval: tuple[float, float]
    """The 95% confidence interval of `win_share`."""
    mean_penalty: float
    """The mean is per game, not per deal."""
    games: int
    failures: int
    seconds_a_move: float | None


@dataclass
class _Tally:
    tables: list[tuple[Fraction, int]] = field(default_factory=list)
    """The wins and the games at each table."""
    penalty: int = 0
    failures: int = 0
    moves: int = 0
    seconds: float = 0

    def add(self, games: Sequence[Result]) -> None:
        wins = sum((Fraction(1, game.winners) for game in games if game.winners), Fraction())
        self.tables.append((wins, len(games)))
        for game in games:
            self.penalty += game.penalty
            self.failures += game.failure is not None
            self.moves += game.moves
            self.seconds += game.seconds

    def score(self, name: str) -> Score:
        games = sum(games for _, games in self.tables)
        share = float(sum(wins for wins, _ in self.tables) / games)
        limits = interval([(float(wins), games) for wins, games in self.tables])
        pace = self.seconds / self.moves if self.moves else None
        return Score(name, share, limits, self.penalty / games, games, self.failures, pace)


def scores(contest: Contest, played: Iterable[Sequence[Result]]) -> list[Score]:
    tallies: dict[int, _Tally] = defaultdict(_Tally)
    for table in played:
        for bot in {result.bot for result in table}:
            tallies[bot].add([result for result in table if result.bot == bot])
    return [tallies[number].score(bot.name) for number, bot in enumerate(contest.bots)]


def interval(tables: Sequence[tuple[float, int]]) -> tuple[float, float]:
    """Return the 95% interval of the share of wins, given the wins and games at each table.

    It is Agresti and Coull's, with a continuity correction. Games with the same cards are not
    independent, so their number is first divided by the design effect, which the spread between the
    tables gives.
    """
    games = sum(games for _, games in tables)
    share = sum(wins for wins, _ in tables) / games
    freedom, design_effect = len(tables) - 1 + _PRIOR_TABLES, 1.0
    if 0 < share < 1:
        independent = share * (1 - share) * fmean(games for _, games in tables)
        spread = sum((wins - share * games) ** 2 for wins, games in tables) / independent
        design_effect = (spread + _PRIOR_TABLES) / freedom
    t = students_t(freedom)
    trials = games / design_effect + t**2
    centre = (share * games / design_effect + t**2 / 2) / trials
    margin = t * sqrt(centre * (1 - centre) / trials) + 0.5 / trials
    return max(0.0, centre - margin), min(1.0, centre + margin)
