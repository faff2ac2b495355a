"""A database with players in it, and servers on it as they ship."""

from collections.abc import Callable
from contextlib import closing

import psutil

from app.admin.audit import audit_games
from app.db.database import Database
from bench.connection import Connection, Timed
from bench.live import AS_SHIPPED
from bench.stored_games import add_games, add_players, first_playable, is_over
from sevens.engine.game import Game
from tests.support.postgres import Postgres
from tests.support.server import Server

EVERYONE = slice(None)
# All of the benchmark's clients have one address.
ONE_ADDRESS = {
    f"SEVENS_LIMIT_{name}": "20000"
    for name in ("NEW_PLAYERS", "ADDRESS_WAITERS", "ADDRESS_CONNECTIONS")
}


class Installation:
    def __init__(self, postgres: Postgres, players: int) -> None:
        self.url = postgres.new_database()
        self.tokens = add_players(self.url, players)

    def add_games(
        self,
        count: int,
        stop_at: Callable[[Game], bool] = is_over,
        among: slice = EVERYONE,
    ) -> list[Game]:
        """Games of the players that `among` picks, each played to its end or to `stop_at`."""
        return add_games(self.url, list(self.tokens)[among], count, stop_at)

    def server(self, workers: int | None = None, **settings: str) -> Server:
        return Server(self.url, workers, **AS_SHIPPED | settings)

    def token_on_turn(self, game: Game) -> str:
        return self.tokens[game.player_on_turn or ""]

    def move(self, connection: Connection, game: Game) -> Timed:
        card = first_playable(game)
        body = {"version": game.version, "card": card} if card else {"version": game.version}
        path = f"/v1/games/{game.id}/{'play' if card else 'pass'}"
        return connection.send(path, self.token_on_turn(game), body)

    def audit(self) -> None:
        with closing(Database.open(self.url)) as database:
            if bad := [finding for finding in audit_games(database) if finding]:
                raise SystemExit(f"The audit found bad games: {bad[:3]}")


def memory_of(server: Server) -> int:
    """The resident bytes of a server's workers."""
    return sum(psutil.Process(pid).memory_info().rss for pid in server.worker_pids())
