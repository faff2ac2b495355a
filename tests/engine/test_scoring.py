import pytest

from sevens.engine.effects import DealEnded
from sevens.engine.scoring import score_game
from tests.support.games import position


def result(penalties, chips=(0, 0, 0, 0)):
    return DealEnded(1, (0, 1, 2, 3), ((),) * 4, penalties, chips, "")


def ending(moves, **settings):
    match = position("6S 2S", "6H", "8D KD", "8C", passes=0, **settings)
    for card in moves:
        event = match.move(card)
    return match, event


def test_the_last_seat_keeps_its_cards_and_ranks_between_those_out_and_those_forfeited():
    match, _ = ending([None, "6H", "8D", "8C"])
    (ended,) = match.game.results
    assert ended.order == (1, 3, 2, 0)
    assert ended.cards == (("2S", "6S"), (), ("KD",), ())
    assert ended.penalties == (8, 0, 10, 0)
    assert ended.chips == (-3, 3, -1, 1)


def test_the_earliest_forfeit_ranks_last():
    match, _ = ending([None, None, None])
    assert match.game.results[0].order == (3, 2, 1, 0)


def test_the_hosts_chips_follow_the_order_of_the_deal():
    match, _ = ending([None, "6H", "8D", "8C"], chips=(10, 0, -4, -6))
    assert match.game.results[0].chips == (-6, 10, -4, 0)


@pytest.mark.parametrize(("deals", "last"), [(1, "game_ended"), (2, "dealt")])
def test_the_move_that_ends_a_deal_also_deals_the_next_or_ends_the_game(deals, last):
    _, event = ending([None, "6H", "8D", "8C"], deals=deals)
    assert [effect.type for effect in event.effects] == ["went_out", "deal_ended", last]


def test_the_lowest_total_penalty_wins_whatever_the_chips():
    deals = [result((0, 5, 9, 1), (3, -1, -3, 1)), result((20, 5, 0, 30), (3, 1, -3, -1))]
    outcome = score_game(deals, resigned=())
    assert outcome.penalties == (20, 10, 9, 31)
    assert outcome.chips == (6, 0, -6, 0)
    assert outcome.places == (3, 2, 1, 4)


@pytest.mark.parametrize(
    ("penalties", "places"),
    [((4, 4, 9, 12), (1, 1, 3, 4)), ((9, 0, 9, 9), (2, 1, 2, 2)), ((5, 5, 5, 5), (1, 1, 1, 1))],
)
def test_equal_totals_share_a_place(penalties, places):
    assert score_game([result(penalties)], resigned=()).places == places


@pytest.mark.parametrize(
    ("resigned", "places"),
    [((0,), (4, 1, 2, 3)), ((0, 1), (4, 3, 1, 2)), ((1, 0, 3, 2), (3, 4, 1, 2))],
)
def test_resigned_seats_place_below_all_others_the_earliest_last(resigned, places):
    assert score_game([result((0, 0, 30, 40))], resigned).places == places
