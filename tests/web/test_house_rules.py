"""Other rules and other numbers of seats, in the browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from sevens.engine.effects import Dealt
from sevens.engine.replay import states
from sevens.engine.rules import NAMED_SETS
from sevens.engine.view import view
from tests.records.forging import record_of
from tests.support.browser import LANDSCAPE, PHONE
from tests.support.client import Table
from tests.support.games import random_game
from tests.support.vectors import RECORDS, events_of, secrets_of

pytestmark = pytest.mark.slow

STEP_THROUGH = """async ({record, starts}) => {
    const { stepped } = await import("/web/js/game/step.js");
    const { checkRecord, endedDeals } = await import("/web/js/replay/check.js");
    const claims = await checkRecord(record, record.game, {}, null);
    const views = endedDeals(record.events).flatMap(({ moves }, deal) => {
        let view = starts[deal];
        return moves.slice(0, -1).map((move) => (view = stepped(view, move)));
    });
    const { penaltyOf } = await import("/web/js/game/rules.js");
    const results = endedDeals(record.events).map(({ result }) => result);
    const penalties = results.map((it) => [it.cards.map(penaltyOf), it.penalties]);
    return JSON.stringify({ claims, views, penalties });
}"""


def what_is_drawn(seen):
    shown = ("state", "cards", "passes_left", "timeouts", "resigned")
    seats = [[seat[name] for name in shown] for seat in seen["seats"]]
    return seen["turn"], sorted(seen["table"]), seen["open"], seen["you"]["playable"], seats


def test_the_browsers_rules_agree_with_the_vectors_at_every_move(visit):
    (me := visit("me")).allow_source_modules()
    page = me.page
    two_way = record_of(random_game(1, tunnel="two_way", sevens="held", passes=1))
    for record in filter(secrets_of, [*RECORDS.values(), two_way]):
        events = events_of(record)
        views = [view(game, 0, {}, False) for game in states(events, secrets_of(record))]
        views = json.loads(json.dumps(views))
        starts = [
            views[e.version - 1] for e in events if any(isinstance(x, Dealt) for x in e.effects)
        ]
        found = json.loads(page.evaluate(STEP_THROUGH, {"record": record, "starts": starts}))
        assert "Dealing again" in " ".join(found["claims"]) and found["views"]
        assert all(worked_out == logged for worked_out, logged in found["penalties"])
        for seen in found["views"]:
            assert what_is_drawn(seen) == what_is_drawn(views[seen["version"] - 1])


@pytest.mark.parametrize(
    ("name", "seats", "said"),
    [
        ("Fan Tan", 5, "You must play if a card fits"),
        ("Tunnel", 3, "only be played from the far end"),
    ],
)
def test_friends_set_up_a_named_set_and_finish_it(visit, api, name, seats, said):
    host = visit("new")
    host.page.locator("[name=set]").select_option(name)
    host.page.get_by_label("Seats").select_option(str(seats))
    host.page.get_by_label("Deals").select_option("1")
    host.button("Create game").click()
    expect(host.text(f"{name} for {seats}")).to_be_visible()
    path = host.page.url.partition("#/")[2]
    guest = visit(path)
    expect(guest.page.locator("main").get_by_text(said)).to_be_visible()
    with guest.page.expect_response("**/join"):
        guest.button("Join this game").click()
    # The other seats play through the API, because each browser redraws at every move.
    players, others = [host, guest], [api.new_player() for _ in range(seats - 2)]
    table = Table.of(f"/v1/games/{host.view()['id']}", others)
    expected = {"seats": seats, **NAMED_SETS[name.lower().replace(" ", "-")]}
    assert host.view()["rules"].items() >= expected.items()
    while (now := host.view())["status"] == "playing":
        if now["turn"] in table.players:
            table.move()
            continue
        mover = players[now["turn"]]
        mover.expect_table(now)
        with mover.page.expect_response(re.compile("/(play|pass)$")):
            mover.move()
    for player in players:
        expect(player.panel("Final scores").get_by_role("row")).to_have_count(seats + 1)
    host.button("Rules").click()
    rules = host.page.get_by_role("dialog")
    chips = {3: "+2, 0, -2", 5: "+4, +2, 0, -2, -4"}[seats]
    for words in (f"How to play: {name}", said, f"The ranks get {chips} chips", "share a place"):
        expect(rules).to_contain_text(words)
    expect(rules).not_to_contain_text("blocks every card")
    host.choose("Close")
    host.text("Replay deal 1").click()
    expect(host.text("The checks passed")).to_be_visible()
    host.go("")
    expect(host.panel("Ended games").get_by_role("listitem")).to_have_count(1)


def test_single_settings_are_folded_away_and_a_bad_pair_is_explained(visit):
    me = visit("new")
    expect(me.page.get_by_label("The 7s")).to_be_hidden()
    me.page.get_by_label("Seats").select_option("6")
    me.page.get_by_label("Bots").select_option("5")
    me.text("Single settings").click()
    expect(me.page.get_by_label("Chips")).to_have_value("5, 3, 1, -1, -3, -5")
    me.page.get_by_label("Passes").select_option("No limit")
    me.button("Create game").click()
    expect(me.text("Passes can be unlimited only if")).to_be_visible()
    me.page.get_by_label("If a card fits").select_option("You must play")
    expect(me.page.locator("[name=set]")).to_have_value("house")
    me.check_page()
    me.button("Create game").click()
    me.await_turn()
    expect(me.page.locator(".pass")).to_have_count(0)
    assert (me.view()["rules"]["passes"], len(me.view()["seats"])) == (None, 6)
    me.allow_failed_requests(422)


@pytest.mark.parametrize("seats", [3, 5, 6, 10])
@pytest.mark.parametrize("screen", [PHONE, LANDSCAPE], ids=["up", "side"])
def test_every_seat_and_the_longest_hand_are_in_sight(visit, api, seats, screen):
    while True:
        table = Table(api, people=seats, rules={"seats": seats, "sevens": "held"})
        hands = [table.view(seat)["you"]["hand"] for seat in range(seats)]
        if len(longest := max(hands, key=len)) == -(-52 // seats):
            break
    me = visit(f"game/{table.id}", table.players[hands.index(longest)], screen=screen)
    expect(me.page.locator(".hand .card")).to_have_count(len(longest))
    expect(me.page.locator(".seat")).to_have_count(seats)
    for each in me.page.locator(".seat, .suit, .hand .card, .actions").all():
        expect(each).to_be_in_viewport(ratio=0.99)
    me.check_page()
