"""Invitations and rematches."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LARGE_TEXT
from tests.support.client import Table

pytestmark = pytest.mark.slow


def test_a_friend_is_invited_with_a_tap_and_declines_or_accepts_on_games(visit, api, screen):
    host, guest = Table(api, people=2).players
    guest.patch("/v1/me", name="<b>Bo</b>")
    game = host.new_game(bots=["steady"] * 2)
    host.post(f"{game}/join")
    me, friend = visit(f"game/{game[-24:]}", host, screen=screen), visit("", guest, screen=screen)
    me.button("Invite <b>Bo</b>").click()
    expect(me.button("Replace <b>Bo</b>")).to_be_visible()
    expect(friend.button("Accept")).to_be_visible()
    me.check_page(), friend.check_page()
    assert friend.panel("Invitations").bounding_box()["height"] < 400
    friend.button("Decline").click()
    expect(friend.panel("Invitations")).to_be_hidden()
    expect(me.text("<b>Bo</b> will not play")).to_be_visible()
    me.button("Invite <b>Bo</b>").click()
    expect(me.button("Replace")).to_be_visible()
    friend.page.reload()
    friend.button("Accept").click()
    expect(friend.button("Resign")).to_be_visible()


def test_a_removed_guest_cannot_sit_down_again_until_invited(visit, api):
    host, guest = api.new_player(), api.new_player("Bo")
    game = host.new_game()
    guest.post(f"{game}/join")
    me, removed = (visit(f"game/{game[-24:]}", player) for player in (host, guest))
    me.button("Remove Bo").click()
    me.choose("Remove")
    expect(removed.text("You can return if you are invited")).to_be_visible()
    expect(removed.button("Join this game")).to_be_hidden()
    me.page.reload()
    me.button("Invite Bo").click()
    expect(removed.button("Accept")).to_be_visible()


def test_play_again_brings_both_to_one_game_and_works_against_bots(visit, api, finished):
    table = Table(api, people=2)
    for player in table.players:
        player.post(f"{table.path}/resign")
    first, second = (visit(f"game/{table.id}", player) for player in table.players)
    expect(second.button("Play again")).to_be_visible()
    first.button("Play again").click()
    expect(second.text("A rematch has been asked for")).to_be_visible()
    second.button("Play again").click()
    expect(first.button("Resign")).to_be_visible(), expect(second.button("Resign")).to_be_visible()
    assert first.page.url == second.page.url
    alone = visit(None, finished.players[0])
    for _ in range(2):
        alone.go(f"game/{finished.id}")
        alone.button("Play again").click()
        alone.await_turn()


def test_a_declined_invitation_goes_though_a_periodic_refresh_overtakes_the_read(visit, api):
    guest = api.new_player()
    api.new_player().new_game(invite=[guest.id])
    me, held = visit(None, guest), []
    me.stop_clock()
    me.go("")
    expect(me.button("Decline")).to_be_visible()
    me.settle()
    me.page.route("**/me/invitations?*", lambda route: held.append(route), times=1)
    with me.page.expect_request("**/me/invitations?*"):
        me.button("Decline").click()
    me.page.clock.run_for(10_000)
    expect(me.panel("Invitations")).to_be_hidden()


def test_what_is_said_of_a_rematch_follows_it_and_play_again_never_opens_a_dead_game(visit, api):
    table = Table(api, people=2)
    for player in table.players:
        player.post(f"{table.path}/resign")
    other, player = table.players
    me = visit(f"game/{table.id}", player)
    news = me.page.locator(".outcome .news")

    def ask():
        game = "/v1/games/" + other.post(f"{table.path}/rematch").ok["id"]
        expect(news).to_contain_text("A rematch has been asked for")
        return game

    other.post(f"{ask()}/cancel")
    me.come_back()
    expect(news).to_be_hidden()
    game = ask()
    other.post(f"{game}/join"), other.delete(f"{game}/seats/2")
    other.put(f"{game}/seats/2", bot="random")
    me.come_back()
    expect(news).to_contain_text("started without you")
    other.post(f"{game}/resign")
    me.come_back()
    expect(news).to_contain_text("has been played")
    me.button("Play again").click()
    expect(me.button("Leave")).to_be_visible()
    assert me.view()["id"] not in game
    me.allow_failed_requests(404)  # A read of the rematch may cross its cancelling.


def test_the_others_can_start_a_rematch_that_the_first_to_ask_has_left(visit, api):
    table = Table(api, people=2)
    for player in table.players:
        player.post(f"{table.path}/resign")
    game = "/v1/games/" + table.players[0].post(f"{table.path}/rematch").ok["id"]
    table.players[1].post(f"{game}/join")
    me = visit(game.replace("/v1/games", "game"), table.players[1])
    expect(me.button("Leave")).to_be_visible(), expect(me.button("Cancel game")).to_be_hidden()
    table.players[0].post(f"{game}/decline")
    me.button("Fill with bots").click()
    me.await_turn()


def test_an_invitation_is_seen_from_a_table_and_so_is_being_replaced(visit, api):
    table = Table(api, people=2)
    host, guest = table.players
    me = visit(None, guest, screen=LARGE_TEXT)
    with me.page.expect_request("**/me/notices?*wait=50*"):
        me.go(f"game/{table.id}")
    game = host.new_game(invite=[guest.id], bots=["random"] * 2)
    invitation = me.page.get_by_role("link", name="Invitation")
    expect(invitation).to_have_attribute("href", re.compile(game[-24:]))
    me.check_page()
    me.page.goto("about:blank")
    host.post(f"{game}/join"), host.delete(f"{game}/seats/0")
    assert host.put(f"{game}/seats/0", bot="random").ok["status"] == "playing"
    me.go("")
    me.page.get_by_role("link", name="You no longer have a seat").click()
    expect(me.text("The seat that was kept for you has been taken back")).to_be_visible()
