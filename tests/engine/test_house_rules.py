"""What `sevens/2` adds. The illegal logs are in `tests/records`."""

import pytest

from sevens.engine.actions import Passed, Played, Resigned
from sevens.engine.cards import RANKS, SEVENS
from sevens.engine.errors import BadSetting
from sevens.engine.plan import Plan
from sevens.engine.rules import NAMED_SETS, Rules
from sevens.engine.timeouts import timeout_action
from tests.support.games import position, started


def spades(ranks):
    """Such as "A-2 6-K"."""
    spans = [[RANKS.index(rank) for rank in span.split("-")] for span in ranks.split()]
    return tuple(f"{rank}S" for span in spans for rank in RANKS[span[0] : span[-1] + 1])


TUNNEL_TABLE = [
    ("7-Q", "6 K", "6 K", "6 K"),
    ("7-K", "6", "A 6", "A"),
    ("A-2 6-K", "5", "3 5", "3"),
    ("A-8 K", "9", "9 Q", "Q"),
    ("7-8 K", "6 9", "6 9", "6 9"),
    ("A-5 7-K", "6", "6", "6"),
    ("A-6 8-Q", "7", "7", "7"),
]


@pytest.mark.parametrize(
    ("down", "tunnel", "playable"),
    [
        (down, tunnel, playable)
        for down, *cells in TUNNEL_TABLE
        for tunnel, playable in zip(("off", "two_way", "one_way"), cells, strict=True)
    ],
)
def test_the_tunnel_table(down, tunnel, playable):
    rules, table = Rules.chosen(tunnel=tunnel, sevens="held"), frozenset(spades(down))
    assert rules.playable(spades("A-K"), table) == spades(playable)
    assert tuple(card for card in spades("A-K") if rules.is_playable(card, table)) == spades(
        playable
    )


def test_held_sevens_start_with_the_diamond_and_the_seat_after_its_holder():
    match = started(sevens="held", seats=5)
    (dealt,) = match.events[-1].effects
    holder = dealt.sevens[2]
    assert dealt.sevens == (None, None, holder, None) and match.game.turn == (holder + 1) % 5
    assert match.view()["table"] == ("7D",)
    assert match.view()["open"] == ("7S", "7H", "6D", "8D", "7C")


def test_the_odd_cards_move_on_with_each_deal():
    rules = Rules.chosen(seats=5)
    assert [rules.hand_sizes(deal) for deal in (1, 2, 5)] == [
        (11, 11, 10, 10, 10),
        (10, 11, 11, 10, 10),
        (11, 10, 10, 10, 11),
    ]


def test_the_first_one_out_ends_the_deal_and_equal_hands_rank_in_turn_order():
    match = position(
        "2S", "8S", "5C", "2H", "AH AD", "KC", seats=6, ends="first", deals=1, passes=0
    )
    match.game = match.game._replace(deal=match.game.deal._replace(turn=5))
    match.move()
    match.game = match.game._replace(deal=match.game.deal._replace(turn=1))
    result = match.move("8S").effects[1]
    assert result.order == (1, 3, 4, 0, 2, 5)
    assert (result.penalties, result.chips) == ((2, 0, 5, 2, 2, 10), (-1, 5, -3, 3, 1, -5))


def test_a_forced_pass_uses_a_pass_and_then_forfeits():
    match = position("AS", "6H 5H", "AC", seats=3, must_play=True, passes=1, deals=1)
    assert match.move().action == Passed(0, "rules")
    match.move("6H"), match.move()
    assert [effect.type for effect in match.move().effects] == ["forfeited"]


def test_under_must_play_the_clock_plays_and_a_forced_pass_leaves_its_count_alone():
    match = position("8S 6H KC", "AS", "AH 6C 5C", seats=3, must_play=True, passes=None)
    assert match.time_out().action == Played(0, "8S", "clock")
    match.move(), match.move("6C")
    assert timeout_action(match.game, match.game.deadline) == Resigned(0, "clock")

    match = position("8S KC", "AS", "AH 6C 5C", seats=3, must_play=True, passes=None)
    match.time_out(), match.move(), match.move("6C")
    assert match.move().action == Passed(0, "rules")
    assert [(seat["timeouts"], seat["passes_left"]) for seat in match.view()["seats"]] == [
        (1, None),
        (0, None),
        (0, None),
    ]


def test_under_must_play_a_plan_never_passes():
    for hand in ("8S", "AS"):
        deal = position(hand, "AH", "AD", "AC", must_play=True).game.deal
        assert Plan(1, (), "pass").move(deal) is None


@pytest.mark.parametrize(
    ("settings", "ruleset"),
    [
        ({}, "sevens/1"),
        ({"seats": 4, "tunnel": "off", "passes": 0, "chips": (1, 0, 0, 0)}, "sevens/1"),
        ({"ruleset": "sevens/2"}, "sevens/2"),
        ({"seats": 3}, "sevens/2"),
        (NAMED_SETS["fan-tan"], "sevens/2"),
    ],
)
def test_a_game_is_standard_unless_it_cannot_be(settings, ruleset):
    assert Rules.chosen(**settings).ruleset == ruleset


def test_four_seats_under_house_rules_get_other_hands_from_the_same_secret():
    standard, house = (started(ruleset=name).game.deal for name in ("sevens/1", "sevens/2"))
    assert standard.table == house.table == set(SEVENS) and standard.hands != house.hands


def test_the_standard_ruleset_takes_no_house_rule():
    with pytest.raises(BadSetting, match="to change seats, ends"):
        Rules.chosen(ruleset="sevens/1", seats=5, ends="first")
