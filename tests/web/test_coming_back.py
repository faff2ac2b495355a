"""A player is not lost with a browser's storage, in a chat app's browser, or on the way in."""

import pytest
from playwright.sync_api import expect

from tests.support.client import Table
from tests.support.server import eventually

pytestmark = pytest.mark.slow


def has_cookie(visitor):
    return bool(visitor.page.context.cookies())


@pytest.mark.parametrize("host", ["127.0.0.1", "insecure.test"])
def test_a_player_whose_storage_is_wiped_comes_back_until_they_sign_out(visit, api, host):
    table = Table(api)
    player = table.on_turn()[0]
    me = visit("", player, host=host)
    eventually(lambda: has_cookie(me))
    me.wipe_storage()
    me.go(f"game/{table.id}")
    me.await_turn()

    me.go("me")
    me.button("Sign out of this device").click()
    me.page.route("**/browser/cookie", lambda route: route.abort(), times=2)
    me.allow_failed_requests()
    me.choose("Sign out")
    eventually(lambda: not has_cookie(me))
    me.wipe_storage()
    me.go(f"game/{table.id}")
    expect(me.text("Is one of these you?")).to_be_visible()


def test_a_passkey_signs_a_chat_apps_browser_in_and_leads_back_to_the_game(visit, api):
    table = Table(api)
    phone = visit(f"game/{table.id}", table.on_turn()[0], host="localhost")
    passkeys = phone.add_authenticator()
    phone.button("Add a passkey").click()
    expect(phone.button("Add a passkey")).to_be_hidden()

    chat = visit(f"game/{table.id}", host="localhost")
    chat.add_authenticator(eventually(passkeys))
    chat.page.get_by_role("link", name="Sign in").click()
    chat.button("Sign in with a passkey").click()
    chat.await_turn()
    expect(chat.text("Is one of these you?")).to_be_hidden()

    phone.go("me")
    expect(phone.panel("Passkeys")).to_contain_text("Last used")
    phone.panel("Passkeys").get_by_role("button", name="Remove").click()
    phone.choose("Remove")
    expect(phone.panel("Passkeys")).not_to_contain_text("Last used")


def test_a_recovery_link_that_was_only_looked_at_does_not_count(visit, api):
    me = visit("me", api.new_player())
    me.button("Recovery link", exact=True).click()
    expect(me.button("I have kept it")).to_be_disabled()
    me.choose("Not now")
    me.button("Recovery link", exact=True).click()
    me.page.context.grant_permissions(["clipboard-write"])
    me.choose("Copy")
    me.choose("Not now")
    expect(me.panel("Devices")).to_contain_text("Recovery link (not kept)")
    expect(me.panel("Devices").get_by_role("listitem")).to_have_count(2)
    me.button("Sign out of this device").click()
    expect(me.page.get_by_role("dialog")).to_contain_text("for good")


def test_a_code_outlasts_going_back_a_reload_and_a_lost_response(visit, api):
    player = api.new_player("Aiko")
    me = visit(f"code/{player.post('/v1/me/codes').ok['code']}", api.new_player("Guest"))
    me.button("Sign in").click()
    me.choose("Go back")
    me.page.reload()
    me.page.route("**/v1/tokens", lambda route: (route.fetch(), route.abort()), times=1)
    me.button("Sign in").click()
    me.choose("Switch")
    expect(me.button("Play against bots")).to_be_visible()
    assert me.client().get("/v1/me").ok["name"] == "Aiko"
    assert len(player.get("/v1/me/tokens").ok["items"]) == 2
    me.allow_failed_requests()
