"""A 304 and a page of the inbox, from a server that caches its games and from one that does not."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from statistics import median, quantiles

from bench.connection import Connection, Timed
from bench.installation import Installation
from bench.live_checks import require
from bench.stored_games import is_at_random_stage
from tests.support.postgres import Postgres

_INBOX = "/v1/me/games?limit=50"


def measure(postgres: Postgres, short: bool) -> dict[str, str]:
    rounds = 3 if short else 150
    installation = Installation(postgres, players=4)
    games = installation.add_games(50, is_at_random_stage)
    token = next(iter(installation.tokens.values()))
    with ExitStack() as stack:
        servers = [
            stack.enter_context(installation.server(1, SEVENS_CACHED_GAMES=size))
            for size in ("5000", "0")
        ]
        warm, cold = (stack.enter_context(closing(Connection(each, "gzip"))) for each in servers)
        paths = [f"/v1/games/{game.id}" for game in games]
        etags = {path: warm.send(path, token).etag for path in paths}
        unchanged = [
            [side.send(path, token, etag=etags[path]) for side in (warm, cold)]
            for path in paths * (rounds // 10 + 1)
        ]
        require({t.status for pair in unchanged for t in pair} == {304}, "A view was sent again.")
        pages = [[side.send(_INBOX, token) for side in (warm, cold)] for _ in range(rounds)]
        other = stack.enter_context(closing(Connection(servers[1])))
        whole = other.send(_INBOX, token)
        require(warm.send(_INBOX, token, etag=whole.etag).status == 304, "A page was sent again.")
        beside: list[float] = []
        with ThreadPoolExecutor() as pool:
            paging = pool.submit(lambda: [cold.send(_INBOX, token) for _ in range(rounds)])
            while not paging.done() or len(beside) < 2:
                beside.append(other.send(paths[0], token, etag=etags[paths[0]]).milliseconds)
            paging.result()
    events = sum(game.version for game in games)
    return {
        "A 304, cached and not": _compared(unchanged),
        f"An inbox of 50 games with {events:,} events, cached and not": (
            f"{_compared(pages)}; {len(whole.body) / 1000:.0f} KB, or "
            f"{len(pages[0][0].body) / 1000:.0f} KB with gzip"
        ),
        "A 304 beside such pages": (
            f"p50 {median(beside):.1f} ms, p99 {quantiles(beside, n=100)[-1]:.1f} ms"
        ),
    }


def _compared(pairs: list[list[Timed]]) -> str:
    warm, cold = (median(t.milliseconds for t in side) for side in zip(*pairs, strict=True))
    return f"{warm:.2f} and {cold:.2f} ms: {cold / warm:.1f} times"
