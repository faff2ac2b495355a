"""Games played over days, against boardgame.io: many are open, and few are in any cache."""

import json
import random
import subprocess
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import psycopg

from app.common import clock
from bench import stored_games
from bench.generators import (
    PlayRound,
    Round,
    cpu_ms,
    median_round,
    ratios,
    run_generator,
    take_turns,
)
from bench.programs import WORKING_TREE
from bench.report import Row, require, spread
from bench.servers import Peer, peer_server, run_command, sevens_server
from tests.support.postgres import Postgres
from tests.support.server import Server, eventually

_OUR_VERSIONS = "SELECT id, version FROM games WHERE id = ANY(%s)"
_PEER_VERSIONS = """SELECT id, CAST(state->>'_stateID' AS int) FROM "Games" WHERE id = ANY(%s)"""


def measure(postgres: Postgres, short: bool) -> list[Row]:
    games, played_on_peer, rounds, seconds = (60, 2, 1, 0.2) if short else (20_000, 40, 3, 4)
    with peer_server(postgres.new_database()) as peer, ThreadPoolExecutor() as pool:
        peer_visitors = pool.submit(_fill_peer, peer, games, played_on_peer)
        with slow_games(postgres.new_database(), games) as (server, visit_sevens):
            visit_peer = partial(_visit, peer, peer_visitors.result())
            began = clock.now()
            ours, theirs = take_turns([visit_sevens, visit_peer], rounds, seconds)
    visited = _keep_games_moved_since(server.database_url, began)
    started = time.monotonic()
    run_command(server.database_url, "audit")
    audit_rate = visited / (time.monotonic() - started)
    rates = (f"{median_round(side).moves_a_second:.0f}" for side in (ours, theirs))
    return [
        Row(
            "Slow games against boardgame.io",
            f"{spread(ratios(ours, theirs, 'moves_a_second'), 1)} times: "
            f"{' against '.join(rates)} moves a second",
            "2.5 times",
            "3.5 times",
        ),
        Row("`sevens audit` of games in play", f"{audit_rate:.0f} games a second"),
    ]


@contextmanager
def slow_games(
    url: str, games: int, program: Sequence[str] = WORKING_TREE
) -> Iterator[tuple[Server, PlayRound]]:
    """The program's own Python stores the games, since another revision may have other tables."""
    python = [*program[:-1], str(Path(program[-1]).with_name("python"))]
    storing = [*python, "-P", stored_games.__file__, url, str(games)]
    tokens = json.loads(subprocess.check_output(storing))
    with sevens_server(url, 1, program, SEVENS_CACHED_GAMES="200") as server:
        yield server, partial(_visit, server, tokens)


def _visit(server: Server | Peer, visitors: list[Any], seconds: float) -> Round:
    """Visitors come in the order of the list, and go to its end once they have been."""
    task, versions = (
        ("peer", _PEER_VERSIONS) if isinstance(server, Peer) else ("sevens", _OUR_VERSIONS)
    )
    cpu_before = cpu_ms(server.process.pid)
    job = {"url": server.url, "task": task, "clients": 32, "seconds": seconds}
    report = run_generator("slow.js", **job, visitors=visitors)
    used, moves = cpu_ms(server.process.pid) - cpu_before, len(report["moved"])
    require(moves, "No move was made.")
    _require_stored(server.database_url, versions, report["moved"])
    visitors[:] = visitors[report["visits"] :] + visitors[: report["visits"]]
    return Round(moves / report["seconds"], report["p99_ms"], used / moves)


def _fill_peer(peer: Peer, games: int, played: int) -> list[Any]:
    """Plays some games to different stages, copies them in SQL, and returns a visitor for each."""
    stages = [140 * number // played for number in range(played)]
    job = {"url": peer.url, "task": "begin", "clients": 8, "seconds": 120, "visitors": stages}
    begun = run_generator("slow.js", **job)["moved"]
    _require_stored(peer.database_url, _PEER_VERSIONS, [(g["id"], g["version"]) for g in begun])
    copies = range(1, games // played)
    with psycopg.connect(peer.database_url, autocommit=True) as connection:
        described = connection.execute('SELECT * FROM "Games" LIMIT 0').description or ()
        rest = ", ".join(f'"{column.name}"' for column in described if column.name != "id")
        connection.execute(
            f"""INSERT INTO "Games" (id, {rest}) SELECT id || '.' || copy, {rest}
            FROM "Games", generate_series(1, {copies[-1]}) AS copy"""
        )
        connection.execute("VACUUM ANALYZE")
    turns = [game | {"id": f"{game['id']}.{copy}"} for game in begun for copy in copies]
    random.shuffle(turns)
    ids = [turn["id"] for turn in turns]
    # As on our side, a player has four games, and is on turn in one of them on average.
    return [turn | {"others": random.sample(ids, 3)} for turn in turns]


def _keep_games_moved_since(database_url: str, since: int) -> int:
    """Deletes the games that the server never wrote to, to spare auditing them. Counts the rest."""
    with psycopg.connect(database_url, autocommit=True) as connection:
        connection.execute("SET session_replication_role = replica")
        moved = "SELECT game_key FROM events WHERE at >= %s"
        connection.execute(f"DELETE FROM games WHERE key NOT IN ({moved})", [since])
        for table in ("events", "deal_secrets", "snapshots", "members"):
            connection.execute(f"DELETE FROM {table} WHERE game_key NOT IN (SELECT key FROM games)")
        return len(connection.execute("SELECT key FROM games").fetchall())


def _require_stored(database_url: str, query: str, moved: list[tuple[str, int]]) -> None:
    last = dict(sorted(moved))
    with psycopg.connect(database_url, autocommit=True) as connection:
        # The peer tells players of a move before it stores it.
        eventually(lambda: dict(connection.execute(query, [list(last)]).fetchall()) == last)
