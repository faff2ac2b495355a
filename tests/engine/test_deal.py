import pytest

from sevens.engine.actions import Passed, Played
from sevens.engine.cards import SEVENS
from sevens.engine.effects import Forfeited, WentOut
from sevens.engine.errors import CardNotInHand, CardNotPlayable, IllegalEvent, NotYourTurn
from tests.support.games import cards, dealt_hands, position, started


def test_every_deal_starts_with_the_sevens_down_fresh_passes_and_the_holder_of_7d_on_turn():
    match = started(deals=9).finish()
    firsts = {game.deal.number: game.deal for game in reversed(match.states) if game.deal}
    assert len(firsts) == 9
    for number, deal in firsts.items():
        dealt = dealt_hands(match.secrets[number], [""] * 4)
        assert deal.table == set(SEVENS)
        assert deal.hands == tuple(hand - set(SEVENS) for hand in dealt)
        assert deal.passes_left == (3, 3, 3, 3)
        assert "7D" in dealt[deal.turn]


def test_a_seat_may_pass_with_a_playable_card_in_hand():
    match = position("6S", "2H", "3H", "4H")
    assert match.move().effects == ()
    assert (match.game.turn, match.game.deal.passes_left) == (1, (2, 3, 3, 3))


def test_the_fourth_pass_forfeits_the_whole_hand_even_if_it_could_play():
    match = position("KH 6S", "2H", "3H", "4H")
    assert [match.move().effects for _ in range(12)] == [()] * 12
    assert match.move().effects == (Forfeited(0, cards("6S KH")),)
    assert match.game.deal.table == {*SEVENS, "6S", "KH"}
    assert match.view()["seats"][0]["state"] == "forfeited"


def test_forfeited_jack_opens_nothing_until_the_ten_is_played():
    match = position("JS", "QS 6H", "10S 2H", "6D 2D", table="8S 9S", passes=0)
    match.move()
    with pytest.raises(CardNotPlayable):
        match.move("QS")
    for card in cards("6H 10S 6D"):
        match.move(card)
    assert match.playable() == ("QS",)


def test_a_seat_that_plays_its_last_card_is_out():
    match = position("6S", "2H", "3H", "4H")
    assert match.move("6S").effects == (WentOut(0),)
    assert match.view()["seats"][0]["state"] == "out"


def test_turns_skip_seats_that_are_out_or_have_forfeited():
    match = position("6S", "KH", "6H 2H", "6D 2D", passes=0)
    for card in ("6S", None, "6H", "6D"):
        match.move(card)
    assert match.game.turn == 2


@pytest.mark.parametrize(
    ("move", "error"),
    [
        (Passed(1, "player"), NotYourTurn),
        (Played(1, "KC", "player"), NotYourTurn),
        (Played(0, "6H", "player"), CardNotInHand),
        (Played(0, "3H", "player"), CardNotInHand),
        (Played(0, "7S", "player"), CardNotInHand),
        (Played(0, "KS", "player"), CardNotPlayable),
        (Played(0, "6s", "player"), IllegalEvent),
        (Passed(4, "player"), IllegalEvent),
        (Passed(-1, "player"), IllegalEvent),
    ],
)
def test_a_move_is_checked_for_turn_then_hand_then_table(move, error):
    with pytest.raises(IllegalEvent) as raised:
        position("6S KS", "6H", "3H", "4H").do(move)
    assert raised.type is error


def test_a_plan_may_pass_but_never_makes_the_pass_that_forfeits():
    match = started(passes=1)
    for _ in range(4):
        match.move(by="plan")
    with pytest.raises(IllegalEvent, match="plan made the pass that forfeits"):
        match.move(by="plan")
