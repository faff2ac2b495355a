import re

import pytest
from playwright.sync_api import expect

from tests.support.client import Table

pytestmark = pytest.mark.slow


def test_a_newcomer_chooses_experts_and_gets_the_turn(visit):
    me = visit()
    me.page.get_by_label("level").select_option("expert")
    me.button("Play against bots").click()
    me.move()
    me.await_turn()
    assert [seat["bot"] for seat in me.view()["seats"]] == [None, "expert", "expert", "expert"]


def test_the_replay_charts_a_seat_marks_its_costliest_moves_and_shows_the_better_card(
    visit, api, screen
):
    table = Table(api, people=1, rules={"deals": 1})
    # Passing to the end forfeits a whole hand, which some card would have made smaller.
    while table.view()["status"] == "playing":
        table.pass_turn()
    items = table.players[0].get(f"{table.path}/review?deal=1").ok["items"]
    worst = max(
        (item for item in items if item["mistake"] and item["mistake"]["better"]),
        key=lambda item: item["mistake"]["loss"],
    )
    me = visit(f"game/{table.id}/replay/1", table.players[0], screen=screen)
    review = me.panel("Review")
    expect(review.get_by_label("Seat")).to_have_value("0")
    review.get_by_label("Seat").select_option(str(worst["seat"]))
    mistakes = sum(bool(item["mistake"]) for item in items if item["seat"] == worst["seat"])
    expect(review.locator("circle.mistake")).to_have_count(min(3, mistakes))
    me.check_page()
    review.get_by_role("button", name=f"Show move {worst['version'] - 5}", exact=True).click()
    better = me.page.locator(".fan .better")
    expect(better).to_have_attribute("data-card", worst["mistake"]["better"])
    said = me.page.locator("main").get_by_role("status")
    expect(said).to_contain_text(re.compile(r"Next comes .* was better, by \d"))


def test_a_mistake_of_the_bot_that_took_over_is_not_laid_on_the_player(visit, api):
    table = Table(api, people=1, rules={"deals": 1})
    assert table.players[0].post(f"{table.path}/resign").ok
    items = table.players[0].get(f"{table.path}/review?deal=1").ok["items"]
    move = next(item for item in items if item["seat"] == 0)
    move["mistake"] = {"better": None, "loss": 5}
    me = visit(None, table.players[0])
    me.page.route("**/review?*", lambda route: route.fulfill(json={"items": [move]}))
    me.go(f"game/{table.id}/replay/1")
    expect(me.panel("Review")).to_contain_text(re.compile(r"Move \d+: .*, by the bot"))


def test_a_review_that_is_refused_can_be_tried_again_and_a_visitor_is_told_why_not(visit, finished):
    path = f"game/{finished.id}/replay/1"
    expect(visit(path).panel("Review")).to_contain_text("Reviews are for players")
    me = visit(None, finished.players[0])
    me.fail("**/review?*", 429, "rate_limited")
    me.go(path)
    expect(me.text("cannot review more deals")).to_be_visible()
    me.page.unroute("**/review?*")
    me.button("Try again").click()
    expect(me.panel("Review").get_by_label("Seat")).to_be_visible()
    me.allow_failed_requests(429)
