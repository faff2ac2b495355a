"""What is on the screen is current, and a redraw or a failure costs the player nothing."""

import re
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support.browser import PLAYABLE
from tests.support.client import Table
from tests.support.server import eventually

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("path", "error"), [("game/{}", -45_000), ("", 3_600_000)])
def test_a_countdown_runs_on_the_servers_time(visit, api, path, error):
    table = Table(api, turn_seconds=60)
    player, view = table.on_turn()
    me = visit(None, player)
    me.page.add_init_script(f"{{ const now = Date.now; Date.now = () => now() + {error}; }}")
    me.go(path.format(table.id))
    clock, deadline = me.page.locator(".countdown"), datetime.fromisoformat(view["deadline"])
    expect(clock).to_have_text(re.compile(r"\d+ seconds left"))
    shown = clock.inner_text()
    left = (deadline - datetime.now(deadline.tzinfo)).total_seconds()
    assert abs(int(shown.split()[0]) - left) < 10
    expect(clock).not_to_have_text(shown, timeout=8000)


def test_a_late_older_view_does_not_take_the_table_back(visit, api):
    table = Table(api)
    me, held = visit(None, table.on_turn()[0]), []
    me.block_streams()
    me.go(f"game/{table.id}")
    me.await_turn()
    me.page.route(f"**{table.path}", lambda route: held.append((route, route.fetch())))
    eventually(lambda: me.page.wait_for_timeout(50) or held)
    me.move()
    moved_on = me.page.get_by_role("heading", name="to play")
    expect(moved_on).to_be_visible()
    route, old = held[0]
    route.fulfill(response=old)
    # The page asks again only when it has dealt with that response.
    eventually(lambda: me.page.wait_for_timeout(50) or len(held) > 1)
    assert moved_on.is_visible() and me.button("Pass").is_disabled()


def test_a_restored_backup_does_take_the_table_back(visit, api, site):
    table = Table(api, people=1, rules={"passes": 9})
    before = table.view()
    with (
        closing(sqlite3.connect(site.database_url.removeprefix("sqlite:///"))) as live,
        closing(sqlite3.connect(":memory:")) as backup,
    ):
        live.backup(backup)
        table.move(), table.move()
        me = visit(f"game/{table.id}", table.players[0])
        me.expect_table(table.view())
        backup.backup(live)
    me.expect_table(before)
    me.move()
    me.await_turn()
    me.expect_table(table.view())
    me.allow_failed_requests()  # The feed's cursor has expired.


def test_with_the_stream_down_no_second_move_is_offered_while_the_first_is_yet_to_be_shown(
    visit, api
):
    table = Table(api)
    me, held = visit(None, table.on_turn()[0]), []
    me.block_streams()
    me.go(f"game/{table.id}")
    me.await_turn()
    me.page.route("**/events?*", lambda route: held.append(route), times=1)
    me.move()
    eventually(lambda: me.page.wait_for_timeout(50) or held)
    assert me.button("Pass").is_disabled() and not me.page.locator(PLAYABLE).count()
    held[0].continue_()
    expect(me.page.get_by_role("heading", name="to play")).to_be_visible()


def test_typing_goes_on_through_a_redraw_and_enter_joins(visit, api):
    game = api.new_player().new_game()
    me = visit(game.replace("/v1/games", "game"))
    me.page.get_by_label("Your name").click()
    me.page.keyboard.type("Ai")
    api.new_player("Bo").post(f"{game}/join")
    expect(me.page.locator(".taken", has_text="Bo")).to_be_visible()
    me.page.keyboard.type("ko\n")
    expect(me.button("Leave")).to_be_visible()
    assert me.view()["seats"][1]["player"]["name"] == "Aiko"


def test_enter_in_the_first_pages_name_field_starts_a_game(visit):
    me = visit()
    me.page.get_by_label("Your name").press_sequentially("Aiko\n")
    me.await_turn()
    assert me.view()["seats"][0]["player"]["name"] == "Aiko"


def test_a_refused_form_says_why_in_plain_words_and_takes_a_corrected_name(visit):
    me = visit("new")
    me.text("Single settings").click()
    name, chips = me.page.get_by_label("Your name"), me.page.get_by_label("Chips")
    name.fill("\u3164")
    me.button("Create game").click()
    expect(me.page.get_by_role("alert")).to_contain_text("something that can be seen")
    name.fill("Aiok")
    chips.fill("three, 1, -1, -3")
    me.button("Create game").click()
    expect(me.page.get_by_role("alert")).to_have_text(re.compile("^Chips must be one whole"))
    name.fill("Aiko")
    chips.fill("\uff15 1 \u22121 \u20135")
    me.button("Create game").click()
    expect(me.button("Leave")).to_be_visible()
    view = me.view()
    assert (view["seats"][0]["player"]["name"], view["rules"]["chips"]) == ("Aiko", [5, 1, -1, -5])
    me.allow_failed_requests(422)


def test_a_new_name_reaches_open_tables_and_other_devices(visit, api):
    table = Table(api)
    watcher, device = visit(f"game/{table.id}"), visit("me", table.players[1])
    expect(device.page.locator("h1")).to_have_text("Player 1")
    expect(watcher.text("Player 1").first).to_be_visible()
    table.players[1].patch("/v1/me", name="Bo")
    expect(watcher.page.locator(".seat b").nth(1)).to_have_text("Bo")
    device.come_back()
    expect(device.page.locator("h1")).to_have_text("Bo")
    expect(device.page.get_by_label("Your name")).to_have_value("Bo")


def test_a_failed_refresh_leaves_games_as_it_was_and_the_next_one_mends_it(visit, api):
    player = Table(api, people=1).players[0]
    me = visit("", player)
    rows = me.panel("My games").get_by_role("listitem")
    expect(rows).to_have_count(1)
    me.fail("**/me/games?*", 429, "rate_limited")
    me.come_back()
    expect(me.text("could not be brought up to date")).to_be_visible()
    expect(rows).to_have_count(1)
    me.page.unroute("**/me/games?*")
    player.new_game()
    me.come_back()
    expect(rows).to_have_count(2)
    expect(me.text("could not be brought up to date")).to_be_hidden()
    me.allow_failed_requests(429)


def test_only_a_code_that_the_server_refuses_is_called_invalid(visit):
    me = visit("me")
    me.page.get_by_label("Code").fill("nonsense")
    me.button("Use this code").click()
    expect(me.page.get_by_role("alert")).to_contain_text("That code is not valid")
    me.fail("**/v1/codes/owner")
    me.button("Use this code").click()
    expect(me.page.get_by_role("alert")).to_contain_text("went wrong on the server")
    me.allow_failed_requests(422, 500)


def test_a_question_that_the_game_has_overtaken_makes_no_move_and_locks_nothing(visit, api):
    table = Table(api, people=1, rules={"passes": 0, "deals": 9})
    me = visit(f"game/{table.id}", table.players[0])
    me.button("Pass and forfeit").click()
    elsewhere = table.pass_turn()
    expect(me.page.locator(".status")).to_contain_text("Your turn is waiting")
    me.choose("Forfeit")
    expect(me.text("The game moved on")).to_be_visible()
    me.await_turn()
    assert table.view()["version"] == elsewhere["version"]
