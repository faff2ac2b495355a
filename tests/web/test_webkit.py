"""What depends most on the browser, in Safari's engine. The other tests need Chromium."""

import json
import os
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By

from tests.support.client import Table
from tests.support.programs import find
from tests.support.server import eventually

# Selenium's own driver class causes the warning.
pytestmark = [pytest.mark.filterwarnings("ignore:setting remote_server_addr"), pytest.mark.slow]


@pytest.fixture(scope="module")
def webkit():
    driver, command = find("WebKitWebDriver"), [find("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver, env=env)) as opened:
                opened.set_window_size(500, 900)
                yield opened
        finally:
            screen.terminate()


def sit_down(webkit, site, table):
    player = table.players[0]
    webkit.get(f"{site.url}/healthz")
    webkit.execute_script(
        "Object.assign(localStorage, arguments[0])",
        {"sevens.me": json.dumps({"id": player.id, "token": player.token}), "sevens.fast": "true"},
    )
    webkit.get(f"{site.url}/#/game/{table.id}")


def settled(webkit, selector):
    script = "return document.getAnimations().length ? null : document.querySelector(arguments[0])"
    try:
        return eventually(lambda: webkit.execute_script(script, selector))
    except AssertionError:
        running = """return document.getAnimations().map(each =>
            [each.effect.target.className, each.playState, each.pending, each.currentTime])"""
        pytest.fail(f"No settled {selector}. Animations: {webkit.execute_script(running)}")


def test_a_new_control_takes_no_tap_until_it_has_settled(webkit, site, api):
    table = Table(api, people=1)
    sit_down(webkit, site, table)
    is_under_finger = """const box = arguments[0].getBoundingClientRect();
        return document.elementFromPoint(box.x + 9, box.y + 9) === arguments[0]"""
    # Held where a double tap's second one lands, so that a busy machine changes nothing.
    resign = settled(webkit, ".resign")
    webkit.execute_async_script(
        """arguments[0].click();
        queueMicrotask(() => {
            window.held = document.querySelector("dialog .dangerous").getAnimations();
            for (const each of held) { each.pause(); each.currentTime = 300; }
            arguments[1]();
        })""",
        resign,
    )
    confirm = webkit.find_element(By.CSS_SELECTOR, "dialog .dangerous")
    assert not webkit.execute_script(is_under_finger, confirm)
    webkit.execute_script("held.forEach(each => each.play())")
    settled(webkit, "dialog .dangerous").click()
    eventually(lambda: table.view()["status"] == "finished")


def test_moves_are_made_and_followed_and_the_replay_checks_the_deal(webkit, site, api):
    table = Table(api, people=1, rules={"deals": 1, "passes": 9})
    sit_down(webkit, site, table)
    for _ in range(3):
        before = table.view()["version"]
        settled(webkit, ".hand .raised[aria-disabled=false], .pass.primary:enabled").click()
        eventually(lambda before=before: table.view()["version"] > before)
    shown = "return [...document.querySelectorAll('.board .card')].map(card => card.dataset.card)"
    final = table.finish()
    eventually(lambda: webkit.execute_script(shown) == final["table"])
    assert webkit.execute_script("return document.documentElement.scrollWidth <= innerWidth")
    webkit.get(f"{site.url}/#/game/{table.id}/replay/1")
    assert "again" in settled(webkit, ".checks").get_attribute("textContent")
    assert not webkit.find_elements(By.CSS_SELECTOR, ".failed")
