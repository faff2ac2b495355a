"""Adds a season's clues up, and flags the players and pairs whom luck cannot explain."""

from collections import defaultdict
from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from sevens.seasons.clues import Clues, Suspect

# We allow a flag in 1 honest season of 100. Half of that is kept for the imperfect sampling.
_FALSE_ALARMS = 0.005
_GAMES_NAMED = 5


class Finding(NamedTuple):
    suspect: Suspect
    z: float
    flagged: bool
    deals: int
    games: list[str]
    """Those that raised `z` most."""


class Screening(NamedTuple):
    threshold: float
    findings: list[Finding]
    """The highest `z` comes first."""


def add_up(clues: Iterable[Clues]) -> Screening:
    # Games with the same cards are not independent, so each deal's secret is one observation.
    by_deal = defaultdict[Suspect, dict[str, float]](lambda: defaultdict(float))
    by_game = defaultdict[Suspect, dict[str, float]](lambda: defaultdict(float))
    for game, secret, sums in clues:
        for suspect, clue in sums.items():
            by_deal[suspect][secret] += clue
            by_game[suspect][game] += clue
    # This is Bonferroni's correction for the number of tests.
    threshold = NormalDist().inv_cdf(1 - _FALSE_ALARMS / max(1, len(by_deal)))
    findings = []
    for suspect, deals in by_deal.items():
        # With this denominator, a few extreme deals cannot make a large z.
        z = sum(deals.values()) / (sqrt(sum(clue**2 for clue in deals.values())) or 1)
        games = sorted(by_game[suspect], key=by_game[suspect].__getitem__, reverse=True)
        findings.append(Finding(suspect, z, z > threshold, len(deals), games[:_GAMES_NAMED]))
    return Screening(threshold, sorted(findings, key=lambda each: (-each.z, each.suspect)))
