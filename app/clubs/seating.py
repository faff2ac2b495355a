"""Divides players among tables, by a local search for the fewest repeated meetings."""

import random
from collections.abc import Iterable, Sequence
from itertools import permutations

from app.common.cooperative import cooperative

_STEPS = 2000
# The chance that a step makes a random swap, which lets the search leave a local minimum.
_WANDERING = 0.03


def seat_players(
    players: Sequence[str], seats: int, earlier: Iterable[Sequence[str]], chance: random.Random
) -> list[list[str]]:
    """Return as few tables as can hold the players. Their sizes differ by at most one."""
    people = chance.sample(players, len(players))
    count = -(-len(people) // seats)
    tables = _search(_meetings(people, earlier), count, chance)
    return [[p for p, own in zip(people, tables, strict=True) if own == t] for t in range(count)]


def _meetings(people: Sequence[str], earlier: Iterable[Sequence[str]]) -> list[list[int]]:
    """Return a matrix of how often each pair of players has met."""
    number_of = {player: number for number, player in enumerate(people)}
    met = [[0] * len(people) for _ in people]
    for table in earlier:
        for one, other in permutations([number_of[p] for p in table if p in number_of], 2):
            met[one][other] += 1
    return met


def _search(met: list[list[int]], count: int, chance: random.Random) -> list[int]:
    """Return each player's table. Each step gives one player with a repeat their best swap."""
    everyone = range(len(met))
    tables = [player % count for player in everyone]
    # How often each player has met those who are at each table.
    known = [[sum(row[table::count]) for table in range(count)] for row in met]
    repeats = sum(known[player][tables[player]] for player in everyone) // 2
    best, fewest = tables.copy(), repeats
    for _ in cooperative(range(_STEPS)):
        if not repeats or count == 1:
            break
        one = chance.choice([player for player in everyone if known[player][tables[player]]])
        here, own = tables[one], known[one]
        costs = {
            other: own[there] - own[here] + row[here] - row[there] - 2 * met[one][other]
            for other, (there, row) in enumerate(zip(tables, known, strict=True))
            if there != here
        }
        most = max(costs.values()) if chance.random() < _WANDERING else min(costs.values())
        other = chance.choice([player for player, cost in costs.items() if cost <= most])
        there = tables[other]
        for row, with_one, with_other in zip(known, met[one], met[other], strict=True):
            row[here] += with_other - with_one
            row[there] += with_one - with_other
        tables[one], tables[other], repeats = there, here, repeats + costs[other]
        if repeats < fewest:
            best, fewest = tables.copy(), repeats
    return best
