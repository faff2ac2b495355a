"""How long a new player on a slow phone waits, from opening the site to a table they can play."""

import shutil
import time
from argparse import ArgumentParser
from collections.abc import Sequence
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from bench.programs import WORKING_TREE, program_of
from bench.report import SHORT_HELP, markdown, spread
from bench.servers import sevens_server

# Lighthouse's mobile profile: slow 4G, and a quarter of this machine's CPU.
_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
_CPU_SLOWDOWN = 4
_MAY_MOVE = ".pass:enabled"


def seconds_to_play(browser: Browser, url: str) -> float:
    """The player taps Play against bots as soon as the page takes the tap."""
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", _NETWORK)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": _CPU_SLOWDOWN})
        began = time.perf_counter()
        page.goto(url, wait_until="commit")
        page.wait_for_function(
            """() => {
                const button = document.querySelector(".hero .primary");
                const isReady = button && getComputedStyle(button).pointerEvents !== "none";
                if (isReady) button.click();
                return isReady;
            }"""
        )
        page.wait_for_function("it => document.querySelector(it) !== null", arg=_MAY_MOVE)
        return time.perf_counter() - began


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", help="a revision or a program to compare with")
    parser.add_argument("--short", action="store_true", help=SHORT_HELP)
    options = parser.parse_args()
    with ExitStack() as stack:
        programs: dict[str, Sequence[str]] = {"Working tree": WORKING_TREE}
        if options.other:
            programs[options.other] = stack.enter_context(program_of(options.other))
        urls = []
        for program in programs.values():
            database = f"sqlite:///{stack.enter_context(TemporaryDirectory())}/sevens.db"
            urls.append(stack.enter_context(sevens_server(database, 1, program)).url)
        browser = stack.enter_context(sync_playwright()).chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-gpu"],
        )
        visits = range(1 if options.short else 5)
        rounds = [[seconds_to_play(browser, url) for url in urls] for _ in visits]
    cells = [spread(side, 2) for side in zip(*rounds, strict=True)]
    print(markdown(["", *programs], [["Seconds to a playable table", *cells]]))


if __name__ == "__main__":
    main()
