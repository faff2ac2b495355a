"""Play online, and players who are open to invitations."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import CATALOGUES
from tests.support.client import Table
from tests.support.server import eventually

pytestmark = pytest.mark.slow

JAPANESE = CATALOGUES["ja"]
LIVE = {"turn_seconds": 60, "fill_seconds": 60}


def test_two_strangers_meet_talk_in_two_languages_and_finish_a_game(visit, api):
    ann, ken = visit(), visit(locale="ja")
    ann.page.get_by_label("Your name").fill("Ann")
    ann.button("Play online").click()
    ann.check_page()
    ann.choose("Live")
    expect(ann.text("3 more players needed")).to_be_visible()
    expect(ann.page.locator(".countdown")).to_have_text(re.compile(r"(seconds|minute) left"))
    ken.button("オンライン対戦").click()
    ken.choose("リアルタイム")
    expect(ken.text("あと2人")).to_be_visible()
    expect(ann.text("2 more players needed")).to_be_visible()
    expect(ann.page.get_by_label("Link to this game")).to_be_hidden()

    ann.button("Good luck!").click()
    expect(ken.messages).to_have_text([JAPANESE["phrase.goodLuck"]])
    ken.button("ありがとう").click()
    expect(ann.messages).to_have_text(["Good luck!", "Thanks!"])
    ann.check_page(), ken.check_page()

    # The game starts while Ann is in the middle of a message.
    markup = "<img src=x> <b>hi</b>"
    ann.page.get_by_label("Message", exact=True).fill(markup[:5])
    others = [api.new_player(), api.new_player()]
    for other in others:
        path = "/v1/games/" + other.post("/v1/matchmaking", **LIVE).ok["id"]
        assert other.post(f"{path}/join").ok
    expect(ann.button("Resign")).to_be_visible()
    ann.page.keyboard.type(markup[5:] + "\n")
    expect(ken.messages.last).to_have_text(markup)
    expect(ann.page.get_by_label("Message", exact=True)).to_be_empty()

    for other in others:
        assert other.post(f"{path}/resign").ok
    by_seat = {each.view()["you"]["seat"]: each for each in (ann, ken)}
    view = ann.view()
    while view["status"] == "playing":
        by_seat[view["turn"]].move()
        view = api.get(f"{path}?after={view['version']}&wait=30").ok
    assert [view["seats"][seat]["resigned"] for seat in by_seat] == [False, False]
    expect(ann.text("Final scores").first).to_be_visible()
    ken.button("お疲れさまでした").click()
    expect(ann.messages.last).to_have_text("Good game!")


def test_a_wait_over_days_is_listed_on_games_and_can_be_stopped(visit, screen):
    me = visit(screen=screen)
    me.button("Play online").click()
    me.choose("Over days")
    expect(me.page.locator(".countdown")).to_have_text("24 hours left")
    me.check_page()
    passer_by = visit(me.page.url.partition("#/")[2])
    expect(passer_by.text("Nobody can join this table by its link")).to_be_visible()
    expect(passer_by.text("Matchmaking")).to_be_hidden()
    me.go("")
    me.text("Finding players · 3 more players needed").click()
    me.button("Stop waiting").click()
    expect(me.text("No public games")).to_be_visible()
    expect(me.panel("My games")).to_be_hidden()


def test_a_seat_that_matchmaking_keeps_is_from_nobody_and_can_be_taken_or_declined(visit, api):
    player = api.new_player()
    game = player.post("/v1/matchmaking", **LIVE).ok["id"]
    me = visit(f"game/{game}", player)
    expect(me.button("Join this game")).to_be_visible()
    me.button("Stop waiting").click()
    expect(me.button("Play online")).to_be_visible()
    player.post("/v1/matchmaking", **LIVE)
    me.come_back()
    expect(me.text("Play online has found you a seat")).to_be_visible()
    expect(me.text("Matchmaking")).to_be_hidden()
    me.button("Accept").click()
    me.button("Stop waiting").click()
    expect(me.button("Play online")).to_be_visible()


@pytest.mark.parametrize("others", [0, 1])
def test_play_online_asks_again_if_the_seat_is_released_before_the_join_arrives(visit, api, others):
    player, waiting = api.new_player(), [api.new_player() for _ in range(others)]
    tables = [each.post("/v1/matchmaking", **LIVE).ok["id"] for each in waiting]
    me = visit("", player)
    me.allow_failed_requests(409)

    def release_first(route):
        game = route.request.url.split("/")[-2]
        assert player.post(f"/v1/games/{game}/decline").ok
        route.continue_()

    me.page.route("**/join", release_first, times=1)
    me.button("Play online").click()
    me.choose("Live")
    me.button("Stop waiting").click()
    expect(me.button("Play online")).to_be_visible()
    for each, game in zip(waiting, tables, strict=True):
        assert each.post(f"/v1/games/{game}/decline").ok


def test_a_host_invites_a_stranger_who_is_open_to_it(visit, api):
    guest = visit("me", api.new_player("Olga"))
    switch = guest.page.get_by_label("Let anyone invite me")
    switch.check()
    eventually(lambda: guest.client().get("/v1/me").ok["open_to_invitations"])
    host = Table(api, people=1).players[0]
    me = visit("game/" + host.new_game().rpartition("/")[2], host)
    expect(me.text("Open to invitations")).to_be_visible()
    me.check_page()
    me.button("Invite Olga").click()
    expect(guest.page.get_by_role("link", name="Invitation")).to_be_visible()
    switch.uncheck()
    eventually(lambda: not guest.client().get("/v1/me").ok["open_to_invitations"])
