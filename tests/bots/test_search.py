import random

import numpy as np
import pytest

from sevens.bots.levels import any_playable
from sevens.bots.search.deals import set_of
from sevens.bots.search.outcomes import outcomes
from sevens.bots.search.playouts import play_out
from sevens.bots.search.positions import MOST_LOTS, NUMBER_OF, digits_of, random_choices
from sevens.bots.search.turns import deals_in
from sevens.bots.search.worlds import Worlds, sample_worlds
from sevens.bots.sight import Sight
from sevens.bots.steady import steady
from sevens.engine.cards import DECK, penalty
from sevens.engine.rules import NAMED_SETS
from tests.support.games import every_kind_of_rules, public_log, started


def play(match, bot=steady, moves=1000, deals=1):
    chance = random.Random(0)
    for _ in range(moves):
        if len(match.game.results) < deals:
            match.move(bot(Sight.on_turn(match.game.deal), chance))
    return match


def true_world(deal):
    hands = np.array([[set_of(hand)] for hand in deal.hands])
    return Worlds(hands, np.zeros(hands.shape, bool))


def worlds_of(match, count=200):
    deals = list(deals_in(public_log(match)))
    return sample_worlds(match.view(match.game.turn), deals, count, np.random.RandomState(0))


def holds(worlds, seat, card):
    return worlds.hands[seat] & set_of([card]) != 0


@pytest.mark.parametrize(("seed", "settings"), list(enumerate(every_kind_of_rules())))
def test_a_play_out_ends_as_the_engine_does_with_steady_in_every_seat(seed, settings):
    for moves_before in (0, 12, 24):
        match = play(started(seed, deals=1, **settings), any_playable, moves_before)
        if match.game.is_over:
            continue
        deal, view = match.game.deal, match.view(match.game.turn)
        moves = deal.legal_moves()
        found = play_out(view, true_world(deal), moves, np.random.RandomState(0))
        for number, move in enumerate(moves):
            real = play(started(seed, deals=1, **settings), any_playable, moves_before)
            real.move(move)
            expected = list(play(real).game.results[0].penalties)
            for earlier in deal.forfeits:
                expected[earlier.seat] = 0
            assert found[:, number, 0].tolist() == expected


@pytest.mark.parametrize("tunnel", ["off", "two_way", "one_way"])
def test_a_careless_seat_plays_each_playable_card_about_equally_often(tunnel):
    match = started(3, tunnel=tunnel, passes=9)
    while not match.game.results:
        rules, hand, table, _ = Sight.on_turn(match.game.deal)
        positions = np.repeat(digits_of(hand) + 2 * digits_of(table), 2000, axis=1)
        lots = np.random.RandomState(0).randint(1, MOST_LOTS, (2, 4, 2000), np.int32)
        cards, times = np.unique(random_choices(rules, positions, lots), return_counts=True)
        assert cards.tolist() == [NUMBER_OF[card] for card in match.playable() or [None]]
        assert times.min() > 0.75 * times.mean()
        play(match, any_playable, moves=1)


@pytest.mark.parametrize("name", NAMED_SETS)
def test_every_world_deals_just_the_unseen_cards_in_the_right_numbers(name):
    match = play(started(1, seats=5, **NAMED_SETS[name]), moves=17)
    deal, worlds = match.game.deal, worlds_of(match)
    held = np.array([[holds(worlds, seat, card) for card in DECK] for seat in range(5)])
    assert (deal.hand_sizes == held.sum(axis=1).T).all()
    assert ([card not in deal.table for card in DECK] == held.sum(axis=0).T).all()
    assert ([card in deal.hands[deal.turn] for card in DECK] == held[deal.turn].T).all()


def test_worlds_put_cards_where_they_really_are_more_often_than_chance_would():
    guessed, by_chance = [], []
    for seed in range(10):
        match = play(started(seed), moves=24)
        deal, worlds = match.game.deal, worlds_of(match)
        others = [seat for seat in deal.active_seats if seat != deal.turn]
        for seat in others:
            for card in deal.hands[seat]:
                guessed.append(holds(worlds, seat, card).mean())
                by_chance.append(deal.hand_sizes[seat] / sum(deal.hand_sizes[s] for s in others))
    assert np.mean(guessed) > 1.05 * np.mean(by_chance)


@pytest.mark.parametrize(("bot", "is_careless"), [(steady, 0), (any_playable, 1)])
def test_ended_deals_show_how_each_seat_plays(bot, is_careless):
    match = play(started(2), bot, deals=2)
    others = [seat for seat in range(4) if seat != match.game.turn]
    assert worlds_of(match).is_careless[others].mean() == pytest.approx(is_careless, abs=0.05)


def test_a_hand_that_was_forfeited_earlier_counts_in_every_outcome():
    match = started(0, passes=0)
    match.move()
    (forfeit,) = match.game.deal.forfeits
    found = outcomes(match.view(match.game.turn), public_log(match), worlds=8, seed=0)
    assert (found.penalties[forfeit.seat] == penalty(forfeit.cards)).all()
