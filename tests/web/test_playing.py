import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import CLICK_IF_THERE, NEXT_DEAL, PLAYABLE
from tests.support.client import Client, Table


@pytest.mark.slow
def test_one_tap_starts_a_game_against_bots_that_is_played_to_the_end(visit):
    me = visit()
    me.button("Play against bots").click()
    final = me.text("Final scores")
    while True:
        expect(final.or_(me.page.locator(f".pass:enabled, {NEXT_DEAL}"))).to_be_visible()
        if final.count():
            break
        if not me.page.evaluate(CLICK_IF_THERE, NEXT_DEAL):
            me.move()
    view = me.view()
    assert view["status"] == "finished"
    me.expect_table(view)
    own = me.page.get_by_role("row", name=f"{view['seats'][0]['place']}. You")
    expect(own.get_by_role("cell").nth(3)).to_have_text(str(view["seats"][0]["penalty"]))
    joined = me.client().get(f"/v1/games/{view['id']}/events").ok["items"][4]
    assert len(joined["entropy"]) > 16
    me.check_page()
    me.page.get_by_text("Replay deal 3").click()
    expect(me.panel("Was it fair?")).to_contain_text("this browser sent went into every shuffle")


def test_two_browsers_share_a_game_and_a_name_made_of_html_is_text(visit):
    name = "<img src=x onerror=alert(1)><b>Bo</b>"
    host = visit("new")
    host.text("Single settings").click()
    host.page.get_by_label("Passes").select_option("9")
    host.button("Create game").click()
    link = host.page.get_by_label("Link to this game").input_value()
    guest = visit(link.partition("#/")[2])
    guest.page.get_by_label("Your name").fill(name)
    guest.button("Join this game").click()
    expect(host.page.get_by_text(name)).to_be_visible()
    expect(guest.button("Leave")).to_be_visible()
    host.check_page()
    host.button("Add a bot").first.dblclick(delay=100)
    expect(host.button("Remove")).to_have_count(2)
    host.button("Fill with bots").click()
    expect(host.page.locator(".seat b").nth(1)).to_have_text(name)
    for _ in range(4):
        before = host.view()
        mover = (host, guest)[before["turn"]]
        with mover.page.expect_response(re.compile("/(play|pass)$")):
            mover.move()
        for visitor in (host, guest):
            visitor.expect_table(host.view())
    assert host.page.locator("main img").count() == 0


def test_play_goes_on_after_a_reload_a_lost_network_and_a_server_restart(visit, site):
    table = Table(Client(site.url), people=1, rules={"passes": 9})
    me = visit(f"game/{table.id}", table.players[0])
    offline, stopped = me.text("You are offline"), me.text("The server is not answering")
    me.await_turn()
    table.move()
    me.page.reload()
    me.expect_table(table.view())

    me.page.context.set_offline(True)
    expect(offline).to_be_visible()
    missed = table.move()
    me.page.context.set_offline(False)
    me.expect_table(missed)

    me.await_turn()
    site.kill()
    me.move()
    expect(stopped).to_be_visible()
    site.start()
    expect(stopped).to_be_hidden()
    me.await_turn()
    assert [event["by"] for event in table.events()[missed["version"] :]].count("player") == 1
    me.expect_table(table.view())
    me.allow_failed_requests()


def test_a_double_tap_is_one_move_and_the_bots_moves_are_shown_one_by_one(visit, site):
    table = Table(Client(site.url), people=1)
    start = table.view()["version"]
    me = visit(f"game/{table.id}", table.players[0], fast=False, reduced_motion="no-preference")
    me.await_turn()
    me.button("Pass").dblclick()
    for seat in (1, 2, 3, 0):
        me.page.wait_for_selector(f".seat:nth-child({seat + 1}).on-turn")
    assert [event["by"] for event in table.events()[start:]] == ["player", "bot", "bot", "bot"]
    expect(me.page.get_by_role("log")).to_contain_text(
        re.compile("You passed.*Bot West.*Your turn")
    )


def test_a_card_is_played_by_keyboard(visit, site):
    table = Table(Client(site.url), people=1, rules={"passes": 9})
    table.play_until(lambda view: table.view(0)["you"]["playable"])
    card = table.view(0)["you"]["playable"][0]
    me = visit(f"game/{table.id}", table.players[0])
    me.await_turn()
    me.page.keyboard.press("Tab")
    expect(me.page.locator(PLAYABLE).first).to_be_focused()
    me.page.keyboard.press("Enter")
    expect(me.page.locator(f".board [data-card='{card}']")).to_be_visible()


def test_forfeiting_and_resigning_ask_first_and_loose_cards_look_different(visit, site):
    table = Table(Client(site.url), rules={"passes": 0})
    player, before = table.on_turn()
    me = visit(f"game/{table.id}", player)
    dialog = me.page.get_by_role("dialog")
    for label in ("Pass and forfeit", "Resign"):
        me.button(label).click()
        dialog.get_by_text("Go back").click()
    assert table.view()["version"] == before["version"]
    me.button("Pass and forfeit").click()
    dialog.get_by_role("button", name="Forfeit").click()
    expect(me.page.locator(".board .loose").first).to_be_visible()
    me.check_page()
    me.button("Resign").click()
    dialog.get_by_role("button", name="Resign").click()
    expect(me.page.locator(".actions")).to_be_hidden()
    assert table.view()["seats"][before["turn"]]["resigned"]


def test_a_plan_is_set_by_tapping_cards_in_order(visit, site):
    table = Table(Client(site.url))
    seat = table.view()["turn"] - 1
    hand = table.view(seat)["you"]["hand"]
    me = visit(f"game/{table.id}", table.players[seat])
    me.button("Plan").click()
    for card in (hand[3], hand[1]):
        me.page.locator(f".hand [data-card='{card}']").click()
    me.check_page()
    me.button("Save", exact=True).click()
    expect(me.page.get_by_text("Your plan:")).to_be_visible()
    assert table.players[seat].get(f"{table.path}/plan").ok["cards"] == [hand[3], hand[1]]
