"""Who sits at which table."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, permutations
from math import comb, gcd

Table = tuple[int, ...]
"""The bots' numbers, in the order of their seats."""


def even_tables(bots: int, seats: int, least: int, seed: int) -> list[Table]:
    """Return at least `least` tables, at which all bots sit equally often, in random orders.

    If there are enough tables for every combination of bots, all pairs also meet equally often.
    """
    chance = random.Random(f"{seed}/tables")
    if (every := comb(bots, seats)) <= least:
        chosen = list(combinations(range(bots), seats)) * -(-least // every)
    else:
        unit = bots // gcd(bots, seats)
        chosen = list(_least_met(bots, seats, unit * -(-least // unit), chance))
    return [tuple(chance.sample(table, seats)) for table in chosen]


def _least_met(bots: int, seats: int, count: int, chance: random.Random) -> Iterator[Table]:
    """Give each seat to a bot that has played least, and has met those at the table least."""
    played, met = Counter[int](), Counter[tuple[int, int]]()
    for _ in range(count):
        table: list[int] = []
        waiting = chance.sample(range(bots), bots)
        while len(table) < seats:
            ranks = [(played[bot], sum(met[bot, other] for other in table)) for bot in waiting]
            table.append(waiting.pop(ranks.index(min(ranks))))
        played.update(table)
        met.update(permutations(table, 2))
        yield tuple(table)
