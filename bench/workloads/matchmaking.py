"""A crowd that asks two servers for a match at once, and one match among many waiting games."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import cycle
from statistics import median

import psycopg

from bench.client import Client, Response
from bench.report import Row, require
from bench.servers import sevens_server
from bench.stored_games import add_players
from tests.support.postgres import Postgres

# These rows have no logs. Half are full tables in the crowd's pool, and half are in other pools.
_WAITING_GAMES = """
    INSERT INTO games (id, listed, metadata_revision, status, version, head, pool, is_reserved)
    SELECT 'waiting' || n, false, 0, 'waiting', 1, '', CASE WHEN is_full THEN %s ELSE n::text END,
        is_full
    FROM generate_series(1, %s) AS n, LATERAL (SELECT mod(n, 2) = 0 AS is_full) AS kind
"""


def measure(postgres: Postgres, short: bool) -> list[Row]:
    crowd, waiting = (8, 100) if short else (200, 100_000)
    return [_crowd(postgres, crowd), _among_waiting_games(postgres, crowd, waiting)]


def _crowd(postgres: Postgres, players: int) -> Row:
    url = postgres.new_database()
    tokens = add_players(url, players).values()
    with (
        sevens_server(url) as first,
        sevens_server(url) as second,
        ThreadPoolExecutor(players) as pool,
    ):
        started = time.perf_counter()
        responses = list(pool.map(_ask, cycle([first.url, second.url]), tokens))
        seconds = time.perf_counter() - started
    tables = Counter(response.json()["id"] for response in responses)
    require(set(tables.values()) == {4}, "A table was not filled exactly.")
    result = f"{len(tables)} full tables in {seconds:.1f} seconds"
    return Row(f"{players} players ask two servers for a match at once", result)


def _among_waiting_games(postgres: Postgres, players: int, waiting: int) -> Row:
    urls = [postgres.new_database() for _ in range(2)]
    tokens = [list(add_players(url, players).values()) for url in urls]
    with sevens_server(urls[0]) as quiet, sevens_server(urls[1]) as busy:
        servers = quiet.url, busy.url
        first, *others = zip(*tokens, strict=True)
        list(map(_ask, servers, first))
        with psycopg.connect(urls[1], autocommit=True) as connection:
            [(pool,)] = connection.execute("SELECT pool FROM games")
            connection.execute(_WAITING_GAMES, [pool, waiting])
            connection.execute("VACUUM ANALYZE")
        pairs = [list(map(_ask, servers, pair)) for pair in others]
    few, many = (median(each.milliseconds for each in side) for side in zip(*pairs, strict=True))
    result = f"{many / few:.1f} times: {many:.1f} against {few:.1f} ms"
    return Row(f"A match among {waiting:,} waiting games, against none", result, "", "No growth")


def _ask(url: str, token: str) -> Response:
    with closing(Client(url)) as client:
        return client.call("POST", "/v1/matchmaking", token, {})
