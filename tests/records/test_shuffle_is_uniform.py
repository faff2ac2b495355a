from collections import Counter

import pytest

from sevens.engine.cards import DECK
from sevens.engine.hashing import sha
from tests.support.games import dealt_hands

DEALS = 3000
# The 0.1% and 99.9% points of chi-square with (52 - 1) * (4 - 1) degrees of freedom.
LOW, HIGH = 104.6, 212.8


def chi_square(deals):
    counts = Counter(
        (card, seat) for hands in deals for seat, hand in enumerate(hands) for card in hand
    )
    expected = DEALS / 4
    total = sum((counts[card, seat] - expected) ** 2 for card in DECK for seat in range(4))
    # Cards are dealt without replacement, which widens the plain statistic by 52/51.
    return total / expected * 51 / 52


@pytest.mark.parametrize(
    "deal",
    [
        lambda n: dealt_hands(sha(str(n)), ["", "", "", ""]),
        lambda n: dealt_hands(sha("fixed"), ["", "", str(n), ""]),
    ],
    ids=["secrets vary", "one seat's entropy varies"],
)
def test_each_card_is_equally_likely_in_each_seat(deal):
    assert LOW < chi_square(map(deal, range(DEALS))) < HIGH


def test_the_statistic_notices_one_deal_in_twenty_being_stacked():
    secrets = (sha(str(n) if n % 20 else "stacked") for n in range(DEALS))
    assert chi_square(dealt_hands(secret, [""] * 4) for secret in secrets) > HIGH
