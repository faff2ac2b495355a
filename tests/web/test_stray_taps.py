"""Nothing that has just appeared, moved or changed its meaning takes a tap."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import CLICK_IF_THERE, PLAYABLE
from tests.support.client import Table


def test_a_double_tap_neither_answers_its_own_question_nor_clears_a_plan(visit, api):
    table = Table(api, rules={"passes": 0})
    player, before = table.on_turn()
    plan = player.put(f"{table.path}/plan", deal=1, otherwise="pass").ok
    me = visit(f"game/{table.id}", player)
    me.await_turn()
    dialog = me.page.get_by_role("dialog")
    for label, answer in [("Resign", "Resign"), ("Pass and forfeit", "Forfeit")]:
        with me.second_tap_on(dialog.get_by_role("button", name=answer)):
            me.button(label).tap()
        with me.second_tap_on(me.button("Plan")):
            me.choose("Go back")
    with me.second_tap_on(me.button("Clear")):
        me.button("Plan").tap()
    assert table.view()["version"] == before["version"]
    assert player.get(f"{table.path}/plan").ok == plan


def test_a_double_tap_does_not_reach_into_the_next_page(visit):
    me = visit()
    expect(me.text("Lobby")).to_be_visible()
    with me.second_tap_on(me.page.get_by_label("Show it in the lobby")):
        me.text("Play with friends").tap()
    in_lobby = me.page.get_by_label("Show it in the lobby")
    with me.second_tap_on(in_lobby):
        in_lobby.tap()
    in_lobby.uncheck()
    with me.second_tap_on(me.button("Fill with bots")):
        me.button("Create game").tap()
    assert (me.view()["status"], me.view()["listed"]) == ("waiting", False)


def test_a_double_tap_on_a_game_plays_no_card(visit, api):
    table = Table(api, rules={"passes": 9})
    before = table.play_until(lambda view: table.on_turn()[1]["you"]["playable"])
    me = visit("", table.on_turn()[0])
    expect(me.text("My games")).to_be_visible()
    with me.second_tap_on(me.page.locator(PLAYABLE).first):
        me.page.get_by_role("link", name="Your turn").tap()
    assert table.view()["version"] == before["version"]


def test_a_redraw_in_the_frame_of_a_scroll_blocks_no_tap(visit, api):
    me = visit("me", api.new_player())
    expect(me.button("Rename")).to_be_visible()
    me.settle()
    guarded = me.page.evaluate(
        """async () => {
            scrollBy(0, 200);
            document.body.dataset.redrawn = "yes";
            await null;
            return document.getAnimations().length;
        }"""
    )
    assert guarded == 0


def test_a_row_that_moves_up_is_not_signed_out_too(visit, api):
    player = api.new_player()
    for label in ("Tablet", "Phone"):
        player.post("/v1/me/tokens", label=label)
    me = visit("me", player)
    phone, tablet = (me.page.locator("li", has_text=label) for label in ("Phone", "Tablet"))
    expect(phone).to_be_visible()
    with me.second_tap_on(tablet.get_by_role("button", name="Sign out")):
        phone.get_by_role("button", name="Sign out").tap()
        me.page.evaluate(CLICK_IF_THERE, "dialog .dangerous")
        expect(phone).to_be_hidden()
    assert len(player.get("/v1/me/tokens").ok["items"]) == 2


def test_a_friend_who_sits_down_under_the_finger_stays_and_is_removed_only_after_a_question(
    visit, api
):
    host = api.new_player()
    game = host.new_game()
    me = visit(game.replace("/v1/games", "game"), host)
    expect(me.button("Add a bot")).to_have_count(4)
    with me.second_tap_on(me.button("Remove Bo")):
        api.new_player("Bo").post(f"{game}/join")
    me.button("Remove Bo").tap()
    me.choose("Go back")
    assert host.get(game).ok["seats"][0]["player"]["name"] == "Bo"


def test_scrolling_and_a_running_clock_hold_up_no_tap(visit, api):
    table = Table(api, turn_seconds=100)
    me = visit(f"game/{table.id}", table.on_turn()[0])
    expect(me.page).to_have_title("(1) Sevens")
    me.settle()
    me.page.evaluate("() => { Element.prototype.animate = () => (window.wasHeldUp = true); }")
    me.page.evaluate("new Promise(done => { onscroll = done; scrollBy(0, 80); })")
    clock = me.page.locator(".countdown")
    expect(clock).not_to_have_text(clock.inner_text())
    assert not me.page.evaluate("window.wasHeldUp")


def test_a_card_that_has_not_moved_takes_a_tap_as_soon_as_the_turn_comes(visit, api):
    table = Table(api, rules={"passes": 9})
    seat = table.play_until(lambda view: table.view((view["turn"] + 1) % 4)["you"]["playable"])
    me = visit(f"game/{table.id}", table.players[(seat["turn"] + 1) % 4])
    expect(me.page.locator(".hand .raised").first).to_be_visible()
    with me.animations_paused():
        before = table.pass_turn()
        me.page.locator(PLAYABLE).first.tap(force=True)
        expect(me.page.locator(".board .card")).to_have_count(len(before["table"]) + 1)


@pytest.mark.parametrize("label", ["Got it", "Hide the result", "Next deal"])
def test_enter_on_a_button_that_goes_away_leaves_no_move_under_the_next_one(visit, api, label):
    table = Table(api, people=1, rules={"deals": 2, "passes": 9})
    before = table.play_until(lambda view: view["deal"] == 2)
    if label != "Next deal":
        before = table.move()
    me = visit(f"game/{table.id}", table.players[0])
    expect(me.button(label)).to_be_visible()
    me.page.keyboard.press("Tab")
    me.button(label).focus()
    me.page.keyboard.press("Enter")
    expect(me.button(label)).to_be_hidden()
    me.await_turn()
    me.page.keyboard.press("Enter")
    assert me.page.evaluate("document.activeElement.closest('.controls')") is None
    assert table.view()["version"] == before["version"]
