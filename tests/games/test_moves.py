import pytest

from sevens.engine.codecs.sevens_1 import SEVENS_1
from sevens.engine.replay import replay, revealed_secrets
from tests.support.client import Table


@pytest.mark.parametrize("people", [4, 1])
def test_three_deals_are_played_to_a_winner_and_the_log_proves_it(api, people):
    table = Table(api, people)
    view = table.finish()
    assert [result["deal"] for result in view["results"]] == [1, 2, 3]
    assert min(view["seats"], key=lambda seat: seat["penalty"])["place"] == 1
    log = [SEVENS_1.read_event(raw) for raw in table.events()]
    assert replay(log, revealed_secrets(log)).hash == view["hash"]


def test_a_card_is_accepted_as_people_type_it(table):
    table.play_until(lambda view: table.view(view["turn"])["you"]["playable"])
    player, path, body = table.next_move()
    typed = f" {body['card'][-1].lower()}{body['card'][:-1]}"
    assert body["card"] in player.post(path, card=typed, version=body["version"]).ok["table"]


def test_a_repeated_pass_costs_one_pass_however_late_it_comes(table):
    player, view = table.on_turn()
    first = player.post(f"{table.path}/pass", version=5).ok
    assert first["seats"][view["turn"]]["passes_left"] == 2
    assert player.post(f"{table.path}/pass", version=5).ok == first
    table.play_until(lambda now: now["version"] > 30)
    late = player.post(f"{table.path}/pass", version=5).ok
    assert late["version"] == 31


def test_another_move_for_an_answered_version_is_stale(table):
    player, view = table.on_turn()
    table.pass_turn()
    others_pass = table.on_turn()[0].post(f"{table.path}/pass", version=5)
    own_card = player.post(f"{table.path}/play", card=view["you"]["hand"][0], version=5)
    for answer in (others_pass, own_card):
        assert (answer.problem, answer.json["version"]) == ((409, "stale_version"), 6)


def test_a_move_is_checked_in_the_order_of_the_contract(api, table):
    player, view = table.on_turn()
    other, stranger = table.players[view["turn"] - 1], api.new_player()
    play, nowhere = f"{table.path}/play", "/v1/games/nowhere/play"
    waiting = stranger.new_game()
    stranger.post(f"{waiting}/join")
    unplayable = next(card for card in view["you"]["hand"] if card not in view["open"])
    answers = [
        api.post(nowhere, card="joker"),
        stranger.post(nowhere, card="joker"),
        stranger.post(nowhere, card="7S", version=99),
        stranger.post(play, card="7S", version=99),
        stranger.post(f"{waiting}/play", card="7S", version=99),
        other.post(play, card="7S", version=99),
        other.post(play, card="7S", version=5),
        player.post(play, card="7S", version=5),
        player.post(play, card=unplayable, version=5),
    ]
    assert [answer.problem[1] for answer in answers] == [
        *("unauthorized", "invalid_request", "not_found", "not_seated", "game_not_playing"),
        *("stale_version", "not_your_turn", "card_not_in_hand", "card_not_playable"),
    ]
    assert table.view()["version"] == 5
