"""The table tells what happened, also to someone who was not looking."""

import re

import pytest
from playwright.sync_api import expect

from sevens.engine.rules import NAMED_SETS
from tests.support.browser import PLAYABLE
from tests.support.client import Table
from tests.support.server import eventually

pytestmark = pytest.mark.slow

NOTE_HEADLINES = """window.headlines = new Set();
    new MutationObserver(() => headlines.add(document.querySelector("h1")?.textContent))
        .observe(document, {subtree: true, childList: true, characterData: true});"""


def test_everyone_sees_who_ran_out_of_time_and_that_a_bot_plays(visit, api, time_out, screen):
    table = Table(api, people=2, rules={"deals": 1, "passes": 9})
    late = table.view()["turn"]
    time_out(table)
    me, other = (
        visit(f"game/{table.id}", table.players[seat], screen=screen) for seat in (late, 1 - late)
    )
    box = other.page.locator(".seat").nth(late)
    expect(box).to_contain_text("Missed a turn")
    expect(me.text("If you do so again, a bot takes your seat")).to_be_in_viewport()
    expect(other.text("If you do so again")).to_be_hidden()

    table.play_until(lambda view: view["turn"] == late)
    time_out(table)
    other.come_back()
    expect(box).to_contain_text("Timed out: bot plays")
    said = f"Player {late} ran out of time twice in a row, so a bot now plays"
    expect(other.page.locator(".controls").get_by_text(said)).to_be_visible()
    other.check_page()
    table.players[1 - late].post(f"{table.path}/resign")
    scores = me.panel("Final scores")
    expect(scores).to_contain_text("4. You (ran out of time)")
    expect(scores).to_contain_text(f"Player {1 - late} (resigned)")
    expect(scores).to_contain_text("places last whatever their points")


def test_a_deals_end_stays_with_the_clock_in_sight_until_it_is_seen_also_after_a_reload(
    visit, api, screen
):
    table = Table(api, people=1, turn_seconds=3600, rules={"deals": 2, "seats": 10})
    me = visit(f"game/{table.id}", table.players[0], screen=screen)
    me.await_turn()
    view = table.play_until(lambda view: view["deal"] == 2)
    result, ended = me.panel("Result of deal 1"), view["results"][0]
    for _ in range(2):
        expect(me.page.locator("h1")).to_have_text("Deal 1 is over")
        expect(me.page.locator(".status .countdown")).to_be_in_viewport()
        expect(me.button("Next deal")).to_be_in_viewport()
        me.page.reload()
    rows = [
        f"{len(ended['cards'][seat])} card" if ended["cards"][seat] else f"Went out {rank}"
        for rank, seat in enumerate(ended["order"], start=1)
    ]
    expect(result.locator("tbody tr")).to_contain_text(rows)
    me.button("Next deal").click()
    me.page.reload()
    expect(me.page.locator("h1")).to_have_text("Your turn")
    expect(result).to_be_hidden()
    table.players[0].post(f"{table.path}/resign")
    expect(me.panel("Result of deal 2")).to_be_visible()


def test_a_deals_end_gives_way_before_the_players_time_runs_out(visit, api):
    table = Table(api, people=1, turn_seconds=300, rules={"deals": 2})
    table.play_until(lambda view: view["deal"] == 2)
    me = visit(f"game/{table.id}", table.players[0])
    expect(me.button("Next deal")).to_be_visible()
    # The next response would correct the page's estimate of the server's time.
    me.page.route(re.compile("/v1/me/|/receipt|/events"), lambda route: None)
    me.page.evaluate("{ const now = Date.now; Date.now = () => now() + 245_000; } 0")
    expect(me.page.locator("h1")).to_have_text("Your turn")
    expect(me.panel("Result of deal 1")).to_be_visible()


def test_a_pass_that_the_rules_make_is_explained_and_is_not_called_your_turn(visit, api):
    rules = {**NAMED_SETS["fan-tan"], "deals": 1}
    while True:
        table = Table(api, rules=rules)
        while table.events()[-1].get("by") != "rules" and not table.move()["ended_at"]:
            pass
        *_, before, forced = table.events()
        if forced["by"] == "rules" and before["type"] == "played":
            break
    player, path = table.players[forced["seat"]], table.path
    me = visit(None, player, fast=False)
    # The page starts from the view before those two moves, and the stream then brings them.
    earlier = player.get(f"{path}?at={before['version'] - 1}").ok
    me.page.route(f"**{path}", lambda route: route.fulfill(json=earlier), times=1)
    me.page.add_init_script(NOTE_HEADLINES)
    me.go(f"game/{table.id}")
    expect(me.text("None of your cards fitted, so you passed")).to_be_visible()
    said = me.page.evaluate("[...headlines]")
    assert "No card of yours fits" in said and "Your turn" not in said


def test_whoever_comes_back_sees_the_moves_since_they_looked_and_their_plans_too(visit, api):
    table = Table(api, rules={"passes": 9})
    table.pass_turn()
    seat = (table.view()["turn"] + 1) % 4
    table.players[seat].put(f"{table.path}/plan", deal=1, otherwise="pass")
    me = visit(f"game/{table.id}", table.players[seat])
    moves = me.panel("Since you last looked").get_by_role("listitem")
    expect(moves).to_have_count(1)
    me.go("me")
    for _ in range(5):
        table.pass_turn()
    me.go(f"game/{table.id}")
    expected = [
        "Your plan passed." if event["seat"] == seat else f"Player {event['seat']} passed."
        for event in table.events()[6:]
    ]
    for _ in range(2):
        expect(moves).to_have_text(expected)
        expect(me.text(f"{len(expected)} moves since you last looked")).to_be_in_viewport()
        me.page.reload()
    expect(moves).to_have_text(expected)
    assert expected.count("Your plan passed.") == 2

    me.set_hidden(True)
    table.pass_turn()
    me.set_hidden(False)
    expect(moves).to_have_count(1)
    me.text("All moves").click()
    expect(me.page.get_by_label("All moves").get_by_role("listitem")).to_have_count(9)


