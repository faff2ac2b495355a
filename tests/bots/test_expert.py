import json
import random
from types import SimpleNamespace

import orjson
import pytest

from app.games.scheduler.searches import Searches
from sevens.bots.expert import expert
from sevens.bots.review import review_deal, review_move, reviewed
from sevens.engine.actions import Passed, Played
from sevens.engine.cards import DECK
from sevens.engine.deal import with_seat
from sevens.engine.replay import revealed_secrets, states
from tests.support.games import every_kind_of_rules, position, public_log, started


def two_kings_left():
    table = " ".join(card for card in DECK if card not in ("KS", "KH"))
    return position("KS", "KH", "", "", table=table, passes=0)


def with_hidden_cards_dealt_again(match, seat, chance):
    deal = match.game.deal
    others = [each for each in match.game.rules.seat_numbers if each != seat]
    unseen = sorted(card for each in others for card in deal.hands[each])
    chance.shuffle(unseen)
    hands = deal.hands
    for each in others:
        hands = with_seat(hands, each, frozenset(unseen.pop() for _ in deal.hands[each]))
    assert hands != deal.hands
    return match.game._replace(deal=deal._replace(hands=hands))


def asked_by_a_server(game, match):
    """What a server that holds this game sends to its search."""
    searches = Searches(SimpleNamespace(events_after=lambda *_: match.events))
    asked = []
    searches.program = SimpleNamespace(ask=lambda request: asked.append(orjson.dumps(request)))
    searches._search(SimpleNamespace(game=game))
    return json.loads(asked[0])


def test_neither_expert_nor_the_review_changes_when_the_hidden_cards_do(monkeypatch):
    monkeypatch.setattr("app.games.scheduler.searches._is_late", lambda game: False)
    match, compared = started(4, deals=1, passes=9), 0
    for _ in range(16):
        seat, real, card = match.game.turn, match.game, next(iter(match.playable()), None)
        answers = []
        for game in (real, with_hidden_cards_dealt_again(match, seat, random.Random(0))):
            match.game = game
            event = match.move(card)
            review = list(reviewed([(match.events[-2], game), (event, match.game)], deal=1))
            match.game = game
            del match.events[-1], match.states[-1]
            request = asked_by_a_server(game, match)
            answers.append((request, expert(**request, seed=7), review))
        assert answers[0] == answers[1]
        compared += len(answers[0][2])
        match.game = real
        match.move(card)
    assert compared >= 10


@pytest.mark.parametrize(("seed", "settings"), list(enumerate(every_kind_of_rules()))[::2])
def test_expert_moves_legally_from_plain_json_under_house_rules(seed, settings):
    match = started(seed, deals=2, **settings)
    while not match.game.is_over:
        card = next(iter(match.playable()), None)
        if match.game.version % 9 == 0:
            given = json.loads(json.dumps([match.view(match.game.turn), public_log(match)]))
            card = expert(*given, seed=0)
            assert card in match.game.deal.legal_moves()
        match.move(card)


def test_expert_does_not_forfeit_a_card_that_takes_it_out():
    view = two_kings_left().view(0)
    assert {expert(view, [], seed) for seed in range(5)} == {"KS"}


def test_a_value_is_the_others_mean_penalty_less_the_seats_own():
    match = two_kings_left()
    move = review_move(match.view(0), [], Passed(0, "clock"))
    assert move["options"] == [
        {"card": None, "value": -6.67, "margin": 0},
        {"card": "KS", "value": 3.33, "margin": 0},
    ]
    assert (move["by"], move["mistake"]) == ("clock", {"better": "KS", "loss": 10})
    assert review_move(match.view(0), [], Played(0, "KS", "player"))["mistake"] is None


def test_a_review_has_each_move_with_an_alternative_and_calls_no_noise_a_mistake(monkeypatch):
    monkeypatch.setattr("sevens.bots.review._WORLDS", 32)  # So that the noise is several points.
    match = started(5, deals=2)
    while len(match.game.results) < 1 or match.game.version % 10:
        match.move(next(iter(match.playable()), None))
    items = review_deal(public_log(match), 1)
    assert [item["version"] for item in items] == [
        game.version + 1
        for game in match.states
        if game.deal and not game.results and len(game.deal.legal_moves()) > 1
    ]
    forgiven = 0
    for item in items:
        values = {option["card"]: option["value"] for option in item["options"]}
        gains = {card: round(value - values[item["card"]], 2) for card, value in values.items()}
        clear = [each["card"] for each in item["options"] if gains[each["card"]] > each["margin"]]
        if item["mistake"]:
            assert item["mistake"]["better"] in clear
            assert item["mistake"]["loss"] == gains[item["mistake"]["better"]]
        forgiven += max(gains.values()) >= 1 and not clear
    assert forgiven and any(item["mistake"] for item in items)
    public = states(match.events, revealed_secrets(match.events))
    assert list(reviewed(zip(match.events, public, strict=True), deal=2)) == []
