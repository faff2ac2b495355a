import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from sevens import Game, rl
from sevens.engine.cards import DECK
from sevens.engine.rules import NAMED_SETS, Rules
from sevens.records.verifying import verify
from sevens.rl.observations import rewards
from tests.support.games import every_kind_of_rules

EVERY_KIND = list(enumerate(every_kind_of_rules()))


def any_legal(mask, chance):
    """It seldom passes by choice, so that deals end in every way."""
    cards = np.flatnonzero(mask[:52]).tolist()
    return chance.choice(cards) if cards and (not mask[52] or chance.random() < 0.9) else 52


def assert_shows(game, observation, mask, seat):
    view = game.view(seat)
    assert observation.tolist() == rl.encode(view, game.events()).tolist()
    assert mask.tolist() == rl.action_mask(view).tolist()
    assert [rl.ACTIONS[n] for n in np.flatnonzero(mask)] == game.legal_moves * (seat == game.turn)


@pytest.mark.parametrize(
    "settings", [{}, {"seats": 6, "bots": ["steady"], **NAMED_SETS["fan-tan"]}]
)
def test_pettingzoos_own_tests_pass(settings):
    api_test(rl.env(**settings), num_cycles=300)
    seed_test(lambda: rl.env(**settings), num_cycles=100)


@pytest.mark.parametrize(("seed", "settings"), EVERY_KIND)
def test_the_environment_follows_the_engine(seed, settings):
    env, chance = rl.env(deals=2, **settings), random.Random(seed)
    env.reset(seed=seed)
    game, earned = Game(env._match._seed, deals=2, **settings), {}
    for agent in env.agent_iter():
        seen, earned[agent], is_over, _, _ = env.last()
        assert env.observation_space(agent).contains(seen) and is_over == game.is_over
        for seat in (int(agent[-1]), chance.randrange(settings["seats"])):
            assert_shows(game, *env.observe(f"player_{seat}").values(), seat)
        action = None if is_over else any_legal(seen["action_mask"], chance)
        env.step(action)
        if not is_over:
            game.push(rl.ACTIONS[action])
    assert [earned[agent] for agent in env.possible_agents] == rewards(game.penalties).tolist()
    assert verify(env.unwrapped.record()).result == "verified"


@pytest.mark.parametrize(("seed", "settings"), EVERY_KIND)
def test_the_batch_follows_the_engine_into_its_next_game(seed, settings, monkeypatch):
    """The engine is given the cards of the middle game of three."""
    batch, chance = rl.BatchEnv(3, seed, deals=2, **settings), random.Random(seed)

    real_hands = Rules.hands

    def dealt(rules, deck, deal):
        if deck is DECK:
            return real_hands(rules, deck, deal)
        hands = batch._deals.dealt[:, 1].tolist()
        return tuple(frozenset(c for n, c in enumerate(DECK) if hand >> n & 1) for hand in hands)

    monkeypatch.setattr(Rules, "hands", dealt)
    observations, masks, seats = batch.reset()
    for _ in range(2):
        game = Game(deals=2, **settings)
        while not game.is_over:
            assert seats[1] == game.turn
            assert_shows(game, observations[1], masks[1], game.turn)
            actions = [any_legal(mask, chance) for mask in masks]
            observations, masks, seats, earned, done = batch.step(actions)
            game.push(rl.ACTIONS[actions[1]])
            assert done[1] == game.is_over
            assert earned[1].tolist() == (rewards(game.penalties) * done[1]).tolist()


@pytest.mark.parametrize(("seed", "settings"), EVERY_KIND)
def test_deals_that_differ_only_in_hidden_cards_give_one_observation(seed, settings):
    env, batch, chance = rl.env(**settings), rl.BatchEnv(1, seed, **settings), random.Random(seed)
    env.reset(seed=seed)
    _, masks, _ = batch.reset()
    for _ in range(8):
        env.step(any_legal(env.last()[0]["action_mask"], chance))
        _, masks, _, _, _ = batch.step([any_legal(masks[0], chance)])

    def redealt(hands, own):
        hidden = [card for seat, hand in enumerate(hands) if seat != own for card in sorted(hand)]
        chance.shuffle(hidden)
        return [h if s == own else {hidden.pop() for _ in h} for s, h in enumerate(hands)]

    before, deal = env.last()[0], env._match.deal
    env._match.deal = deal._replace(hands=redealt(deal.hands, deal.turn))
    assert all((before[part] == env.last()[0][part]).all() for part in before)

    before, deals = batch._observe(), batch._deals
    hands = [{1 << n for n in range(52) if hand >> n & 1} for hand in deals.hand(slice(None), 0)]
    deals.dealt[:, 0] = deals.dealt[:, 0] & deals.table | list(map(sum, redealt(hands, before[2])))
    batch._play_until_asked()
    assert all((one == other).all() for one, other in zip(before, batch._observe(), strict=True))


def test_an_observation_says_who_passed_on_what():
    game = Game(1)
    passer, open_then = game.turn, game.view()["open"]
    game.push(None)
    seen = rl.encode(game.view(), game.events())
    hand, _, *by_seat = ([DECK[n] for n in np.flatnonzero(p)] for p in seen[:520].reshape(10, 52))
    assert hand == game.hands[(passer + 1) % 4] and by_seat[4:] == [[], [], [], open_then]
    assert seen[524:].tolist() == [3, 3, 3, 2, 0, 0, 0, 0, 2]


def test_rewards_add_up_to_nothing_and_ties_share():
    assert rewards([0, 5, 5, 9, 20]).tolist() == [1, 0.25, 0.25, -0.5, -1]


def test_the_batchs_bots_play_at_their_levels_and_a_seed_repeats():
    def mean_rewards():
        batch, total = rl.BatchEnv(200, 0, bots=["steady", "random"], seats=3, deals=1), 0
        _, masks, seats = batch.reset()
        for _ in range(60):
            _, masks, seats, earned, _ = batch.step(masks.argmax(axis=1))
            total += earned.sum(axis=0)
            assert not seats.any()
        return total.tolist()

    _, steady, careless = first = mean_rewards()
    assert steady > careless + 100 and mean_rewards() == first


def test_bots_never_end_a_game_before_an_agent_is_asked():
    env = rl.env(bots=["random"] * 9, seats=10, deals=1, **NAMED_SETS["fan-tan"])
    for seed in range(200):
        env.reset(seed=seed)
        assert env.last()[0]["action_mask"].any()


def test_mistakes_get_an_error_and_change_nothing():
    batch, env = rl.BatchEnv(2, 0), rl.env(bots=["expert"], deals=1)
    with pytest.raises(RuntimeError, match="reset"):
        batch.step([52, 52])
    before = batch.reset()[0]
    for actions in ([52, 6], [52, 53], [-1, 52], [52], [52.0, 52.0]):
        with pytest.raises(ValueError, match=r"game \d|2 integers"):
            batch.step(actions)
    assert (batch._observe()[0] == before).all()
    for action in (6, 53, -1, None):
        with pytest.raises(ValueError, match="does not allow"):
            env.step(action)
    for wrong in ({"bots": ["expert"]}, {"bots": ["random"] * 4}, {"seats": 2}, {"deal": 1}):
        with pytest.raises(ValueError, match=r"bots|rules"):
            rl.BatchEnv(1, **wrong)
