import json
import random
from itertools import islice

from hypothesis import given, settings
from hypothesis import strategies as st

from sevens.engine.actions import move_of
from sevens.engine.cards import DECK, RANKS, in_deck_order
from sevens.engine.decide import decide
from sevens.engine.errors import IllegalEvent
from sevens.engine.hidden import Hidden
from sevens.engine.replay import replay, states
from sevens.engine.view import view
from tests.support.games import random_game

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=90)
seeds = st.integers(0, 2**32)
deals, passes = st.integers(1, 3), st.integers(0, 9)
house = {
    "deals": deals,
    "seats": st.integers(3, 10),
    "sevens": st.sampled_from(["laid", "held"]),
    "tunnel": st.sampled_from(["off", "two_way", "one_way"]),
    "ends": st.sampled_from(["last", "first"]),
}
matches = st.one_of(
    st.builds(random_game, seeds, deals=deals, passes=passes),
    st.builds(random_game, seeds, passes=passes, **house),
    st.builds(random_game, seeds, passes=st.none() | passes, must_play=st.just(True), **house),
)


@seeded
@given(matches)
def test_each_of_the_52_cards_is_in_one_hand_or_on_the_table(match):
    for deal in (game.deal for game in match.states if game.deal):
        held = [card for hand in deal.hands for card in hand]
        assert in_deck_order([*held, *deal.table]) == DECK
        assert deal.hand_sizes == tuple(map(len, deal.hands))


@seeded
@given(matches)
def test_every_game_ends_after_its_deals_with_a_winner(match):
    game, seats = match.game, list(match.game.rules.seat_numbers)
    assert game.status == "finished"
    assert [sorted(result.order) for result in game.results] == [seats] * game.rules.deals
    assert 1 in game.outcome.places


@seeded
@given(matches, seeds)
def test_replay_equals_live_state_from_the_start_or_from_any_version(match, seed):
    codec = match.game.codec
    events = [codec.read_event(json.loads(json.dumps(codec.write_event(e)))) for e in match.events]
    assert list(states(events, match.secrets)) == match.states
    cut = seed % len(events)
    assert replay(events[cut + 1 :], match.secrets, match.states[cut]) == match.game


@seeded
@given(matches)
def test_a_card_is_playable_just_when_the_manual_says_so(match):
    for deal in [game.deal for game in match.states if game.deal][::4]:
        expected = tuple(
            card for card in DECK if by_the_manual(deal.rules.tunnel, card, deal.table)
        )
        assert deal.rules.open_cards(deal.table) == expected


def by_the_manual(tunnel, card, table):
    def are_down(first, last):
        return all(rank + card[-1] in table for rank in RANKS[first - 1 : last])

    rank = RANKS.index(card[:-1]) + 1
    if card in table or rank == 7:
        return card not in table
    from_seven = are_down(7, rank - 1) if rank > 7 else are_down(rank + 1, 7)
    if tunnel == "off" or not (are_down(1, 7) if rank > 7 else are_down(7, 13)):
        return from_seven
    from_end = are_down(rank + 1, 13) if rank > 7 else are_down(1, rank - 1)
    return from_end or (from_seven and tunnel == "two_way")


@seeded
@given(matches, seeds, st.none() | st.integers(0, 9))
def test_cards_hidden_from_a_reader_change_neither_its_view_nor_its_errors(match, seed, reader):
    chance, reader = random.Random(seed), reader and reader % match.game.rules.seats
    playing = [game for game in match.states if game.status == "playing"]
    on_turn = [game for game in playing if game.turn == reader]
    for game in [playing[0], chance.choice(playing), *on_turn[::5]]:
        twin = with_other_hands_redealt(game, reader, chance)
        assert view(twin, reader, {}, False) == view(game, reader, {}, False)
        if reader is not None:
            assert errors(twin, reader, match.secrets) == errors(game, reader, match.secrets)


def with_other_hands_redealt(game, reader, chance):
    hands = game.deal.hands
    pool = sorted(card for seat, hand in enumerate(hands) if seat != reader for card in hand)
    chance.shuffle(pool)
    deck = iter(pool)
    redealt = tuple(
        hand if seat == reader else frozenset(islice(deck, len(hand)))
        for seat, hand in enumerate(hands)
    )
    return game._replace(deal=game.deal._replace(hands=redealt))


def errors(game, seat, secrets):
    """The refusal of each move that the seat could try."""
    by = "bot" if game.is_played_by_bot(seat) else "player"
    refusals = {}
    for card in (*DECK, None):
        try:
            decide(game, move_of(seat, card, by), game.at, Hidden(secrets))
        except IllegalEvent as error:
            refusals[card] = repr(error)
    return refusals
