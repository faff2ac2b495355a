"""Holidays, fallbacks, the feed, and what is offered to somebody who starts a slow game."""

import re

import pytest
from playwright.sync_api import expect

from app.common import clock
from sevens.engine.times import DAY, format_time
from tests.support.browser import Visitor
from tests.support.client import Client, Table
from tests.support.receiver import Receiver
from tests.support.server import eventually

pytestmark = pytest.mark.slow


def test_games_catches_up_with_what_the_feed_does_not_tell(visit, api):
    table = Table(api)
    player, other = table.on_turn()[0], table.players[table.view()["turn"] - 1]
    hosted, invited_to = player.new_game(), other.new_game(invite=[player.id])
    me = visit(None, player)
    me.stop_clock()
    me.go("")
    expect(me.page).to_have_title("(1) Sevens"), expect(me.button("Accept")).to_be_visible()
    table.move(), api.new_player("Guest").post(f"{hosted}/join"), other.post(f"{invited_to}/cancel")
    me.page.clock.run_for(5000)
    expect(me.panel("My games")).to_contain_text("Guest")
    expect(me.panel("My games")).not_to_contain_text("Your turn")
    expect(me.page).to_have_title("Sevens"), expect(me.button("Accept")).to_be_hidden()


def test_the_feed_is_followed_without_what_safari_16_lacks(visit, api):
    table = Table(api)
    me = visit(None, table.players[(table.view()["turn"] + 1) % 4])
    me.page.add_init_script("delete AbortSignal.any")
    with me.page.expect_request("**/me/notices?*wait=50*"):
        me.go("evidence")
    table.pass_turn()
    expect(me.page).to_have_title("(1) Sevens")


def test_a_holiday_names_the_games_that_will_not_wait_and_can_be_changed_or_undone(visit, api):
    table = Table(api)
    player = table.on_turn()[0]
    quick = player.new_game(bots=["random"] * 3, turn_seconds=3600)
    player.post(f"{quick}/join")
    me, other = visit("me", player), visit(f"game/{table.id}")
    holiday = me.panel("Holiday")
    expect(holiday.get_by_role("link")).to_have_attribute("href", f"#/game/{quick[-24:]}")
    me.page.get_by_label("Away for").select_option("10")
    me.button("Go away").click()
    expect(holiday).to_contain_text("11 days left")
    expect(other.page.locator(".seat.on-turn")).to_contain_text("Away")
    expect(other.page.locator(".status")).to_contain_text("11 days left")
    me.page.get_by_label("Away for").select_option(index=13)
    me.button("Change the holiday").click()
    expect(holiday).to_contain_text("You have 7 days left")
    me.button("I am back").click()
    expect(holiday).to_contain_text("You have 21 days left")
    expect(other.text("Away until")).to_be_hidden()


def test_a_row_shows_an_absence_a_missed_turn_and_a_lost_seat(visit, api, time_out):
    table = Table(api, rules={"passes": 9})
    late = table.view()["turn"]
    time_out(table)
    assert table.on_turn()[0].put("/v1/me/away", until=format_time(clock.now() + DAY)).ok
    me = visit("", table.players[late])
    expect(me.panel("My games")).to_contain_text(re.compile("Away · Standard.*You missed a turn"))
    table.play_until(lambda view: view["turn"] == late)
    time_out(table)
    me.come_back()
    expect(me.panel("My games")).to_contain_text("a bot took your seat")


def test_a_plan_for_later_deals_is_shown_and_cleared_with_an_empty_hand(visit, api):
    table = Table(api, rules={"passes": 0})
    player = table.on_turn()[0]
    table.pass_turn()
    assert player.put(f"{table.path}/plan", deal=1, fallback="bot", every_deal=True).ok
    me = visit(f"game/{table.id}", player)
    expect(me.text("Your plan for later deals: a bot moves")).to_be_visible()
    me.button("Plan").click()
    me.button("Clear").click()
    expect(me.button("Resign")).to_be_visible(), expect(me.text("Your plan")).to_be_hidden()
    assert player.get(table.path).ok["you"]["plan"] is None


