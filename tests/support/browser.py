"""Drives the web client in Chromium, as one player on one device."""

import json
import re
import time
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import expect

from tests.support.client import Client
from tests.support.docs import ROOT
from tests.support.needs import missing
from tests.support.server import eventually

AXE = ROOT / "node_modules/axe-core/axe.min.js"
CATALOGUES = {
    file.stem: json.loads(file.read_bytes()) for file in (ROOT / "app/web/languages").iterdir()
}
PLAYABLE = ".hand [aria-disabled=false]"
MAY_MOVE = f".pass:enabled, {PLAYABLE}"
NEXT_DEAL = ".next button"
CLICK_IF_THERE = (
    "it => { const found = document.querySelector(it); found?.click(); return !!found; }"
)
LONGEST_DOUBLE_TAP = 300
FAILED_REQUEST = "Failed to load resource: "


class Screen(NamedTuple):
    width: int
    height: int
    text: int = 100
    """The browser's font size setting, in per cent."""


PHONE = Screen(360, 640)
DESKTOP = Screen(1280, 800)
LARGE_TEXT = Screen(360, 640, text=130)
LANDSCAPE = Screen(740, 330)
PHONES = [PHONE, Screen(360, 780), Screen(390, 844), LANDSCAPE, LARGE_TEXT]


def screen_name(screen):
    return "{}x{}-{}%".format(*screen)


