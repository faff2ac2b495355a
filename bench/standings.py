"""Whether the standings of a club of 200 slow down as its games pile up."""

import json
import random
from collections.abc import Iterator
from contextlib import ExitStack, closing
from statistics import median

import psycopg

from app.clubs.tally import Placing
from app.common import clock
from bench.connection import Connection
from bench.figures import spread
from bench.installation import Installation
from bench.live_checks import require
from sevens.engine.times import MINUTE
from tests.support.postgres import Postgres

FULL = 200, (2_000, 20_000), 100
SHORT = 12, (30, 60), 3

_ADD_GAMES = """
    INSERT INTO games (id, listed, stamp, status, version, head)
    SELECT 'filler ' || number, false, 0, 'finished', 0, '' FROM generate_series(1, %s) AS number
    RETURNING key, id
"""


class BusyClub:
    """Its earlier results are written in SQL, without logs. Later games are really played."""

    def __init__(self, installation: Installation, connection: Connection, games: int) -> None:
        self._connection, self._tokens, self._games = connection, installation.tokens, games
        self._chance = random.Random(games)
        organiser, *others = self._tokens.values()
        club = connection.send(
            "/v1/clubs", organiser, {"name": "Busy", "rules": {"deals": 1}}
        ).json()
        self._id = club["id"]
        for token in others:
            connection.send(f"/v1/clubs/{self._id}/join", token, {"join_code": club["join_code"]})
        self._add_results(installation.url)

    def read(self) -> float:
        """The milliseconds of the whole standings, which must count every game."""
        token = next(iter(self._tokens.values()))
        answer = self._connection.send(f"/v1/clubs/{self._id}/standings?limit=200", token)
        counted = sum(row["games"] for row in answer.json()["items"])
        require(counted == 4 * self._games, "The standings have missed a game.")
        return answer.milliseconds

    def reads_after_games(self, count: int) -> Iterator[float]:
        for _ in range(count):
            tokens = self._chance.sample(list(self._tokens.values()), 4)
            game = self._connection.send("/v1/games", tokens[0], {"club": self._id}).json()["id"]
            for action in ("join", "resign"):
                for token in tokens:
                    self._connection.send(f"/v1/games/{game}/{action}", token, {})
            self._games += 1
            yield self.read()

    def _add_results(self, url: str) -> None:
        start, players = clock.now() - (self._games + 1) * MINUTE, list(self._tokens)
        with psycopg.connect(url, autocommit=True) as connection:
            ((club_key,),) = connection.execute("SELECT key FROM clubs")
            added = connection.execute(_ADD_GAMES, [self._games]).fetchall()
            with connection.cursor().copy("COPY club_games FROM STDIN") as copy:
                for number, (key, id) in enumerate(added):
                    people = self._chance.sample(players, 4)
                    result = [
                        Placing(p, n, n == 1, 5 * n, 1) for n, p in enumerate(people, start=1)
                    ]
                    ended_at = start + number * MINUTE
                    copy.write_row(
                        [key, club_key, id, " ".join(people), ended_at, json.dumps(result)]
                    )
            connection.execute("UPDATE result_counts SET writes = %s", [self._games])
            connection.execute("VACUUM ANALYZE")


def measure(postgres: Postgres, short: bool) -> dict[str, str]:
    members, sizes, reads = SHORT if short else FULL
    clubs = []
    with ExitStack() as stack:
        for size in sizes:
            installation = Installation(postgres, members)
            settings = {"SEVENS_KEEP_ALIVE_SECONDS": "600"}
            server = stack.enter_context(installation.server(1, **settings))
            clubs.append(
                BusyClub(installation, stack.enter_context(closing(Connection(server))), size)
            )
        first = [club.read() for club in clubs]
        # The two sizes take turns, so that both meet the same noise.
        pairs = list(zip(*(club.reads_after_games(reads) for club in clubs), strict=True))
    few, many = zip(*pairs, strict=True)
    club = f"{members} members, at {sizes[0]:,} or {sizes[1]:,} games"
    return {
        f"Standings of {club}, after each new game": (
            f"{spread(few, 1)} and {spread(many, 1)} ms: {median(many) / median(few):.2f} times"
        ),
        "The same, with no checkpoint to go on from": f"{first[0]:.0f} and {first[1]:.0f} ms",
    }
