import re

import pytest
from playwright.sync_api import expect

from tests.support.client import Table

pytestmark = pytest.mark.slow


def link_to(game):
    return game.replace("/v1/games", "#/game")


def links_in(panel):
    expect(panel).to_be_visible()
    return panel.locator(".rows a").evaluate_all("all => all.map(it => it.getAttribute('href'))")


def against_bots(player, **settings):
    game = player.new_game(bots=["random"] * 3, **settings)
    player.post(f"{game}/join")
    return game


def test_a_returning_players_games_come_first_the_most_urgent_at_the_top(visit, api, screen):
    table = Table(api, turn_seconds=600)
    player = table.players[table.view()["turn"] - 1]
    soon, later = against_bots(player, turn_seconds=3600), against_bots(player)
    waiting = player.new_game()
    me = visit("", player, screen=screen)
    games = me.panel("My games")
    assert links_in(games) == list(map(link_to, [soon, later, table.path, waiting]))
    expect(me.page).to_have_title("(2) Sevens")
    row = games.get_by_role("listitem").first
    expect(row).to_be_in_viewport(ratio=1)
    expect(row).to_contain_text(
        re.compile(r"Standard · Deal 1 of 3 · .* left.*0 points · Created .*\d{4}")
    )
    row.get_by_text("Your turn").tap()
    expect(me.page).to_have_url(re.compile(link_to(soon)))


def test_ended_games_are_paged_by_when_they_ended_and_back_finds_the_same_place(visit, api):
    player = api.new_player()
    oldest, others = against_bots(player), [player.new_game() for _ in range(25)]
    for game in others:
        player.post(f"{game}/cancel")
    player.post(f"{oldest}/resign")
    me = visit("", player)
    ended = me.panel("Ended games")
    expect(ended.get_by_role("listitem").first).to_contain_text(re.compile(r"points?, 4th · Ended"))
    for count in (23, 26):
        me.button("Show more").click()
        expect(ended.get_by_role("listitem")).to_have_count(count)
    expect(me.button("Show more")).to_be_hidden()
    assert links_in(ended) == list(map(link_to, [oldest, *reversed(others)]))

    last = ended.get_by_role("link").last
    last.click(trial=True)
    scrolled = me.page.evaluate("scrollY")
    last.click()
    expect(me.text("You cancelled this game")).to_be_visible()
    me.page.go_back()
    expect(last).to_be_in_viewport()
    assert me.page.evaluate("scrollY") == scrolled > 0


def test_a_newcomer_watches_and_joins_from_the_lobby(visit, api):
    table = Table(api, listed=True)
    waiting = table.players[0].new_game(listed=True)
    me = visit()
    me.page.get_by_role("link", name="Watch").click()
    expect(me.page.get_by_text("Watching")).to_be_visible()
    me.expect_table(table.play_until(lambda view: len(view["table"]) > 5))
    me.page.go_back()
    me.button("Join").click()
    expect(me.button("Leave")).to_be_visible()
    assert me.client().get(waiting).ok["you"]["seat"] == 0
