import pytest

from sevens.engine.cards import DECK, SEVENS
from sevens.engine.rules import Rules
from sevens.engine.table import draw
from tests.support.games import cards


@pytest.mark.parametrize("suit", "SHDC")
@pytest.mark.parametrize(
    ("down", "playable"),
    [
        ("7", "6 8"),
        ("7 8 9", "6 10"),
        ("5 6 7 8 9", "4 10"),
        ("5 6 7 8 J", "4 9"),
        ("5 6 7 8 9 J", "4 10"),
        ("5 6 7 8 9 10 J", "4 Q"),
        ("7 8 9 10 J Q K", "6"),
        ("A 2 3 4 5 6 7", "8"),
        ("A 2 3 4 5 6 7 8 9 10 J Q K", ""),
    ],
)
def test_a_card_is_playable_when_all_between_it_and_the_seven_are_down(down, playable, suit):
    rules = Rules()
    table = frozenset(SEVENS) | {rank + suit for rank in down.split()}
    expected = [rank + suit for rank in playable.split()]
    assert [card for card in rules.open_cards(table) if card.endswith(suit)] == expected
    assert rules.open_cards(table) == tuple(card for card in DECK if rules.is_playable(card, table))


def test_the_table_is_drawn_as_one_row_a_suit():
    rows = [row.replace(" ", "") for row in draw(SEVENS + cards("6S JS 8D")).splitlines()]
    assert rows == ["♠·····67···J··", "♥······7······", "♦······78·····", "♣······7······"]
