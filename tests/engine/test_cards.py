import pytest

from sevens.engine.cards import DECK, in_deck_order, parse_card, penalty
from tests.support.games import cards


@pytest.mark.parametrize(
    ("card", "spellings"),
    [
        ("10S", ["10s", "TS", "ts", "s10", "♠10", "10♤", " 10 S\n", "♠\ufe0f10"]),
        ("AH", ["ah", "1H", "♥A", "a♡"]),
        ("QD", ["dq", "Q♦", "♢q"]),
        ("2C", ["c2", "2♣", "♧2"]),
    ],
)
def test_a_card_is_read_as_people_type_it(card, spellings):
    assert {parse_card(typed) for typed in spellings} == {card}


def test_every_card_is_read_as_it_is_written():
    assert tuple(map(parse_card, DECK)) == DECK


@pytest.mark.parametrize(
    "typed", ["", "S", "10", "0S", "11S", "7X", "7SS", "7S8S", "7S\0", "\ud800"]
)
def test_anything_else_is_not_a_card(typed):
    assert parse_card(typed) is None


def test_deck_order_is_spades_hearts_diamonds_clubs_each_from_ace_to_king():
    assert in_deck_order(cards("AC 2D KH 10S AH 9S KS")) == cards("9S 10S KS AH KH 2D AC")


def test_an_ace_costs_one_a_number_its_value_and_a_court_card_ten():
    costs = [penalty([card]) for card in cards("AH 2S 6D 9C 10H JS QD KC")]
    assert costs == [1, 2, 6, 9, 10, 10, 10, 10]
    assert penalty(DECK) == 340