def test_a_plan_can_pass_when_stuck_in_every_deal(visit, api, screen):
    table = Table(api)
    player = table.players[table.view()["turn"] - 1]
    me = visit(f"game/{table.id}", player, screen=screen)
    me.button("Plan").click()
    me.page.get_by_label("Or else").select_option("Pass if no card of mine fits")
    me.page.get_by_label("In later deals too").check()
    me.check_page()
    me.button("Save", exact=True).click()
    expect(me.text("Your plan: pass when stuck, in every deal")).to_be_visible()
    plan = player.get(f"{table.path}/plan").ok
    assert (plan["fallback"], plan["every_deal"], plan["otherwise"]) == (
        "pass_if_stuck",
        True,
        "wait",
    )


def test_a_pasted_chat_webhook_is_recognised_and_gets_a_test_message(visit, api):
    player, pasted = api.new_player(), []
    me = visit("me", player)

    def redirect(route):
        """So that the server calls the stand-in, and never the real service."""
        if route.request.method != "PUT":
            return route.continue_()
        pasted.append(route.request.post_data_json["url"])
        return route.continue_(post_data=route.request.post_data_json | {"url": receiver.url})

    me.page.route("**/me/webhook", redirect)
    for url, format, status, shown in [
        ("https://discord.com/api/webhooks/1/a", "discord", 204, "posted to Discord"),
        ("https://hooks.slack.com/services/T/B/a", "slack", 404, "at Slack does not work"),
    ]:
        with Receiver(status) as receiver:
            me.page.get_by_label("Webhook URL").fill(f" {url} ")
            me.button("Connect").click()
            expect(me.text(shown)).to_be_visible()
            assert "is connected" in str(eventually(receiver.notices))
        assert (pasted[-1], player.get("/v1/me/webhook").ok["format"]) == (url, format)
        me.button("Stop these messages").click()
    me.page.get_by_label("Webhook URL").fill("https://example.test/channels/1")
    me.button("Connect").click()
    expect(me.text("not a webhook URL of Discord or Slack")).to_be_visible()
    me.allow_failed_requests(404)  # A refresh may ask for the webhook that was just removed.


def test_signing_out_the_device_that_connected_a_chat_says_that_messages_stop(visit, api):
    player = api.new_player()
    phone = Client(api.target, player.post("/v1/me/tokens", label="Phone").ok["token"], player.id)
    with Receiver() as receiver:
        assert phone.put("/v1/me/webhook", url=receiver.url, format="discord").ok
        itself, other = visit("me", phone), visit("me", player)
        itself.button("Sign out of this device").click()
        other.page.get_by_role("button", name="Sign out", exact=True).click()
        for each in (itself, other):
            expect(each.page.get_by_role("dialog")).to_contain_text("to Discord stop too")
        itself.page.close()
        other.page.get_by_role("dialog").get_by_role("button", name="Sign out").click()
        expect(other.page.get_by_label("Webhook URL")).to_be_visible()
    other.allow_failed_requests(404)


def test_help_is_offered_in_a_slow_game_with_people_until_it_is_taken_or_declined(visit, api):
    offers = "Know when it is your turn", "In case you lose this device"
    for table in (Table(api, people=1), Table(api, turn_seconds=60)):
        me = visit(f"game/{table.id}", table.players[0])
        expect(me.button("Resign")).to_be_visible()
        assert not any(me.panel(title).count() for title in offers)
    table = Table(api)
    me = visit(f"game/{table.id}", table.players[0])
    me.panel(offers[0]).get_by_role("button", name="No thanks").click()
    me.button("Get a recovery link").click()
    assert (
        "/#/recover/sevens_" in me.page.get_by_role("dialog").get_by_role("textbox").input_value()
    )
    me.keep_recovery_link()
    with me.page.expect_response("**/me/tokens?*"):
        me.page.reload()
    expect(me.button("Resign")).to_be_visible()
    assert not any(me.panel(title).count() for title in offers)


def test_where_push_cannot_work_the_page_says_why(browser, site, visit, api):
    plain = Visitor(browser, site.url.replace("127.0.0.1", "insecure.test"), "me", api.new_player())
    expect(plain.panel("Notifications")).to_contain_text("need HTTPS")
    plain.page.context.close()
    iphone = visit(None, api.new_player())
    iphone.page.add_init_script("navigator.standalone = false; delete window.PushManager;")
    iphone.go("me")
    expect(iphone.panel("Notifications")).to_contain_text("Add to Home Screen")
