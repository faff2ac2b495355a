import pytest

from app.games.repository import GameRepository
from sevens.engine.cards import DECK
from tests.support import sql
from tests.support.client import Table

EMPTY = {"deal": 1, "cards": [], "otherwise": "wait", "fallback": None, "every_deal": False}


def after_the_seat_on_turn(table):
    return table.players[(table.view()["turn"] + 1) % 4]


def test_a_plan_is_visible_to_its_owner_only(api, table):
    owner, other, plan = after_the_seat_on_turn(table), table.on_turn()[0], f"{table.path}/plan"
    before = other.get(table.path)
    written = EMPTY | {"cards": ["KH", "10S"]}
    assert owner.put(plan, deal=1, cards=["kh", "♠10", "KH"]).ok == owner.get(plan).ok == written
    assert other.get(plan).ok == EMPTY
    assert other.get(table.path, {"If-None-Match": before.headers["ETag"]}).status == 304
    assert api.new_player().get(plan).problem == (403, "not_seated")
    assert owner.delete(plan).ok == owner.delete(plan).ok == owner.get(plan).ok == EMPTY


def test_a_plan_set_on_turn_plays_its_first_playable_card_at_once(table):
    table.play_until(lambda view: len(table.view(view["turn"])["you"]["playable"]) > 1)
    player, view = table.on_turn()
    player.put(f"{table.path}/plan", deal=view["deal"], cards=DECK[::-1])
    (event,) = table.events()[view["version"] :]
    assert (event["card"], event["by"]) == (view["you"]["playable"][-1], "plan")


def test_a_plan_never_makes_the_pass_that_forfeits(table):
    for player in table.players:
        player.put(f"{table.path}/plan", deal=1, otherwise="pass")
    seats = table.view()["seats"]
    assert [(seat["passes_left"], seat["state"]) for seat in seats] == [(0, "playing")] * 4


def test_a_plan_ends_with_its_deal(database, api):
    table = Table(api, people=1, rules={"passes": 9})
    player, plan = table.players[0], f"{table.path}/plan"
    assert player.put(plan, deal=2).problem == (409, "wrong_deal")
    player.put(plan, deal=1, cards=DECK, otherwise="pass")
    view = table.play_until(lambda view: view["deal"] == 2)
    assert (view["turn"], player.get(plan).ok) == (0, EMPTY | {"deal": 2})
    assert sql.contents(database)["plans"] == []


def test_a_plan_set_while_the_move_before_is_being_decided_is_not_missed(
    make_app, table, monkeypatch
):
    planner, append = after_the_seat_on_turn(table).at(make_app()), GameRepository.save

    def append_after_the_plan(writer, change):
        monkeypatch.setattr(GameRepository, "save", append)
        planner.put(f"{table.path}/plan", deal=1, otherwise="pass")
        return append(writer, change)

    monkeypatch.setattr(GameRepository, "save", append_after_the_plan)
    table.pass_turn()
    assert [event["by"] for event in table.events()[5:]] == ["player", "plan"]


def test_a_resigned_player_can_neither_plan_nor_move(table):
    player, _ = table.on_turn()
    resigned = player.post(f"{table.path}/resign").ok
    assert [event["by"] for event in table.events()[5:]] == ["player", "bot"]
    assert player.post(f"{table.path}/resign").ok == resigned
    assert player.put(f"{table.path}/plan", deal=1).problem == (409, "resigned")
    assert player.post(f"{table.path}/pass", version=7).problem == (409, "resigned")


def test_a_plan_is_in_its_owners_view_and_changes_nobody_elses_etag(table):
    def tags():
        return [player.get(table.path).headers["ETag"] for player in table.players]

    planner, before = after_the_seat_on_turn(table), tags()
    plan = planner.put(f"{table.path}/plan", deal=1, cards=["KS"]).ok
    owns = [player is planner for player in table.players]
    assert [table.view(seat)["you"]["plan"] for seat in range(4)] == [
        plan if is_owner else None for is_owner in owns
    ]
    assert [old != new for old, new in zip(before, tags(), strict=True)] == owns


def own_moves(table):
    return [e for e in table.events() if e.get("seat") == 0 and e["type"] in ("played", "passed")]


@pytest.mark.parametrize("fallback", ["pass_if_stuck", "bot"])
def test_a_fallback_for_every_deal_leaves_only_the_moves_that_it_may_not_make(api, fallback):
    table = Table(api, people=1, rules={"deals": 9, "passes": 1})
    (player,), path = table.players, f"{table.path}/plan"
    assert player.put(path, deal=1, cards=["KS"], fallback=fallback, every_deal=True).ok
    while (view := table.view(0))["status"] == "playing":
        must_forfeit = not view["you"]["playable"] and not view["seats"][0]["passes_left"]
        assert must_forfeit or (fallback == "pass_if_stuck" and view["you"]["playable"])
        cards = ["KS"] if view["deal"] == 1 else []
        assert player.get(path).ok == view["you"]["plan"]
        assert (view["you"]["plan"]["cards"], view["you"]["plan"]["deal"]) == (cards, view["deal"])
        table.move()
    planned = [event for event in own_moves(table) if event["by"] == "plan"]
    assert len(planned) > 3
    assert not any(effect["type"] == "forfeited" for e in planned for effect in e["effects"])


def test_without_every_deal_a_fallback_ends_with_its_deal(api):
    table = Table(api, people=1, rules={"passes": 9})
    table.players[0].put(f"{table.path}/plan", deal=1, fallback="bot")
    table.play_until(lambda view: view["deal"] == 2)
    assert table.view(0)["you"]["plan"] is None and table.view()["turn"] == 0
