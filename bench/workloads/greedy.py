"""Live tables beside one client that asks without a pause, and ignores `Retry-After`."""

import sys
import time
from itertools import count
from statistics import median
from typing import NamedTuple

from bench.generators import start_generator
from bench.live_tables import live_tables
from bench.long_history import copy_game
from bench.report import Row, require
from bench.servers import sevens_server
from bench.stored_games import add_games, add_players, is_at_random_stage
from tests.support.postgres import Postgres


class Size(NamedTuple):
    games: int
    career: int
    head_start_seconds: float
    """The client is alone for this long, to use up the burst that the rate limiter allows."""
    seconds: float


FULL = Size(games=200, career=100_000, head_start_seconds=1.5, seconds=1.5)
SHORT = Size(games=4, career=20, head_start_seconds=0, seconds=0.02)


class Loop(NamedTuple):
    name: str
    paths: list[str]
    has_token: bool
    method: str = "GET"
    body: object = None

    def __str__(self) -> str:
        return f"{self.name}, {'with' if self.has_token else 'without'} a token"


def measure(postgres: Postgres, short: bool) -> list[Row]:
    size, url = SHORT if short else FULL, postgres.new_database()
    tokens = add_players(url, 16)
    loops = _store_games(url, list(tokens), size)
    callers = count()
    # The copies in the long career have no logs, so this database cannot be audited.
    with (
        sevens_server(url) as server,
        live_tables(server, short, is_checked=False) as play_round,
    ):
        alone = [play_round(size.seconds).moves_a_second]

        def share_kept(loop: Loop) -> float:
            # A new address or player each time, so that no loop pays for the one before it.
            caller = next(callers)
            job = loop._asdict() | {"task": "loop", "url": server.url, "connections": 32}
            job["address"] = f"127.0.0.{2 + caller}"
            job["token"] = list(tokens.values())[caller % len(tokens)] if loop.has_token else None
            with start_generator("crowd.js", **job) as client:
                time.sleep(size.head_start_seconds)
                beside = play_round(size.seconds).moves_a_second
                client.send(stop=True)
                statuses = client.receive()["outcomes"]
            require({"200"} <= set(statuses) <= {"200", "429", "503"}, f"{loop}: {statuses}")
            # The machine's speed drifts, so the tables play alone both before and after.
            alone.append(play_round(size.seconds).moves_a_second)
            share = beside / median(alone[-2:])
            print(f"{loop}: the tables keep {share:.0%}; it gets {statuses}", file=sys.stderr)
            return share

        suspects = sorted(loops, key=share_kept)[: 1 if short else 2]
        # The lowest of many short rounds is partly noise, so the worst loops are measured again.
        repeats = range(1 if short else 3)
        share, worst = min((median(share_kept(s) for _ in repeats), str(s)) for s in suspects)
    result = f"{share:.0%} of their moves, beside the worst of {len(loops)}: {worst}"
    return [Row("Live tables beside any one greedy client", result, "70%", "90%")]


def _store_games(url: str, players: list[str], size: Size) -> list[Loop]:
    """Stores the games that the loops ask for, and returns the loops."""
    veterans = list(add_players(url, 4))
    copy_game(url, add_games(url, veterans, 1)[0].id, size.career - 1)
    finished = [f"/v1/games/{game.id}" for game in add_games(url, players, size.games)]
    in_play = add_games(url, players, size.games, is_at_random_stage)
    open_to_all = {
        "polling a view": [f"/v1/games/{in_play[0].id}"],
        "streams of finished games": [f"{game}/stream?after=0" for game in finished],
        "records": [f"{game}/record" for game in finished],
        "earlier views": [f"{game}?at=5" for game in finished],
        "the lobby": ["/v1/games"],
        f"a career of {size.career:,} games": [f"/v1/players/{veterans[0]}"],
    }
    return [
        *(Loop(*each, has_token) for each in open_to_all.items() for has_token in (False, True)),
        Loop("the API's description", ["/openapi.json"], False),
        Loop("the web client's files", ["/", "/web/bundle/main.js"], False),
        Loop("an inbox", ["/v1/me/games?limit=50"], True),
        Loop("renaming", ["/v1/me"], True, "PATCH", {"name": "Greedy"}),
    ]
