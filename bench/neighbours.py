"""Live tables beside a client that loops on a costly read, and beside many overdue clocks."""

import time
from collections import Counter
from functools import partial
from typing import NamedTuple

import requests

from bench.installation import ONE_ADDRESS, Installation
from bench.jobs import run_job, running_job
from bench.live import FULL_LOAD, SHORT_LOAD, Load, live_rate
from bench.live_checks import require
from tests.support.postgres import Postgres
from tests.support.server import Server


class Size(NamedTuple):
    load: Load
    finished: int
    overdue: int
    auditing_seconds: float


FULL = Size(FULL_LOAD, finished=200, overdue=5000, auditing_seconds=10)
SHORT = Size(SHORT_LOAD, finished=5, overdue=20, auditing_seconds=0.5)


def measure_loops(postgres: Postgres, short: bool) -> dict[str, str]:
    size = SHORT if short else FULL
    installation = Installation(postgres, players=8)
    games = [f"/v1/games/{g.id}" for g in installation.add_games(size.finished)]
    records = [f"{game}/record" for game in games]
    loops = [
        ("records", records, 32),
        ("records", records, 12),
        ("/openapi.json", ["/openapi.json"], 32),
        ("?at=", [f"{game}?at=5" for game in games], 32),
        ("the lobby", ["/v1/games"], 32),
    ]
    results = {}
    with installation.server(1, **ONE_ADDRESS) as server:
        job = {"task": "loop", "url": server.url}
        before = live_rate(server, size.load)
        for name, paths, connections in loops[: 1 if short else None]:
            replays = Counter[int]()
            with running_job("crowd.js", True, **job, paths=paths, connections=connections) as loop:
                replay = partial(_replay, server, games[0], size.load.seconds, replays)
                beside = live_rate(server, size.load, replay)
            # The machine's speed drifts, so the rate alone is taken on both sides.
            after = live_rate(server, size.load)
            alone, before = (before + after) / 2, after
            results[f"Beside a loop on {name}, {connections} connections"] = (
                f"live tables keep {beside / alone:.0%} ({beside:.0f} of {alone:.0f}); "
                f"the loop gets {loop['outcomes']}; a browser at its address gets {dict(replays)}"
            )
        # The first run uses up what the address had saved.
        for _ in range(2):
            audit = run_job(
                "crowd.js", **job, paths=records, connections=1, seconds=size.auditing_seconds
            )
    require(set(audit["outcomes"]) == {"200"}, f"The auditor got {audit['outcomes']}.")
    rate = audit["outcomes"]["200"] / audit["seconds"]
    return results | {"An auditor who fetches one record at a time": f"{rate:.0f} a second"}


def _replay(server: Server, game: str, seconds: float, statuses: Counter[int]) -> None:
    """What the web client's replay asks for, once a second."""
    end = time.monotonic() + seconds - 2
    while not statuses or time.monotonic() < end:
        for path in ("/", f"{game}/record", f"{game}?at=5"):
            statuses[requests.get(server.url + path, timeout=60).status_code] += 1
        time.sleep(min(seconds, 1))
