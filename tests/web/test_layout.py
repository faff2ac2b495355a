import pytest
import requests
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, LANDSCAPE, LARGE_TEXT, PHONE, PHONES, screen_name
from tests.support.client import Table


def expect_in_sight(locator):
    expect(locator.first).to_be_visible()
    for each in locator.all():
        expect(each).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    "screen",
    [PHONE, *(pytest.param(phone, marks=pytest.mark.slow) for phone in PHONES if phone != PHONE)],
    ids=screen_name,
)
def test_the_table_the_clock_and_the_whole_hand_are_in_sight_also_while_planning(
    visit, api, screen
):
    table = Table(api)
    me = visit(f"game/{table.id}", table.on_turn()[0], screen=screen)
    expect_in_sight(me.page.locator(".suit, .countdown, .hand .card"))
    me.check_page()
    me.button("Plan").click()
    expect_in_sight(me.button("Save", exact=True))
    me.page.locator(".felt").evaluate("felt => felt.scrollIntoView()")
    expect_in_sight(me.page.locator(".suit, .hand .card"))
    raised = me.page.locator(".hand .raised").evaluate_all("all => all.map(it => it.dataset.card)")
    assert raised == me.view()["you"]["playable"]


@pytest.mark.parametrize("screen", [DESKTOP, LANDSCAPE], ids=["desktop", "landscape"])
def test_a_wide_screen_shows_a_replays_table_and_all_its_hands(visit, finished, screen):
    me = visit(f"game/{finished.id}/replay/1", screen=screen)
    expect_in_sight(me.page.locator(".suit, .fan, .stepper"))


@pytest.mark.parametrize(
    ("scheme", "screen"),
    [
        ("light", PHONE),
        pytest.param("dark", LARGE_TEXT, marks=pytest.mark.slow),
        pytest.param("light", DESKTOP, marks=pytest.mark.slow),
    ],
)
def test_every_page_fits_and_is_accessible(visit, finished, scheme, screen):
    player = finished.players[0]
    player.patch("/v1/me", name="W" * 40)
    playing = player.post(player.new_game(bots=["steady"] * 3) + "/join").ok["id"]
    waiting = player.post(player.new_game(bots=["steady"]) + "/join").ok["id"]
    me = visit("", player, color_scheme=scheme, screen=screen)
    for path, landmark in [
        ("", "My games"),
        ("new", "New game"),
        ("me", "Devices"),
        (f"game/{waiting}", "Invite friends"),
        (f"game/{playing}", "Your turn"),
        (f"game/{finished.id}", "Final scores"),
        (f"game/{finished.id}/replay/1", "Was it fair?"),
    ]:
        me.go(path)
        expect(me.page.get_by_role("heading", name=landmark)).to_be_visible()
        me.check_page()
    me.button("Rules").click()
    expect(me.page.get_by_role("dialog")).to_contain_text("How to play")
    me.check_page()


def test_the_page_is_served_under_a_strict_policy(api):
    policy = api.get("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'") and "unsafe" not in policy
    assert api.get("/web/%2e%2e/api/web.py").problem == (404, "not_found")


def test_the_bundle_is_compressed_and_can_be_revalidated(site):
    url = f"{site.url}/web/bundle/main.js"
    plain, packed = (requests.get(url, headers={"Accept-Encoding": way}) for way in ("", "gzip"))
    assert packed.content == plain.content and "Content-Encoding" not in plain.headers
    assert int(packed.headers["Content-Length"]) < len(plain.content) / 2
    assert requests.get(url, headers={"If-None-Match": packed.headers["ETag"]}).status_code == 304
