"""The chat at a table, and blocking."""

import pytest
from playwright.sync_api import expect

from tests.support.client import Table
from tests.support.server import eventually

pytestmark = pytest.mark.slow


def say(table, seat, text):
    assert table.players[seat].post(f"{table.path}/messages", text=text).ok


def unread(player):
    return [item["count"] for item in player.get("/v1/me/unread").ok["items"]]


def test_a_message_moves_no_card_and_is_unread_until_it_is_in_sight(visit, api, screen):
    table = Table(api, people=2)
    say(table, 1, "One")
    me, spectator = (
        visit(f"game/{table.id}", player, screen=screen) for player in (table.players[0], None)
    )
    expect(me.button("Chat, 1 unread")).to_be_in_viewport(ratio=1)
    hand = me.page.locator(".hand").bounding_box()
    say(table, 1, "W" * 500)
    expect(me.button("Chat, 2 unread")).to_be_visible()
    assert me.page.locator(".hand").bounding_box() == hand
    assert unread(table.players[0]) == [2]
    me.button("Chat").click()
    eventually(lambda: unread(table.players[0]) == [])
    expect(me.button("Chat", exact=True)).to_be_visible()
    assert me.messages.last.evaluate("it => it.scrollWidth <= it.clientWidth")
    me.check_page()
    expect(spectator.text("Watching")).to_be_visible()
    expect(spectator.page.locator(".chat, .to-chat")).to_have_count(0)


def test_a_draft_outlasts_moves_and_a_failure_and_missed_messages_arrive(visit, api):
    table = Table(api, people=2)
    me = visit(f"game/{table.id}", table.players[0])
    field = me.page.get_by_label("Message", exact=True)
    field.fill("Half a")
    # This Enter only confirms an IME's text. A form is submitted unless its default is prevented.
    enter = {"key": "Enter", "isComposing": True, "bubbles": True, "cancelable": True}
    assert not field.evaluate("(it, e) => it.dispatchEvent(new KeyboardEvent('keydown', e))", enter)
    table.move()
    me.expect_table(table.view())
    me.fail("**/messages", 429, "rate_limited")
    me.allow_failed_requests(429)
    me.page.keyboard.type(" thought\n")
    expect(me.text("You have sent many messages")).to_be_visible()
    expect(field).to_have_value("Half a thought")
    me.set_hidden(True)
    say(table, 1, "Are you there?")
    me.set_hidden(False)
    me.page.unroute("**/messages")
    field.press("Enter")
    expect(me.messages).to_have_text(["Are you there?", "Half a thought"])


def test_whoever_takes_a_seat_does_not_inherit_its_messages(visit, api):
    host, first, second = (api.new_player(name) for name in ("Aiko", "Bo", "Cy"))
    table = Table.of(host.new_game(), [host, first])
    say(table, 0, "Welcome")
    me = visit(f"game/{table.id}", second)
    me.button("Join this game").click()
    expect(me.messages).to_have_text(["Welcome"])
    say(table, 1, "Bye")
    expect(me.messages).to_have_text(["Welcome", "Bye"])
    assert first.post(f"{table.path}/leave").ok
    assert api.new_player().post(f"{table.path}/join").ok
    expect(me.messages).to_have_text(["Welcome"])


def test_games_marks_a_message_even_in_a_game_that_ended_long_ago(visit, api):
    table = Table(api, people=2)
    player = table.players[0]
    for each in table.players:
        each.post(f"{table.path}/resign")
    for _ in range(4):
        player.post(f"{player.new_game()}/cancel")
    me = visit("", player)
    expect(me.panel("Ended games").get_by_role("listitem")).to_have_count(3)
    say(table, 1, "Good game!")
    expect(me.text("1 message")).to_be_visible()
    me.check_page()
    me.text("1 message").click()
    me.button("Chat, 1 unread").click()
    eventually(lambda: unread(player) == [])
    me.go("")
    expect(me.panel("Ended games").get_by_role("listitem")).to_have_count(3)


def test_a_blocked_players_messages_vanish_until_they_are_unblocked(visit, api):
    table = Table(api, people=3)
    say(table, 1, "Rude")
    me = visit(f"game/{table.id}", table.players[0])
    expect(me.messages).to_have_text(["Rude"])
    me.button("Block a player").click()
    expect(me.button("Block Player 2")).to_be_visible()
    me.check_page()
    me.choose("Block Player 1")
    expect(me.messages).to_have_count(0)
    say(table, 1, "Ruder")
    say(table, 2, "Kind")
    expect(me.messages).to_have_text(["Kind"])
    me.go("me")
    me.button("Unblock Player 1").click()
    expect(me.text("You have blocked nobody")).to_be_visible()
    me.page.go_back()
    expect(me.messages).to_have_text(["Rude", "Ruder", "Kind"])


@pytest.mark.parametrize("is_on_games", [True, False], ids=["games", "waiting-room"])
def test_the_sender_of_an_invitation_can_be_blocked(visit, api, is_on_games):
    host, guest = Table(api, people=2).players
    game = host.new_game()
    view = host.put(f"{game}/seats/1", player=guest.id).ok
    me = visit("" if is_on_games else f"game/{view['id']}", guest)
    me.button("Block Player 0").click()
    me.choose("Block")
    expect(me.button("Accept")).to_be_hidden()
    assert [each["id"] for each in guest.get("/v1/me/blocks").ok["items"]] == [host.id]
    assert host.get(game).ok["seats"][1]["reserved_for"] is None
