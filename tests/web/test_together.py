"""Invitations, rematches and clubs."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.client import Table
from tests.support.clubs import Club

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
    removed.button("Join this game").click()
    expect(removed.text("You can return if they invite you")).to_be_visible()
    removed.allow_failed_requests(409)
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


def test_the_organiser_starts_a_table_whose_player_never_comes(visit, api):
    club = Club(api, 2)
    me = visit(f"game/{club.start_round()[0]['id']}", club.organiser)
    me.button("Accept").click()
    expect(me.button("Leave")).to_be_visible()
    me.button("Replace Member 1").click()
    me.choose("Seat a bot")
    me.await_turn()


def test_a_club_of_five_plays_a_round_and_reads_its_standings(visit):
    organiser = visit("")
    organiser.page.get_by_role("link", name="New club").click()
    organiser.page.get_by_label("Your name").fill("Aiko")
    organiser.page.get_by_label(re.compile("The club.s name")).fill("Thursdays")
    organiser.page.get_by_label("Deals").select_option("1")
    organiser.button("Create club").click()
    link = organiser.page.get_by_label("Link to join by").input_value().partition("#/")[2]
    everyone = [organiser]
    for name in ("Bo", "Cy", "Di", "Eve"):
        everyone.append(member := visit(link))
        member.page.get_by_label("Your name").fill(name)
        member.button("Join this club").click()
        expect(member.panel("Members")).to_contain_text(name)
    organiser.button("Start a round").click()
    organiser.choose("Invite everyone")
    for member in everyone:
        member.button("Accept").click()
        expect(member.page).to_have_url(re.compile("#/game/"))
    for member in everyone:
        player, view = member.client(), member.view()
        player.put(f"/v1/games/{view['id']}/plan", deal=1, cards=[], fallback="bot")
    for member in everyone:
        while (view := member.view())["status"] != "finished":
            # A plan never forfeits.
            mover = next(
                m for m in everyone if view["seats"][view["turn"]]["player"]["id"] == m.client().id
            )
            mover.client().post(f"/v1/games/{view['id']}/pass", version=view["version"])
    organiser.page.reload()
    organiser.page.get_by_role("link", name="Thursdays").click()
    rows = organiser.client().get(f"/v1/clubs/{link.split('/')[1]}/standings").ok["items"]
    shown = organiser.panel("Standings").locator("tbody th")
    expect(shown).to_contain_text(
        [f"{n}. {row['player']['name']}" for n, row in enumerate(rows, 1)]
    )
    expect(organiser.page.locator(".chart > svg polyline")).to_have_count(5)
    organiser.check_page()
    organiser.page.get_by_label("Season since").fill("2999-01-01")
    expect(organiser.text("No game with two or more")).to_be_visible()


def test_the_organiser_manages_members_and_an_old_link_says_that_it_is_dead(visit, api, screen):
    club = Club(api, 3)
    club.play_quickly(*club.members)
    me = visit(f"club/{club.id}", club.organiser, screen=screen)
    me.button("Manage Member 1").click()
    me.choose("Remove")
    expect(me.panel("Members")).not_to_contain_text("Member 1")
    me.check_page()
    me.button("Manage Member 2").click()
    me.choose("Make organiser")
    expect(me.button("Start a round")).to_be_hidden()
    removed = visit(f"club/{club.id}/join/{club.code}", club.members[1])
    removed.button("Join this club").click()
    expect(removed.text("This link has stopped working")).to_be_visible()
    removed.allow_failed_requests(422)


def test_a_declined_invitation_goes_though_the_lobbys_refresh_overtakes_the_read(visit, api):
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
