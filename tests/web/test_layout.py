import re
from urllib.parse import urlencode

import pytest
import requests
from playwright.sync_api import expect

from tests.support.apps import REQUEST, new_app
from tests.support.browser import (
    CATALOGUES,
    DESKTOP,
    LANDSCAPE,
    LARGE_TEXT,
    PHONE,
    PHONES,
    screen_name,
)
from tests.support.client import Table

ALL_WORDS = """[...document.querySelectorAll("body :not(code, noscript)")].flatMap((it) => [
    ...[...it.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...["aria-label", "title", "placeholder"].map((name) => it.getAttribute(name)),
]).join(" ") + document.title"""
UNTRANSLATED = {"Discord", "Slack", "Webhook", "Language", "English"}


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
    ("scheme", "screen", "language"),
    [
        ("light", PHONE, "en"),
        pytest.param("dark", LARGE_TEXT, "ja", marks=pytest.mark.slow),
        pytest.param("light", DESKTOP, "en", marks=pytest.mark.slow),
    ],
)
def test_every_page_fits_is_accessible_and_is_in_one_language(
    visit, api, finished, scheme, screen, language
):
    player = finished.players[0]
    player.patch("/v1/me", name="W" * 40)
    playing = player.post(player.new_game(bots=["steady"] * 3) + "/join").ok["id"]
    waiting = player.post(player.new_game(bots=["steady"]) + "/join").ok["id"]
    other = api.new_player("M" * 40)
    talking = Table.of(player.new_game(bots=["steady"] * 2), [player, other])
    assert other.post(f"{talking.path}/messages", text="Sorry, I was away.").ok
    assert player.put(f"/v1/me/blocks/{api.new_player('N' * 40).id}").status == 204
    # No other test asks for this pace, so nobody else is seated at the table.
    matching = player.post("/v1/matchmaking", turn_seconds=604_800, fill_seconds=3600).ok["id"]
    assert player.post(f"/v1/games/{matching}/join").ok
    club = player.post("/v1/clubs", name="W").ok["id"]
    names = {"client_id": "W" * 100, "redirect_uri": f"a.{'1' * 60}:/"}
    new_app(player, names["client_id"])
    me = visit("", player, host="localhost", color_scheme=scheme, screen=screen, locale=language)
    words = CATALOGUES[language]
    for path, landmark in [
        ("", "home.mine"),
        ("new", "new.title"),
        ("me", "devices.title"),
        ("clubs/new", "club.new"),
        (f"club/{club}", "members.title"),
        ("code/0000-0000-0000", "signIn.here"),
        ("device", "consent.title"),
        (f"authorize?{urlencode(REQUEST | names)}", "consent.title"),
        ("sign-in", "signIn.code.title"),
        (f"game/{waiting}", "waiting.friends"),
        (f"game/{matching}", "online.finding"),
        (f"game/{playing}", "status.yourTurn"),
        (f"game/{talking.id}", "talk.title"),
        (f"game/{finished.id}", "scores.final"),
        ("evidence", "evidence.kept"),
        ("game/nothing", "page.broken"),
        (f"game/{finished.id}/replay/1", "fair.title"),
    ]:
        me.go(path)
        expect(me.page.get_by_role("heading", name=words[landmark]).first).to_be_visible()
        me.check_page()
        if language == "ja":
            assert (
                set(re.findall("[A-Za-z]*[a-z]{2,}", me.page.evaluate(ALL_WORDS))) <= UNTRANSLATED
            )
    me.button(words["nav.rules"]).click()
    expect(me.page.get_by_role("dialog")).to_contain_text(words["rules.aim"])
    me.check_page()
    me.allow_failed_requests(404)
    assert player.post(f"/v1/games/{matching}/leave").ok


def test_no_bots_name_is_cut_and_a_headline_that_wraps_moves_nothing(visit, api):
    table = Table(api, people=2)
    mover, waiter = table.on_turn()[0], table.players[1 - table.view()["turn"]]
    mover.patch("/v1/me", name="Bartholomew Featherstonehaugh of Ashby")
    me = visit(f"game/{table.id}", waiter)
    expect(me.page.locator("h1")).to_contain_text("Bartholomew")
    is_whole = "it => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight + 1"
    assert all(name.evaluate(is_whole) for name in me.page.locator(".seat b").all()[2:])
    before = me.page.locator(".hand").bounding_box()
    table.play_until(lambda view: view["seats"][view["turn"]]["player"]["id"] == waiter.id)
    me.await_turn()
    assert me.page.locator(".hand").bounding_box() == before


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
