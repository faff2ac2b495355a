"""Whether requests slow down, tables get scanned, or memory grows, as games pile up."""

import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing
from statistics import median
from typing import NamedTuple

import psycopg

from app.common import clock
from app.db.database import Database
from app.games.store import timeouts
from bench.connection import Connection
from bench.installation import Installation, memory_of
from sevens.engine.game import Game
from sevens.engine.times import DAY
from tests.support.postgres import Postgres


class Size(NamedTuple):
    games: tuple[int, int]
    probed_games: int
    due_clocks: int
    lobby_page: int
    """It divides a quarter of the larger number of games."""


FULL = Size(games=(2_000, 20_000), probed_games=200, due_clocks=100, lobby_page=200)
SHORT = Size(games=(40, 80), probed_games=4, due_clocks=2, lobby_page=10)
PROBED_PLAYERS = 8
_SCANS = (
    "SELECT relname, seq_scan FROM pg_stat_user_tables WHERE n_live_tup > 0 AND relname <> ALL(%s)"
)
# A page or so each, which an index cannot beat.
_SINGLE_ROWS = ["alembic_version", "signing_keys", "heartbeat", "outages", "probes"]


def measure(postgres: Postgres, short: bool) -> dict[str, str]:
    size = SHORT if short else FULL
    small, large = (Installation(postgres, players=games) for games in size.games)
    probed = [
        _fill(installation, games, size.probed_games)
        for installation, games in zip((small, large), size.games, strict=True)
    ]
    scans_before = _scans(large)
    samples: dict[str, tuple[list[float], ...]] = defaultdict(lambda: ([], []))
    with ExitStack() as stack:
        probes = [_prober(stack, installation, size.due_clocks) for installation in (small, large)]
        # The two sizes take turns, so that both meet the same noise.
        for pair in zip(*probed, strict=True):
            for side, game in enumerate(pair):
                for name, milliseconds in probes[side](game).items():
                    samples[name][side].append(milliseconds)
    scanned = [name for name, count in _scans(large).items() if count > scans_before[name]]
    results = {
        f"{name}, at {size.games[0]:,} and {size.games[1]:,} games": (
            f"{median(few):.2f} and {median(many):.2f} ms: {median(many) / median(few):.2f} times"
        )
        for name, (few, many) in samples.items()
    }
    results["Tables scanned at the larger size"] = ", ".join(scanned) or "none"
    results["Memory after each quarter of those games is read or played"] = _soak(large, size)
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(Installation.audit, (small, large)))
    return results


def _is_under_way(game: Game) -> bool:
    return game.version == 75


def _add_finished(installation: Installation, count: int, among: slice) -> None:
    installation.add_games(count, among=among)


def _fill(installation: Installation, games: int, probed: int) -> list[Game]:
    """A tenth of the games are in play. Gives those of them that are probed."""
    in_play, others = games // 10, slice(PROBED_PLAYERS, None)
    with ProcessPoolExecutor(2) as pool:
        halves = [slice(0, None, 2), slice(1, None, 2)]
        list(pool.map(_add_finished, [installation] * 2, [(games - in_play) // 2] * 2, halves))
    installation.add_games(in_play - probed, _is_under_way, others)
    return installation.add_games(probed, _is_under_way, slice(PROBED_PLAYERS))


def _prober(
    stack: ExitStack, installation: Installation, due: int
) -> Callable[[Game], dict[str, float]]:
    connection = stack.enter_context(
        closing(Connection(stack.enter_context(installation.server())))
    )
    database = stack.enter_context(closing(Database.open(installation.url)))

    def probe(game: Game) -> dict[str, float]:
        token = installation.token_on_turn(game)
        connection.send(f"/v1/games/{game.id}", token)
        started = time.perf_counter()
        with database.transaction() as claiming:
            later = clock.now() + 4 * DAY
            assert len(timeouts.claim_due(claiming, later, later + DAY, due)) == due
            searched = (time.perf_counter() - started) * 1000
            claiming.rollback()
        return {
            "View": connection.send(f"/v1/games/{game.id}", token).milliseconds,
            "Move": installation.move(connection, game).milliseconds,
            "Inbox": connection.send("/v1/me/games?limit=20", token).milliseconds,
            "Inbox, my turn": connection.send(
                "/v1/me/games?turn=mine&limit=20", token
            ).milliseconds,
            "Lobby": connection.send("/v1/games?status=playing&limit=20", token).milliseconds,
            f"Search that finds {due} due clocks": searched,
        }

    return probe


def _scans(installation: Installation) -> dict[str, int]:
    time.sleep(1)  # Backends report their counts as they exit.
    with psycopg.connect(installation.url) as connection:
        return dict(connection.execute(_SCANS, [_SINGLE_ROWS]).fetchall())


def _soak(installation: Installation, size: Size) -> str:
    """Reads every game through the lobby, and makes a move in each that is in play."""
    readings, seen, cursor = [], 0, ""
    reader = next(iter(installation.tokens.values()))
    with installation.server() as server, closing(Connection(server)) as connection:
        while seen < size.games[1]:
            page = connection.send(f"/v1/games?limit={size.lobby_page}{cursor}", reader).json()
            for view in page["items"]:
                if view["status"] == "playing":
                    token = installation.tokens[view["seats"][view["turn"]]["player"]["id"]]
                    connection.send(
                        f"/v1/games/{view['id']}/pass", token, {"version": view["version"]}
                    )
            seen, cursor = seen + len(page["items"]), f"&cursor={page['next']}"
            if seen % (size.games[1] // 4) == 0:
                readings.append(f"{memory_of(server) / 1e6:.0f}")
    return ", ".join(readings) + " MB"
