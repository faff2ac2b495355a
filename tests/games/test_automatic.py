import gevent
import pytest
from gevent.event import Event

from app.admin.audit import audit_games
from sevens.bots.levels import QUICK_BOTS
from sevens.engine.cards import DECK
from tests.support.client import Table


def anothers_card(sight, chance):
    return next(card for card in DECK if card not in {*sight.hand, *sight.table})


def raises(sight, chance):
    raise ValueError(sight.hand)


@pytest.mark.parametrize("broken", [anothers_card, raises, lambda sight, chance: "Joker"])
def test_a_broken_bot_is_logged_and_the_game_goes_on(api, database, monkeypatch, caplog, broken):
    monkeypatch.setitem(QUICK_BOTS, "random", broken)
    table = Table(api, people=1, rules={"deals": 1})
    assert table.finish()["status"] == "finished"
    assert list(audit_games(database)) == [None]
    errors = [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]
    assert errors and all("random bot" in error and table.id in error for error in errors)
    assert [card for card in DECK if card in caplog.text] == []


def test_experts_finish_a_game_at_once_when_no_person_is_left(api):
    player = api.new_player()
    game = player.new_game(bots=["expert"] * 9, rules={"seats": 10})
    assert player.post(f"{game}/join").ok["status"] == "playing"
    assert player.post(f"{game}/resign").ok["status"] == "finished"


def test_a_player_with_many_games_waits_behind_their_own_searches_only(
    clock, service, api, monkeypatch
):
    searched, all_are_waiting = [], Event()

    def search(request):
        searched.append(request["view"]["host"])
        all_are_waiting.wait()
        gevent.sleep(0.001)
        return next(iter(request["view"]["you"]["playable"]), None)

    monkeypatch.setattr(service.searches.program, "ask", search)
    greedy, modest = api.new_player(), api.new_player()
    for player in [greedy] * 12 + [modest]:
        game = player.new_game(bots=["expert"] * 3, rules={"deals": 1, "passes": 9})
        view = player.post(f"{game}/join").ok
        while view["turn"] == 0:
            view = player.post(f"{game}/pass", version=view["version"]).ok
    gevent.sleep(0)
    all_are_waiting.set()
    gevent.wait(timeout=30)
    assert searched.count(greedy.id) >= 12 and modest.id in searched[:2]
