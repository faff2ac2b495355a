import re

import pytest
from playwright.sync_api import expect

from sevens.engine.cards import penalty
from tests.support.client import Table
from tests.support.server import eventually

pytestmark = pytest.mark.slow


def table_where(api, holds, **rules):
    """A game in which the hand on turn meets a condition."""
    table = Table(api, rules=rules)
    view = table.play_until(lambda view: view["deal"] > 1 or holds(table.on_turn()[1]))
    return table if view["deal"] == 1 else table_where(api, holds, **rules)


def test_a_card_that_does_not_fit_says_why_and_pass_is_not_the_main_action(visit, api, screen):
    def has_both(view):
        return 0 < len(view["you"]["playable"]) < len(view["you"]["hand"])

    table = table_where(api, has_both, passes=9)
    player, view = table.on_turn()
    card = next(card for card in view["you"]["hand"] if card not in view["open"])
    me = visit(f"game/{table.id}", player, screen=screen)
    me.await_turn()
    expect(me.button("Pass")).not_to_have_class(re.compile("primary"))
    me.settle()
    me.page.locator(f".hand [data-card='{card}']").tap(force=True)
    next_in_suit = "|".join(each[:-1] for each in view["open"] if each[-1] == card[-1])
    said = me.text(re.compile(f"^{card[:-1]}.+ does not fit: ({next_in_suit}).+ must come first"))
    expect(said).to_be_in_viewport()


def test_when_nothing_fits_it_is_said_and_pass_is_the_main_action(visit, api):
    table = table_where(api, lambda view: not view["you"]["playable"], passes=9)
    me = visit(f"game/{table.id}", table.on_turn()[0])
    expect(me.text("None of your cards fits")).to_be_visible()
    expect(me.button("Pass")).to_have_class(re.compile("primary"))


def test_the_marks_are_explained_once(visit, api):
    table = Table(api)
    me = visit(f"game/{table.id}", table.on_turn()[0])
    legend = me.panel("Reading the table")
    expect(legend).to_contain_text(re.compile("raised.*dashed.*hatched"))
    me.button("Got it").click()
    me.page.reload()
    me.await_turn()
    expect(legend).to_be_hidden()


def test_a_forfeit_is_explained_first_is_quiet_while_a_card_fits_and_then_shows_its_cost(
    visit, api
):
    def fits_on_the_next_turn_too(view):
        return view["you"]["playable"] and view["seats"][view["turn"]]["passes_left"]

    table = table_where(api, fits_on_the_next_turn_too, passes=1)
    player, view = table.on_turn()
    me, cost = visit(f"game/{table.id}", player), penalty(view["you"]["hand"])
    expect(me.text("One pass is left. The one after it forfeits")).to_be_in_viewport()
    me.button("Pass (1 left)").click()
    eventually(lambda: table.view()["turn"] != view["turn"])
    table.play_until(lambda now: now["turn"] == view["turn"])
    expect(me.text(f"Your next pass forfeits your hand, for {cost} points")).to_be_visible()
    expect(me.button("Pass and forfeit")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    me.button("Pass and forfeit").click()
    expect(me.page.get_by_role("dialog")).to_contain_text(f"costs you {cost} points")
    me.choose("Forfeit")
    expect(me.text(f"cards, which costs you {cost} points")).to_be_in_viewport()


def test_a_newcomer_starts_on_the_gentle_level_and_their_choices_are_remembered(visit):
    me = visit()
    level, rules = me.page.get_by_label("level"), me.page.locator("[name=set]")
    expect(level.locator(":checked")).to_have_text("Gentle: plays any card that fits")
    level.select_option("steady"), rules.select_option("Tunnel")
    me.button("Play against bots").click()
    me.await_turn()
    assert (me.view()["seats"][1]["bot"], me.view()["rules"]["tunnel"]) == ("steady", "one_way")
    expect(me.page.locator("main")).not_to_contain_text(re.compile("days left|dispute"))
    me.go("")
    me.page.reload()
    expect(level).to_have_value("steady"), expect(rules).to_have_value("tunnel")


def test_a_win_is_celebrated_and_leads_to_the_review_and_to_the_next_level(visit, api):
    while (table := Table(api, people=1, rules={"deals": 1})).finish()["seats"][0]["place"] != 1:
        pass
    me = visit(f"game/{table.id}", table.players[0], reduced_motion="no-preference")
    expect(me.text("Well played!")).to_be_in_viewport()
    expect(me.page.locator(".confetti")).to_be_visible()
    review = me.page.get_by_role("link", name="Review your game")
    expect(review).to_have_attribute("href", f"#/game/{table.id}/replay/1")
    me.button("Try the next level: Tough").click()
    me.await_turn()
    assert [seat["bot"] for seat in me.view()["seats"]] == [None, *["steady"] * 3]
    me.go("")
    expect(me.page.get_by_label("level")).to_have_value("steady")
