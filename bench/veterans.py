"""Players with a long history, made in seconds by copying one finished game's rows."""

from contextlib import closing

import psycopg
from psycopg import sql

from bench.connection import Connection
from bench.installation import Installation
from tests.support.postgres import Postgres

OPEN_GAMES = 5
_VETERANS = 4
_OPPONENTS = 3

_OTHER_COLUMNS = """
    SELECT column_name FROM information_schema.columns
    WHERE table_schema = current_schema() AND table_name = %s AND column_name <> ALL(%s)
"""
_COPY_GAME = sql.SQL("""
    INSERT INTO games (id, {0})
    SELECT translate(left(md5(number::text), 24), '0189', 'wxyz'), {0}
    FROM games, generate_series(1, %(copies)s) AS number WHERE id = %(id)s
""")
_COPY_MEMBERS = sql.SQL("""
    INSERT INTO members (game_key, {0})
    SELECT copy_key, {0}
    FROM members, (SELECT key AS copy_key FROM games WHERE id <> %(id)s) AS copies
    ORDER BY copy_key
""")


class Veterans:
    """Four players who share their finished games. Each has open games with newcomers."""

    def __init__(self, postgres: Postgres, finished: int) -> None:
        self.installation = Installation(postgres, players=_VETERANS + _OPPONENTS)
        (game,) = self.installation.add_games(1, among=slice(_VETERANS))
        self.finished_game = f"/v1/games/{game.id}"
        _copy_only_game(self.installation.url, game.id, finished - 1)
        people = list(self.installation.tokens)
        self.players, opponents = people[:_VETERANS], people[_VETERANS:]
        self.opponent_token = self.installation.tokens[opponents[0]]
        with self.installation.server() as server, closing(Connection(server)) as connection:
            self.open_games = {
                player: [self._start(connection, [player, *opponents]) for _ in range(OPEN_GAMES)]
                for player in self.players
            }

    def _start(self, connection: Connection, seated: list[str]) -> str:
        """The path of a new game in play."""
        tokens = [self.installation.tokens[player] for player in seated]
        path = f"/v1/games/{connection.send('/v1/games', tokens[0], {}).json()['id']}"
        for seat, token in enumerate(tokens):
            connection.send(f"{path}/join", token, {"seat": seat, "entropy": f"seat {seat}"})
        return path


def _copy_only_game(url: str, game_id: str, copies: int) -> None:
    """The copies are listed like the original, but have no log."""
    with psycopg.connect(url, autocommit=True) as connection:
        # Checking foreign keys would take most of the time.
        connection.execute("SET session_replication_role = replica")
        for statement, table, changed in (
            (_COPY_GAME, "games", ["key", "id"]),
            (_COPY_MEMBERS, "members", ["game_key"]),
        ):
            # Asked for, so that a new column needs no change here.
            columns = connection.execute(_OTHER_COLUMNS, [table, changed])
            names = sql.SQL(", ").join(sql.Identifier(name) for (name,) in columns)
            connection.execute(statement.format(names), {"id": game_id, "copies": copies})
        connection.execute("VACUUM ANALYZE")