def test_a_removed_guest_is_told_at_the_table_and_on_games(visit, api):
    host, guest = api.new_player("Host"), api.new_player()
    watched, forgotten = host.new_game(), host.new_game()
    for game in (watched, forgotten):
        guest.post(f"{game}/join")
    me = visit("", guest)
    expect(me.panel("My games").get_by_role("listitem")).to_have_count(2)
    me.go(watched.replace("/v1/games", "game"))
    expect(me.button("Leave")).to_be_visible()
    for game in (watched, forgotten):
        host.delete(f"{game}/seats/0")
    expect(me.text("You were removed from this game")).to_be_visible()
    me.go("")
    row = me.panel("My games").get_by_role("link", name="You no longer have a seat")
    expect(row).to_have_attribute("href", forgotten.replace("/v1/games", "#/game"))


@pytest.mark.parametrize("ending", ["DELETE /seats/0", "POST /cancel"])
def test_a_notice_that_comes_after_the_table_has_shown_it_is_no_news(visit, api, ending):
    host, guest = api.new_player("Host"), api.new_player()
    watched, forgotten = host.new_game(), host.new_game()
    for game in (watched, forgotten):
        guest.post(f"{game}/join")
    me, held = visit(None, guest), []
    me.page.route(re.compile(r"/me/notices\?after=(?!now)"), lambda route: held.append(route))
    me.go(watched.replace("/v1/games", "game"))
    expect(me.button("Leave")).to_be_visible()
    eventually(lambda: me.page.wait_for_timeout(20) or held)
    method, action = ending.split()
    for game in (watched, forgotten):
        assert host.send(method, game + action).ok
    expect(me.button("Leave")).to_be_hidden()
    me.go("")
    expect(me.button("Play online")).to_be_visible()
    me.page.unroute_all()  # This lets the held request go on.
    links = me.panel("My games").get_by_role("listitem").get_by_role("link")
    expect(links).to_have_attribute("href", forgotten.replace("/v1/games", "#/game"))


def test_a_cancelled_game_stays_on_games_and_says_who_cancelled_it(visit, api):
    host, guest = api.new_player(), api.new_player()
    game = host.new_game()
    guest.post(f"{game}/join")
    me = visit(None, guest)
    with me.page.expect_request("**/me/notices?*wait=50*"):
        me.go("")
    expect(me.panel("My games")).to_contain_text("Waiting for players")
    host.post(f"{game}/cancel")
    me.come_back()
    me.panel("My games").get_by_role("link", name="Cancelled").click()
    expect(me.text("The host cancelled this game")).to_be_visible()
    me.go("")
    expect(me.panel("Ended games")).to_contain_text("Cancelled")


def test_the_waiting_room_marks_the_host_and_levels_and_fills_at_the_chosen_level(visit):
    me = visit("new")
    me.page.get_by_label("Their level").select_option("random")
    me.button("Create game").click()
    me.button("Add a bot").first.click()
    seats = me.page.locator(".rows li")
    expect(seats.nth(0)).to_contain_text("Host")
    expect(seats.nth(1)).to_contain_text("Level: Gentle")
    me.page.get_by_label("Level of new bots").select_option("steady")
    me.button("Add a bot").first.click()
    expect(seats.nth(2)).to_contain_text("Level: Tough")
    me.page.get_by_label("Level of new bots").select_option("random")
    me.button("Fill with bots").click()
    me.await_turn()
    assert [seat["bot"] for seat in me.view()["seats"]] == [None, "random", "steady", "random"]


def test_the_plan_that_is_shown_is_the_one_in_force(visit, api):
    table = Table(api, rules={"passes": 1})
    seat = (table.view()["turn"] + 1) % 4
    player, plan = table.players[seat], f"{table.path}/plan"
    me = visit(f"game/{table.id}", player)
    expect(me.button("Plan")).to_be_visible()
    player.put(plan, deal=1, otherwise="pass")
    expect(me.text("Your plan: pass")).to_be_visible()
    player.delete(plan)
    expect(me.text("Your plan")).to_be_hidden()

    player.put(plan, deal=1, otherwise="pass")
    for _ in range(3):
        table.pass_turn()
    table.move()
    expect(me.text("Your plan has stopped, as a pass would forfeit")).to_be_visible()
    player.post(f"{table.path}/pass", version=table.view()["version"])
    expect(me.page.locator(".controls")).not_to_contain_text("Your plan")


def test_a_move_in_flight_is_marked_and_is_said_to_be_slow(visit, api):
    table = Table(api, rules={"passes": 9})
    table.play_until(lambda view: table.on_turn()[1]["you"]["playable"])
    player, view = table.on_turn()
    me, held = visit(f"game/{table.id}", player), []
    me.page.route("**/play", lambda route: held.append(route))
    me.move()
    sending = me.page.locator(".hand .sending")
    expect(sending).to_have_attribute("data-card", view["you"]["playable"][0])
    expect(me.page.locator(PLAYABLE)).to_have_count(0)
    expect(me.text(re.compile("Still sending .* slow"))).to_be_visible()
    held[0].continue_()
    expect(sending).to_have_count(0)
    expect(me.text("slow")).to_be_hidden()
