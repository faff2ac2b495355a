"""Divides players among tables and seats, so that all get the same over the rounds."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, permutations

from app.clubs.store.rounds import Table
from app.common.cooperative import cooperative

_STEPS = 2000
# The chance that a step makes a random swap, which lets the search leave a local minimum.
_WANDERING = 0.03
_TRIES_A_TABLE = 5


def seat_players(
    players: Sequence[str],
    seats: int,
    met: Iterable[Sequence[str]],
    rounds: Sequence[Sequence[Table]],
    chance: random.Random,
) -> list[Table]:
    """Return as few tables as can hold the players. Their sizes differ by at most one.

    `met` has the people of earlier games, and `rounds` the tables of earlier rounds. The short
    tables go to those who have had them least. Within that, as few people as possible meet again.
    """
    shortness = _turns_at_short_tables(rounds)
    people = sorted(chance.sample(players, len(players)), key=lambda player: -shortness[player])
    count = -(-len(people) // seats)
    # This order puts the full tables first.
    start = sorted(number % count for number in range(len(people)))
    tables = _search(_meetings(people, met), start, [shortness[p] for p in people], chance)
    sat = Counter(each for tables in rounds for table in tables for each in enumerate(table))
    groups = [[p for p, own in zip(people, tables, strict=True) if own == t] for t in range(count)]
    return [_to_seats(group, seats, sat, chance) for group in cooperative(groups)]


def _turns_at_short_tables(rounds: Sequence[Sequence[Table]]) -> Mapping[str, Fraction]:
    """Return how many more each player has had than their share, so a newcomer starts level."""
    surplus: dict[str, Fraction] = defaultdict(Fraction)
    for tables in rounds:
        bots = {player: table.count(None) for table in tables for player in table if player}
        share = Fraction(sum(bots.values()), len(bots))
        for player, own in bots.items():
            surplus[player] += own - share
    return surplus


def _to_seats(
    people: Sequence[str], seats: int, sat: Counter[tuple[int, str | None]], chance: random.Random
) -> Table:
    """Search for the order in which the people have the seats that they have had least."""

    def repeats(table: Table) -> int:
        return sum(sat[seat, player] ** 2 for seat, player in enumerate(table) if player)

    def improved(table: Table) -> Table:
        for one, other in combinations(range(seats), 2):
            swapped = table.copy()
            swapped[one], swapped[other] = table[other], table[one]
            if repeats(swapped) < repeats(table):
                return improved(swapped)
        return table

    everyone: Table = [*people, *[None] * (seats - len(people))]
    return min(
        (improved(chance.sample(everyone, seats)) for _ in range(_TRIES_A_TABLE)), key=repeats
    )


def _meetings(people: Sequence[str], earlier: Iterable[Sequence[str]]) -> list[list[int]]:
    """Return a matrix of how often each pair of players has met."""
    number_of = {player: number for number, player in enumerate(people)}
    met = [[0] * len(people) for _ in people]
    for table in earlier:
        for one, other in permutations([number_of[p] for p in table if p in number_of], 2):
            met[one][other] += 1
    return met


def _search(
    met: list[list[int]], tables: list[int], shortness: Sequence[Fraction], chance: random.Random
) -> list[int]:
    """Improve each player's table. Each step gives one player with a repeat their best swap."""
    everyone, sizes = range(len(met)), Counter(tables)
    count = len(sizes)
    # Numbers compare much faster than fractions.
    levels = [shortness.index(each) for each in shortness]
    # How often each player has met those who are at each table.
    known = [[0] * count for _ in everyone]
    for own, row in zip(known, met, strict=True):
        for table, times in zip(tables, row, strict=True):
            own[table] += times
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
            if there != here and (sizes[there] == sizes[here] or levels[other] == levels[one])
        }
        if not costs:
            continue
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
