import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.client import Client, Table
from tests.support.server import eventually

pytestmark = pytest.mark.slow


def use_code(visitor, code):
    visitor.page.get_by_label("Code", exact=True).fill(code)
    visitor.button("Use this code").click()


def test_a_player_is_carried_to_another_device_by_a_code_and_signs_out_there(visit, api):
    player = api.new_player()
    laptop, phone = visit("me", player), visit("me")
    laptop.button("Add a device").click()
    phone.page.get_by_label("What to call this device").fill("Old phone")
    use_code(phone, f" {laptop.page.get_by_label('Your code').input_value().lower()} ")
    expect(phone.button("Play against bots")).to_be_visible()
    on_phone = phone.client()
    assert on_phone.get("/v1/me").ok["id"] == player.id
    laptop.choose("Done")
    laptop.button("Name Old phone").click()
    laptop.page.get_by_role("dialog").get_by_label("Name").fill("Spare")
    laptop.page.keyboard.press("Enter")
    expect(laptop.panel("Devices")).to_contain_text("Spare")

    phone.go("me")
    phone.button("Sign out of this device").click()
    phone.choose("Sign out")
    expect(phone.page.locator("h1")).to_have_text("Me")
    assert on_phone.get("/v1/me").status == 401 and player.get("/v1/me").ok
    phone.allow_failed_requests(401)


def test_the_qr_code_is_a_link_that_signs_in_once_and_only_when_asked(visit, api):
    player = api.new_player()
    laptop, phone = visit("me", player), visit(None)
    laptop.button("Add a device").click()
    picture = Image.open(io.BytesIO(laptop.page.get_by_label("QR code").screenshot()))
    link = zxingcpp.read_barcode(picture).text
    code = laptop.page.get_by_label("Your code").input_value()
    assert link == f"{api.target}/#/code/{code}"
    phone.page.goto(link)
    expect(phone.button("Sign in")).to_be_visible()
    assert code not in phone.page.url and len(player.get("/v1/me/tokens").ok["items"]) == 1
    phone.button("Sign in").click()
    expect(phone.button("Play against bots")).to_be_visible()
    assert player.get("/v1/me/tokens").ok["items"][0]["label"] == "Chrome on Linux"
    assert api.post("/v1/tokens", code=code).status == 422


def test_leaving_the_only_device_warns_and_gives_a_link_to_come_back_by(visit, api, screen):
    me = visit("me", api.new_player("Aiko"), screen=screen)
    me.button("Sign out of this device").click()
    expect(me.page.get_by_role("dialog")).to_contain_text("for good")
    me.choose("Keep a link")
    link = me.keep_recovery_link()
    me.choose("Sign out")
    expect(me.page.locator("h1")).to_have_text("Me")
    use_code(me, link)
    expect(me.button("Play against bots")).to_be_visible()
    me.go("me")
    expect(me.page.locator("h1")).to_have_text("Aiko")
    labels = [token["label"] for token in me.client().get("/v1/me/tokens").ok["items"]]
    assert labels == ["Chrome on Linux", "Recovery link"]
    me.allow_failed_requests(401)


def test_a_token_for_an_app_can_play_but_cannot_sign_a_browser_in(visit, api):
    me, other = visit("me", api.new_player()), visit("me")
    me.button("Token for an app").click()
    me.page.get_by_role("dialog").get_by_label("Name").fill("Chat bridge")
    me.choose("Make a token")
    token = me.page.get_by_role("textbox", name="Token").input_value()
    assert Client(api.target, token).delete("/v1/me").problem == (403, "forbidden")
    use_code(other, token)
    expect(other.text("That token is for an app")).to_be_visible()
    other.allow_failed_requests(403)


def test_switching_player_warns_and_another_tab_follows(visit, api):
    first, second = api.new_player("Aiko"), api.new_player("Bo")
    me = visit("me", first)
    tab = me.page.context.new_page()
    tab.goto(me.page.url)
    expect(tab.locator("h1")).to_have_text("Aiko")
    tab.get_by_label("Your name").fill("Aiko K.")
    use_code(me, second.token)
    expect(me.page.get_by_role("dialog")).to_contain_text("the only device that can play as Aiko")
    me.choose("Switch")
    expect(tab.locator("h1")).to_have_text("Bo")
    expect(tab.get_by_label("Your name")).to_have_value("Bo")
    tab.get_by_label("Your name").fill("Bob")
    tab.get_by_role("button", name="Rename").click()
    expect(tab.locator("h1")).to_have_text("Bob")
    assert [player.get("/v1/me").ok["name"] for player in (first, second)] == ["Aiko", "Bob"]


def test_a_player_erases_themself_and_their_other_device_is_told(visit, api):
    table = Table(api)
    player = table.players[0]
    me = visit("me", player)
    other = visit("me", Client(api.target, player.post("/v1/me/tokens").ok["token"], player.id))
    expect(other.page.locator("h1")).to_have_text("Player 0")
    me.button("Erase this player").click()
    me.choose("Erase")
    expect(me.page.locator("h1")).to_have_text("Me")
    assert table.view()["seats"][0]["player"]["name"] == "Erased player"
    other.come_back()
    expect(other.text("This device was signed out")).to_be_visible()
    other.allow_failed_requests(401)
    me.allow_failed_requests(401)


def test_a_link_still_works_in_a_browser_whose_own_token_was_revoked(visit, api):
    gone, player = api.new_player(), api.new_player("Aiko")
    gone.delete("/v1/me")
    me = visit(f"code/{player.post('/v1/me/codes').ok['code']}", gone)
    eventually(lambda: me.page.evaluate("JSON.parse(localStorage['sevens.me'] ?? null)") is None)
    me.button("Sign in").click()
    eventually(lambda: player.id in me.page.evaluate("localStorage['sevens.me'] ?? ''"))
    me.allow_failed_requests(401)


def test_signing_out_a_recovery_link_asks_first(visit, api):
    player = api.new_player()
    link = Client(api.target, player.post("/v1/me/tokens", label="Recovery link").ok["token"])
    me = visit("me", player)
    me.button("Sign out", exact=True).click()
    expect(me.page.get_by_role("dialog")).to_contain_text("The link stops working for good")
    me.choose("Go back")
    assert link.get("/v1/me").ok