class Visitor:
    def __init__(self, browser, url, path="", player=None, fast=True, screen=PHONE, **options):
        self.url, self._errors, self._allowed = url, [], ()
        kept = {"sevens.fast": fast}
        if player:
            kept["sevens.me"] = {"id": player.id, "token": player.token, "name": "Player"}
        stored = [{"name": name, "value": json.dumps(value)} for name, value in kept.items()]
        # Drawing the cards' flights takes much of a move's CPU time.
        options.setdefault("reduced_motion", "reduce")
        context = browser.new_context(
            storage_state={"origins": [{"origin": url, "localStorage": stored}]},
            viewport={"width": screen.width, "height": screen.height},
            has_touch=True,
            **options,
        )
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self._errors.append(str(error)))
        self.page.on("console", self._note_if_error)
        self._devtools = context.new_cdp_session(self.page)
        font = {"standard": round(16 * screen.text / 100)}
        self._devtools.send("Page.setFontSizes", {"fontSizes": font})
        if path is not None:
            self.go(path)

    def go(self, path):
        self.page.goto(f"{self.url}/#/{path}")

    def text(self, words):
        """Find text on the screen, ignoring the live region that only screen readers get."""
        return self.page.locator("main, dialog, .banner").get_by_text(words)

    def panel(self, title):
        return self.page.locator("section", has=self.page.get_by_role("heading", name=title)).last

    @property
    def messages(self):
        """The texts in the table's chat."""
        return self.page.locator(".messages li p")

    def choose(self, label):
        """Click a button in the open dialog."""
        self.page.get_by_role("dialog").get_by_role("button", name=label).click()

    def allow_source_modules(self):
        """Give the page what the bundler would, so that a test can import a module of `js/`."""
        self.page.evaluate("en => { window.CATALOGUES = { en }; }", CATALOGUES["en"])

    def stop_clock(self):
        """The page's timers then fire only when the test runs its clock. Call it before `go`."""
        now = time.time()
        # An installed clock runs on, and cannot be paused in its past.
        self.page.clock.install(time=now - 600)
        self.page.clock.pause_at(now)

    def settle(self):
        """Wait until every control takes taps."""
        eventually(lambda: self.page.evaluate("document.getAnimations().length === 0"))

    @contextmanager
    def animations_paused(self):
        """No time passes for the guard on taps, so the machine's load has no effect."""
        self.settle()
        self._devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        yield
        self._devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})

    @contextmanager
    def second_tap_on(self, control):
        """Taps the control 300 ms after the block has made it appear or change."""
        with self.animations_paused():
            yield
            expect(control).to_be_visible()
            self.page.evaluate(
                "gap => document.getAnimations().forEach(each => each.currentTime += gap)",
                LONGEST_DOUBLE_TAP,
            )
            control.evaluate(
                "it => { wasHit = false; it.addEventListener('click', () => (wasHit = true)); }"
            )
            control.tap(force=True)
            assert not self.page.evaluate("window.wasHit"), "it took the second tap"

    def set_hidden(self, is_hidden):
        """Act as if the player had gone to another tab, or had come back."""
        self.page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )

    def come_back(self):
        """Leave the tab and return, which makes the page reload its lists."""
        self.set_hidden(True)
        self.set_hidden(False)

    def fail(self, pattern, status=500, code="internal_error"):
        problem = {"status": status, "code": code, "detail": "Words for programmers."}
        self.page.route(
            pattern,
            lambda route: route.fulfill(
                status=status, json=problem, content_type="application/problem+json"
            ),
        )

    def add_authenticator(self, passkeys=()):
        """Give the browser a virtual authenticator. Return a function that lists its passkeys."""
        send = self._devtools.send
        send("WebAuthn.enable")
        options = {"protocol": "ctap2", "transport": "internal", "hasResidentKey": True}
        options |= {"hasUserVerification": True, "isUserVerified": True}
        made = send("WebAuthn.addVirtualAuthenticator", {"options": options})
        for passkey in passkeys:
            send("WebAuthn.addCredential", made | {"credential": passkey})
        return lambda: send("WebAuthn.getCredentials", made)["credentials"]

    def wipe_storage(self):
        """Delete what scripts can write, as Safari does after a week without a visit."""
        self.page.goto(f"{self.url}/healthz")
        kinds = "local_storage,indexeddb,service_workers,cache_storage"
        self._devtools.send(
            "Storage.clearDataForOrigin", {"origin": self.url, "storageTypes": kinds}
        )
        assert self.page.evaluate("localStorage.length + document.cookie.length") == 0

    def keep_recovery_link(self):
        """Copy the link in the open dialog, confirm that, and return it."""
        link = self.page.get_by_role("textbox", name="Recovery link").input_value()
        self.page.context.grant_permissions(["clipboard-write"])
        self.choose("Copy")
        self.choose("I have kept it")
        return link

    def block_streams(self):
        self.page.route("**/stream?*", lambda route: route.fulfill(status=204))

    def button(self, name, exact=False):
        return self.page.get_by_role("button", name=name, exact=exact)

    def client(self):
        me = json.loads(self.page.evaluate("localStorage['sevens.me']"))
        return Client(self.url, me["token"], me["id"])

    def view(self):
        return self.client().get("/v1/games/" + self.page.url.rpartition("/")[2]).ok

    def await_turn(self):
        """Go past the end of any deal, and wait until a move can be made."""
        while True:
            expect(self.page.locator(f"{MAY_MOVE}, {NEXT_DEAL}").first).to_be_visible()
            if not self.page.evaluate(CLICK_IF_THERE, NEXT_DEAL):
                return

    def move(self):
        """Play the first raised card, or pass, and wait until the page has sent the move."""
        self.await_turn()
        # New controls ignore taps for half a second, which a whole game would repeat at each move.
        self.page.evaluate("document.getAnimations().forEach(each => each.finish())")
        # A dialog closes a frame after its click, and until then it still looks like our turn.
        with self.page.expect_request(re.compile("/(play|pass)$")):
            if self.page.locator(PLAYABLE).count():
                self.page.locator(PLAYABLE).first.click()
                return
            words = CATALOGUES[self.page.evaluate("document.documentElement.lang")]
            forfeits = self.page.locator(".pass").inner_text() == words["table.forfeit"]
            self.page.locator(".pass").click()
            if forfeits:
                self.choose(words["table.forfeit.verb"])

    def expect_table(self, view):
        cards = self.page.locator(".board .card")
        expect(cards).to_have_count(len(view["table"]))
        assert cards.evaluate_all("all => all.map(card => card.dataset.card)") == view["table"]

    def allow_failed_requests(self, *statuses):
        """Ignore the console errors that the browser logs for these statuses, or for any failure.

        This lasts for the whole visit, since a request may fail after the test's last step.
        """
        messages = [f"{FAILED_REQUEST}the server responded with a status of {s}" for s in statuses]
        self._allowed += tuple(messages or [FAILED_REQUEST])

    def allow_errors(self, *beginnings):
        self._allowed += beginnings

    @property
    def errors(self):
        return [error for error in self._errors if not error.startswith(self._allowed)]

    def _note_if_error(self, line):
        if line.type == "error":
            self._errors.append(f"{line.text} at {line.location['url']}")

    def check_page(self):
        """Check that the page does not scroll sideways, and that axe-core finds nothing."""
        if not AXE.exists():
            missing("axe-core (it needs Node)")
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        if self.page.evaluate("!window.axe"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        violations = self.page.evaluate("axe.run({preload: false})")["violations"]
        assert not violations, [(v["id"], v["nodes"][0]["html"]) for v in violations]
