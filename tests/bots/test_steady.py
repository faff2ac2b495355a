import random

import pytest

from sevens.bots.levels import QUICK_BOTS
from sevens.bots.sight import Sight
from sevens.bots.steady import steady
from tests.support.games import every_kind_of_rules, position, started


def choice(hand, table="", passes=3):
    view = position(hand, "2C", "3C", "4C", table=table, passes=passes).view(0)
    return steady(Sight.of_view(view), random.Random(0))


def test_steady_sheds_the_heavier_of_two_cards_that_open_as_much():
    assert choice("AS KH", table="2S 3S 4S 5S 6S 8H 9H 10H JH QH") == "KH"


@pytest.mark.parametrize(("far", "opener"), [("AS", "6S"), ("KH", "8H"), ("AD", "6D")])
def test_steady_opens_the_row_in_which_it_holds_a_far_card(far, opener):
    assert choice(f"6S 8H 6D {far}") == opener


def test_steady_opens_the_row_of_its_farthest_card_first():
    assert choice("8S 10S 6H AH") == "6H"


def test_steady_opens_a_row_that_waits_on_others_before_one_that_it_holds_whole():
    assert choice("8S 9S 10S JS QS KS 6H AH") == "6H"


@pytest.mark.parametrize("gate", ["6S", "8S"])
def test_steady_holds_a_six_or_eight_that_only_helps_others(gate):
    assert choice(f"{gate} AH KD", table="2H 3H 4H 5H 6H") == "AH"


@pytest.mark.parametrize("passes", [2, 3, 9])
def test_steady_passes_on_purpose_when_every_playable_card_only_helps_others(passes):
    assert choice("6S 8H KD", passes=passes) is None


@pytest.mark.parametrize("passes", [0, 1])
def test_steady_plays_rather_than_spend_its_last_pass_or_forfeit(passes):
    assert choice("6S KD", passes=passes) == "6S"


def test_steady_frees_the_fewest_cards_when_it_has_to_help():
    assert choice("8S 2H KD", table="3H 4H 5H 6H", passes=0) == "2H"


def test_steady_does_not_wait_when_its_whole_hand_is_playable():
    assert choice("6S 8H") == "8H"


def test_steady_does_not_hold_a_card_with_only_forfeited_cards_beyond_it():
    assert choice("8S KD", table="9S 10S JS QS KS") == "8S"


def test_steady_passes_when_nothing_is_playable():
    assert choice("AS KD", passes=0) is None


@pytest.mark.parametrize("seed", range(4))
def test_steady_plays_whole_games_and_forfeits_only_with_nothing_to_play(seed):
    match = started(seed, bots=range(4), passes=seed)
    while not match.game.is_over:
        card = QUICK_BOTS["steady"](Sight.on_turn(match.game.deal), random.Random(seed))
        if card is None and match.game.deal.pass_would_forfeit:
            assert not match.playable()
        match.move(card)


def test_steady_plays_a_seven_that_it_needs_before_one_that_frees_others():
    match = position("7S 7H AH", "2C", "3C", "4C", sevens="held", must_play=True)
    match.game = match.game._replace(deal=match.game.deal._replace(table=frozenset(["7D"])))
    assert steady(Sight.of_view(match.view(0)), random.Random(0)) == "7H"


def test_with_a_one_way_tunnel_steady_plays_a_card_before_it_is_shut_out():
    match = position("6S 8H", "2C", "3C", "4C", tunnel="one_way")
    table = match.game.deal.table | {"8S", "9S", "10S", "JS", "QS"}
    match.game = match.game._replace(deal=match.game.deal._replace(table=table))
    assert steady(Sight.of_view(match.view(0)), random.Random(0)) == "6S"


@pytest.mark.parametrize("level", QUICK_BOTS)
def test_a_bot_makes_only_legal_moves_under_every_combination(level):
    for seed, settings in enumerate(every_kind_of_rules()):
        match = started(seed, bots=range(settings["seats"]), deals=1, **settings)
        chance = random.Random(seed)
        while not match.game.is_over:
            card = QUICK_BOTS[level](Sight.on_turn(match.game.deal), chance)
            assert card in match.game.deal.legal_moves()
            match.move(card)
