"""Cards that travel, and the sound of a turn."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PLAYABLE
from tests.support.client import Table

pytestmark = pytest.mark.slow

# Notes where the centre of each card is when its flight starts.
NOTE_FLIGHTS = """window.flights = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        const animation = animate.call(this, frames, timing);
        const {x, y, width, height} = this.getBoundingClientRect();
        const start = {x: x + width / 2, y: y + height / 2};
        if (frames[0]?.transform) flights.push([this.closest(".board, .hand, .seat").className,
            this.dataset.card, start]);
        return animation;
    };"""
COUNT_NOTES = """window.notes = 0; OscillatorNode.prototype.start = () => notes++;
    OscillatorNode.prototype.stop = () => {};"""


def is_within(point, box):
    return (
        0 <= point["x"] - box["x"] <= box["width"] and 0 <= point["y"] - box["y"] <= box["height"]
    )


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_are_dealt_and_travel_from_the_hand_or_the_seat_unless_motion_is_reduced(
    visit, api, motion
):
    table = Table(api, rules={"passes": 9})
    table.play_until(lambda view: table.on_turn()[1]["you"]["playable"])
    player, view = table.on_turn()
    me = visit(None, player, reduced_motion=motion)
    me.page.add_init_script(NOTE_FLIGHTS)
    me.go(f"game/{table.id}")
    me.await_turn(), me.settle()
    starts = {view["you"]["playable"][0]: me.page.locator(PLAYABLE).first.bounding_box()}
    me.move()
    expect(me.page.locator("h1")).to_contain_text("to play")
    table.play_until(lambda now: len(now["table"]) > len(view["table"]) + 1)
    last = table.events()[-1]
    starts[last["card"]] = me.page.locator(".seat").nth(last["seat"]).bounding_box()
    me.expect_table(table.view())
    flights = me.page.evaluate("flights")
    if motion == "reduce":
        assert flights == []
        return
    assert {card for place, card, _ in flights if place == "hand"} == set(view["you"]["hand"])
    laid = {card: start for place, card, start in flights if place == "board"}
    assert laid.keys() == starts.keys()
    assert all(
        is_within(laid[card], starts[card]) for card in starts if last["seat"] != view["turn"]
    )


def test_a_turn_makes_a_sound_only_once_that_is_turned_on(visit, api):
    table = Table(api, people=1, rules={"passes": 9})
    me = visit(None, table.players[0])
    me.page.add_init_script(COUNT_NOTES)
    for is_on in (False, True):
        me.go("me")
        me.page.get_by_label("Play a sound").set_checked(is_on)
        me.go(f"game/{table.id}")
        me.await_turn()
        me.page.evaluate("notes = 0")
        me.expect_table(table.pass_turn())
        expect(me.page.locator(".pass:enabled")).to_contain_text(f"{8 - is_on} left")
        assert me.page.evaluate("notes") == 2 * is_on
