import random

from sevens.bots.levels import QUICK_BOTS
from sevens.bots.sight import Sight
from tests.support.games import position


def choices(hand):
    view = position(hand, "2C", "3C", "4C").view(0)
    return [QUICK_BOTS["random"](Sight.of_view(view), random.Random(seed)) for seed in range(50)]


def test_random_plays_any_playable_card_and_never_passes_on_purpose():
    assert set(choices("6S 8H 8D KD")) == {"6S", "8H", "8D"}


def test_random_passes_when_nothing_is_playable():
    assert set(choices("AS KD")) == {None}


def test_random_takes_all_its_chance_from_the_given_generator():
    assert choices("6S 8H 8D") == choices("6S 8H 8D")
