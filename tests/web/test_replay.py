import json
import re

import pytest
from playwright.sync_api import expect

from sevens.engine.hashing import canon, sha
from tests.support.client import Table

pytestmark = pytest.mark.slow


def test_a_replay_shows_all_hands_and_its_check_passes(visit, finished):
    me = visit(f"game/{finished.id}", finished.players[0])
    me.page.get_by_text("Replay deal 1").click()
    expect(me.page.get_by_text("The checks passed")).to_be_visible()
    assert not re.search("entropy|hash", me.page.locator("main").inner_text())
    me.text("Technical details").click()
    expect(me.page.get_by_text("1 receipt kept by this browser")).to_be_visible()
    expect(me.page.locator(".fan .card")).to_have_count(48)
    me.button("Next").click()
    expect(me.page.locator("main").get_by_role("status")).to_contain_text("1 of")
    me.page.get_by_role("slider").press("End")
    me.expect_table(finished.view())
    with me.page.expect_download() as download:
        me.page.get_by_text("Download the record", exact=True).click()
    assert json.loads(download.value.path().read_bytes())["events"] == finished.events()


def rechain(events):
    previous = ""
    for event in events:
        del event["hash"]
        event["hash"] = previous = sha(previous + canon(event))


@pytest.mark.parametrize(
    ("version", "field", "is_rechained", "has_receipt", "words"),
    [
        (9, "at", False, False, "chain breaks at version 9"),
        (9, "at", True, True, "not what this browser saw"),
        (5, "entropy", True, False, "not those that its secret deals"),
        (1, "commitments", True, False, "does not match its commitment"),
    ],
)
def test_a_doctored_record_fails_the_check(
    visit, finished, version, field, is_rechained, has_receipt, words
):
    record = finished.spectator.get(f"{finished.path}/record").ok
    record["events"][version - 1][field] = "doctored"
    if is_rechained:
        rechain(record["events"])
    me = visit(f"game/{finished.id}" if has_receipt else "me")
    expect(me.page.locator("h1")).to_be_visible()
    me.page.route("**/record", lambda route: route.fulfill(json=record))
    me.page.goto(f"{me.url}/#/game/{finished.id}/replay/1")
    expect(me.page.locator(".failed")).to_be_visible()
    expect(me.page.locator(".checks")).to_contain_text(words)


def test_without_web_crypto_the_replay_says_that_it_checked_nothing(visit, finished):
    me = visit("me")
    me.page.goto(f"{me.url.replace('127.0.0.1', 'insecure.test')}/#/game/{finished.id}/replay/1")
    expect(me.page.get_by_text("Nothing was checked")).to_be_visible()


def test_a_game_with_no_ended_deal_is_not_said_to_have_been_dealt_again(visit, api):
    me = visit(f"game/{Table(api).id}/replay/1")
    checks = me.panel("Was it fair?")
    expect(checks).to_contain_text("no shuffle could be checked")
    expect(checks).not_to_contain_text("Dealing again")


def test_a_replay_keeps_its_place_ends_on_the_result_and_links_the_other_deals(visit, api):
    table = Table(api, people=1, rules={"deals": 2})
    first = table.players[0].post(f"{table.path}/resign").ok["results"][0]
    me = visit(f"game/{table.id}/replay/1")
    me.button("Next").click()
    expect(me.page).to_have_url(re.compile("/replay/1/1$"))
    me.page.reload()
    expect(me.page.get_by_role("slider")).to_have_value("1")
    expect(me.panel("Result of deal 1")).to_be_hidden()
    me.page.get_by_role("slider").press("End")
    expect(me.panel("Result of deal 1")).to_be_visible()
    points = [re.compile(rf"\b{each} points?$") for each in first["penalties"]]
    expect(me.page.locator(".hands > .muted")).to_have_text(points)
    expect(me.page.locator(".seat .points")).to_have_text(points)
    me.page.get_by_role("link", name="Deal 2").click()
    expect(me.page.locator("h1")).to_have_text("Replay of deal 2")
