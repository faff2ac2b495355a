"""A page of 50 games, from a server that caches games and from one that does not."""

from contextlib import closing
from statistics import median

from bench.client import Client
from bench.report import Row, require
from bench.servers import sevens_server
from bench.stored_games import add_games, add_players, is_at_random_stage
from tests.support.postgres import Postgres

_INBOX = "/v1/me/games?limit=50"


def measure(postgres: Postgres, short: bool) -> list[Row]:
    url = postgres.new_database()
    tokens = add_players(url, 4)
    add_games(url, list(tokens), 50, is_at_random_stage)
    token, pages = next(iter(tokens.values())), 2 if short else 100
    # The rate limiter would delay this many requests from one player.
    unlimited = {"SEVENS_LIMIT_READ_MILLISECONDS": "1000000"}
    with (
        sevens_server(url, **unlimited) as caching,
        sevens_server(url, SEVENS_CACHED_GAMES="0", **unlimited) as not_caching,
        closing(Client(caching.url, "gzip")) as warm,
        closing(Client(not_caching.url, "gzip")) as cold,
    ):
        pairs = [[side.call("GET", _INBOX, token) for side in (warm, cold)] for _ in range(pages)]
    require(all(len(page.body) > 1000 for pair in pairs for page in pair), "A page was empty.")
    cached, uncached = (median(p.milliseconds for p in side) for side in zip(*pairs, strict=True))
    result = f"{uncached / cached:.1f} times: {uncached:.1f} against {cached:.1f} ms"
    return [Row("An inbox of 50 uncached games, against cached", result, "15 times", "8 times")]
