"""Clubs: their members, rounds, standings and ledger."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.client import Table
from tests.support.clubs import Club

pytestmark = pytest.mark.slow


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
