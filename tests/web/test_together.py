"""Invitations, rematches and clubs."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LARGE_TEXT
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


def test_the_organiser_starts_a_table_whose_player_never_comes(visit, api):
    club = Club(api, 2)
    me = visit(f"game/{club.start_round()[0]['id']}", club.organiser)
    me.button("Accept").click()
    expect(me.button("Leave")).to_be_visible()
    me.button("Replace Member 1").click()
    me.choose("Seat a bot")
    me.await_turn()


def test_a_league_of_five_plays_two_rounds_and_reads_its_standings(visit):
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
    organiser.page.get_by_label("Rounds, one after another").select_option("2")
    organiser.choose("Invite everyone")
    expect(organiser.panel("Round 1 of 2")).to_contain_text("Waits for")
    club = link.partition("/join")[0]
    for number in (1, 2):
        for member in everyone:
            member.go(club)
            member.button("Accept").click()
            expect(member.page).to_have_url(re.compile("#/game/"))
            expect(member.text(f"Round {number}")).to_be_visible()
            for absent in ("Leave", "Cancel game", "Copy"):
                expect(member.button(absent)).to_have_count(0)
        people = {each.client().id: each.client() for each in everyone}
        for path in {f"/v1/games/{member.view()['id']}" for member in everyone}:
            seated = [seat["player"] for seat in organiser.client().get(path).ok["seats"]]
            Club.finish(Table.of(path, [people[each["id"]] for each in seated if each]))
    organiser.page.get_by_role("link", name="Thursdays").click()
    rows = organiser.client().get(f"/v1/clubs/{link.split('/')[1]}/standings").ok["items"]
    shown = organiser.panel("Standings").locator("tbody th")
    expect(shown).to_contain_text([f"{row['rank']}. {row['player']['name']}" for row in rows])
    expect(shown.first).to_contain_text(re.compile("2 games.*95% interval.*too close"))
    expect(organiser.text("Entry is closed")).to_be_visible()
    organiser.button("Strike").first.click()
    organiser.choose("Strike")
    everyone[1].go(club)
    expect(everyone[1].text("has struck 1 game")).to_be_visible()
    organiser.check_page()
    organiser.page.get_by_label("Season since").fill("2999-01-01")
    expect(organiser.text("has ended since that day")).to_be_visible()


def test_a_members_browser_warns_if_the_ledger_is_rewritten(visit, api):
    club = Club(api, 2)
    club.play_to_win(*club.members)
    me = visit(f"club/{club.id}", club.members[1])
    expect(me.page.locator(".chart > svg polyline")).to_have_count(2)
    club.play_to_win(*club.members[::-1])
    expect(me.panel("Standings")).to_contain_text("2 games")
    expect(me.page.get_by_role("alert")).to_be_hidden()
    true = api.get(f"{club.path}/ledger").ok
    first, last = true["items"]
    shorter = true | {"items": [], "head": true["head"] | {"length": 1, "hash": first["hash"]}}
    me.page.route("**/ledger?*", lambda route: route.fulfill(json=shorter), times=1)
    for _ in range(2):
        me.page.reload()
        expect(me.text("has changed this club")).to_be_visible()
    with me.page.expect_download() as saving:
        me.button("Save evidence").click()
    assert json.loads(saving.value.path().read_bytes())["head"]["hash"] == last["hash"]
    me.button("Accept the change").click()
    me.choose("Accept the change")
    expect(me.text("has changed this club")).to_be_hidden()
    me.settle()
    as_league = true | {"items": [last], "head": true["head"] | {"club_format": "league"}}
    me.page.route("**/ledger?*", lambda route: route.fulfill(json=as_league), times=1)
    me.page.reload()
    expect(me.text("has changed this club")).to_be_visible()


def test_the_organiser_sees_that_somebody_has_joined(visit, api):
    club = Club(api, 1)
    me = visit("", club.organiser)
    expect(me.text("Thursdays")).to_be_visible()
    api.new_player().post(f"{club.path}/join", join_code=club.code)
    expect(me.text("1 new member")).to_be_visible()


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


def test_a_clubs_game_is_not_offered_to_outsiders_nor_is_its_cancelling_laid_on_its_host(
    visit, api
):
    club = Club(api, 2)
    game = club.members[1].new_game(club=club.id)
    outsider = visit(None, api.new_player())
    with outsider.page.expect_response(f"**{club.path}"):
        outsider.go(f"game/{game[-24:]}")
    expect(outsider.text("For the members of")).to_be_visible()
    expect(outsider.button("Join")).to_have_count(0)
    host = visit(f"game/{game[-24:]}", club.members[1])
    expect(host.button("Join this game")).to_be_visible()
    club.organiser.post(f"{game}/cancel")
    expect(host.text(re.compile("host or the club.s organiser cancelled"))).to_be_visible()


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
