import random
from collections import Counter
from itertools import combinations

import pytest

from sevens.arena.pairing import even_tables
from sevens.arena.scores import interval

# Each gives one table's wins in four games, for a bot with this share.
TABLES = {
    "independent games": lambda chance, share: sum(chance.random() < share for _ in range(4)),
    "one hand always wins": lambda chance, share: int(4 * share + chance.random()),
    "the cards favour a bot": lambda chance, share: sum(
        2 * (chance.random() < share) for _ in range(2)
    ),
}


@pytest.mark.parametrize("kind", TABLES)
@pytest.mark.parametrize("tables", [1, 2, 5, 20, 100])
def test_the_interval_covers_the_true_share(kind, tables):
    chance = random.Random(0)
    for share in (0.02, 0.12, 0.25, 0.5, 0.9):
        runs = ([(TABLES[kind](chance, share), 4) for _ in range(tables)] for _ in range(500))
        covered = sum(low <= share <= high for low, high in map(interval, runs)) / 500
        # 500 runs of a true 95% fall below 92% about once in a thousand.
        assert covered >= 0.92, share


def test_no_wins_in_a_few_games_is_not_taken_for_certainty():
    low, high = interval([(0, 4)] * 5)
    assert low == 0 and 0.12 < high < 0.35


@pytest.mark.parametrize(
    ("bots", "seats", "least"), [(6, 4, 20), (7, 3, 10), (30, 4, 250), (5, 5, 3)]
)
def test_bots_play_equally_often_and_meet_evenly(bots, seats, least):
    tables = even_tables(bots, seats, least, seed=0)
    played = Counter(bot for table in tables for bot in set(table))
    assert least <= len(tables) < 2 * least
    assert list(played.values()) == [len(tables) * seats // bots] * bots
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    counts = [met[pair] for pair in combinations(range(bots), 2)]
    assert max(counts) - min(counts) <= (0 if bots < 7 else 3)
