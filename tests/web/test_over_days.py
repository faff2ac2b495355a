"""Holidays, fallbacks, the feed, and what is offered to somebody who starts a slow game."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import Visitor
from tests.support.client import Client, Table
from tests.support.receiver import Receiver
from tests.support.server import eventually

pytestmark = pytest.mark.slow


def test_games_follows_the_feed_and_does_not_poll_the_inbox(visit, api):
    table = Table(api)
    me = visit(None, table.players[(table.view()["turn"] + 1) % 4])
    me.stop_clock()
    with me.page.expect_request("**/me/notices?*wait=50*"):
        me.go("")
    expect(me.panel("My games")).to_be_visible()
    with me.page.expect_response("**/me/games?*turn=mine*"):
        me.page.clock.run_for(2000)
    asked = []
    me.page.on("request", lambda request: asked.append(request.url))
    for _ in range(3):
        with me.page.expect_response("**/v1/games?*playing*"):
            me.page.clock.run_for(10_000)
    assert [url for url in asked if "/me/games" in url] == []
    me.page.clock.resume()
    table.pass_turn()
    expect(me.panel("My games")).to_contain_text("Your turn")
    expect(me.page).to_have_title("(1) Sevens")


def test_a_holiday_is_taken_under_me_and_shown_at_the_table(visit, api):
    table = Table(api)
    me, other = visit("me", table.on_turn()[0]), visit(f"game/{table.id}")
    me.page.get_by_label("Away for").select_option("10")
    me.button("Go away").click()
    expect(me.panel("Holiday")).to_contain_text("11 days left")
    expect(other.page.locator(".seat.on-turn")).to_contain_text("Away")
    expect(other.page.locator(".status")).to_contain_text("11 days left")
    me.check_page()
    me.button("I am back").click()
    expect(me.panel("Holiday")).to_contain_text("20 days left")
    expect(other.text("Away until")).to_be_hidden()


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
    me.choose("I have kept it")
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
