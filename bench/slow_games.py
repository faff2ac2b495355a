"""Games played over days, here and on the peer: many are open, and few are in any cache."""

import random
from collections import defaultdict
from statistics import median
from typing import Any, NamedTuple

import psycopg

from bench.figures import spread
from bench.installation import Installation
from bench.jobs import run_job
from bench.live import peer_server
from bench.live_checks import require
from bench.meters import read_meters
from bench.stored_games import is_at_random_stage
from tests.support.postgres import Postgres
from tests.support.server import eventually


class Size(NamedTuple):
    games: int
    cached: int
    played_on_peer: int
    """The peer's other games are copies of these, made in SQL."""
    rounds: int
    seconds: float


FULL = Size(games=20_000, cached=200, played_on_peer=40, rounds=3, seconds=10)
SHORT = Size(games=60, cached=10, played_on_peer=2, rounds=1, seconds=0.5)
_CLIENTS = 32
_OURS = "Sevens"
_PEER = "boardgame.io"
_PEER_TOLD = "boardgame.io, if each visitor is told which game waits"
_OUR_VERSIONS = "SELECT id, version FROM games WHERE id = ANY(%s)"
_PEERS_VERSIONS = """SELECT id, CAST(state->>'_stateID' AS int) FROM "Games" WHERE id = ANY(%s)"""


class Round(NamedTuple):
    moves_a_second: float
    p99_ms: float
    server_cpu_ms: float
    postgres_cpu_ms: float


def measure(postgres: Postgres, short: bool) -> dict[str, str]:
    size = SHORT if short else FULL
    installation, peer_url = Installation(postgres, players=size.games), postgres.new_database()
    installation.add_games(size.games, is_at_random_stage)
    tokens = list(installation.tokens.values())
    rounds: dict[str, list[Round]] = defaultdict(list)
    with (
        installation.server(None, SEVENS_CACHED_GAMES=str(size.cached)) as server,
        peer_server(peer_url) as peer,
    ):
        turns = _fill_peer(peer.url, peer_url, size)
        ids, chance = [turn["id"] for turn in turns], random.Random(1)
        for number in range(size.rounds):
            job = {"url": server.url, "task": "sevens", "visitors": tokens[number :: size.rounds]}
            done, moved = _round(job, size, server.process.pid, postgres)
            _require_stored(installation.url, _OUR_VERSIONS, moved)
            rounds[_OURS].append(done)
            share = turns[number :: size.rounds]
            # As on our side, a player has four games, and is on turn in one of them on average.
            looking = [turn | {"others": chance.sample(ids, 3)} for turn in share[::2]]
            for name, visitors in ((_PEER, looking), (_PEER_TOLD, share[1::2])):
                job = {"url": peer.url, "task": "peer", "visitors": visitors}
                done, moved = _round(job, size, peer.pid, postgres)
                _require_stored(peer_url, _PEERS_VERSIONS, moved)
                rounds[name].append(done)
    installation.audit()
    rates = {name: median(r.moves_a_second for r in them) for name, them in rounds.items()}
    return {f"Slow games, {name}": _summary(them) for name, them in rounds.items()} | {
        f"Slow games, against {name}": f"{rates[_OURS] / rates[name]:.2f} times"
        for name in (_PEER, _PEER_TOLD)
    }


def _fill_peer(url: str, database_url: str, size: Size) -> list[Any]:
    """Returns each game's id, with its seat on turn and that player's credentials."""
    stages = [140 * number // size.played_on_peer for number in range(size.played_on_peer)]
    job = {"url": url, "task": "begin", "clients": 8, "seconds": 120, "visitors": stages}
    played = run_job("slow.js", **job)["moved"]
    _require_stored(database_url, _PEERS_VERSIONS, [(g["id"], g["version"]) for g in played])
    copies = range(1, size.games // size.played_on_peer)
    with psycopg.connect(database_url, autocommit=True) as connection:
        described = connection.execute('SELECT * FROM "Games" LIMIT 0').description or ()
        rest = ", ".join(f'"{column.name}"' for column in described if column.name != "id")
        connection.execute(
            f"""INSERT INTO "Games" (id, {rest}) SELECT id || '.' || copy, {rest}
            FROM "Games", generate_series(1, {copies[-1]}) AS copy"""
        )
        connection.execute("VACUUM ANALYZE")
    turns = [game | {"id": f"{game['id']}.{copy}"} for game in played for copy in copies]
    random.Random(1).shuffle(turns)
    return turns


def _round(job: dict[str, Any], size: Size, pid: int, postgres: Postgres) -> tuple[Round, Any]:
    before = read_meters(pid, postgres)
    report = run_job("slow.js", **job, clients=_CLIENTS, seconds=size.seconds)
    after, moves = read_meters(pid, postgres), len(report["moved"])
    require(moves, "No move was made.")
    done = Round(
        moves / report["seconds"],
        report["p99_ms"],
        (after.server_cpu_ms - before.server_cpu_ms) / moves,
        (after.postgres_cpu_ms - before.postgres_cpu_ms) / moves,
    )
    return done, report["moved"]


def _require_stored(database_url: str, query: str, moved: list[tuple[str, int]]) -> None:
    last = dict(sorted(moved))
    with psycopg.connect(database_url, autocommit=True) as connection:
        # The peer tells players of a move before it stores it.
        eventually(lambda: dict(connection.execute(query, [list(last)]).fetchall()) == last)


def _summary(rounds: list[Round]) -> str:
    rates, p99, server_cpu, postgres_cpu = zip(*rounds, strict=True)
    return (
        f"{spread(rates)} moves a second; a visit's p99 {spread(p99)} ms; a move takes "
        f"{median(server_cpu):.2f} ms of server CPU, {median(postgres_cpu):.2f} ms of Postgres CPU"
    )
