"""Matchmaking: reserves a seat at the oldest table with the wanted settings, or makes a table.

Requests take turns under a lock on their pool. So no player gets two tables, and no table is made
while another has room. Optimistic concurrency would not do: everyone wants the same seat, and the
server that has the table cached would win every race.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from gevent.lock import Semaphore

from app.common import clock
from app.db.database import Database
from app.db.errors import Unavailable
from app.db.pool import callers_connections
from app.db.probes import confirm_earlier_commits
from app.games.choices import NewMetadata
from app.games.commands.hosting import Lineup, NewGame, draw_game
from app.games.commands.limits import CheckLimit, OpenGames
from app.games.deadlines import LONGEST_WAIT_FOR_BOTS
from app.games.loaded import LoadedGame
from app.games.repository import MOST_RACES, GameRepository
from app.games.store import pools
from app.games.store.pools import Offer
from app.games.transaction import DrawnGame
from app.players.store.players import lock_player
from sevens.engine.codecs import codec_of
from sevens.engine.game import MATCHMAKER
from sevens.engine.rules import Rules
from sevens.engine.times import SECOND
from sevens.ids import id_from

# While the database hangs, each request takes seconds to fail, and the queue could grow for ever.
# The web client gives a request up after 15 seconds, so a longer wait would serve nobody.
_LONGEST_QUEUE_SECONDS = 12


@dataclass(frozen=True)
class Wish:
    rules: Rules
    turn_seconds: int
    fill_seconds: int | None

    @property
    def pool(self) -> str:
        rules = codec_of(self.rules.ruleset).write_rules(self.rules)
        return id_from(rules, self.turn_seconds, self.fill_seconds)


class Matchmaking:
    def __init__(
        self, database: Database, repository: GameRepository, open_games: OpenGames
    ) -> None:
        self._database = database
        self._repository = repository
        self._open_games = open_games
        # A pool's lock holds a connection, so several at once could leave none for the work.
        self._one_at_a_time = Semaphore()

    def find(self, player: str, wish: Wish, check_limit: CheckLimit) -> tuple[LoadedGame, bool]:
        """Return a table that keeps a seat for the player, and whether this call made it."""
        with self._turn(), pools.locked(self._database, wish.pool):
            for _ in range(MOST_RACES):
                offer = self._offer(player, wish)
                if offer and offer.is_own:
                    confirm_earlier_commits(self._database)
                    return self._repository.get(offer.game_id), False
                self._open_games.require_room(player)
                if offer is None:
                    check_limit()
                    return self._make_table(player, wish), True
                table = self._repository.update(offer.game_id, partial(_reservation, player))
                if player in table.reservations:
                    return table, False
        raise Unavailable("the tables kept changing during matchmaking")

    @contextmanager
    def _turn(self) -> Iterator[None]:
        if not self._one_at_a_time.acquire(timeout=_LONGEST_QUEUE_SECONDS):
            raise Unavailable("too many requests are waiting for a match")
        # Everyone else waits for this request, so it must not wait for its caller's other requests.
        callers_limit = callers_connections.set(None)
        try:
            yield
        finally:
            callers_connections.reset(callers_limit)
            self._one_at_a_time.release()

    def _offer(self, player: str, wish: Wish) -> Offer | None:
        now = clock.now()
        with self._database.connect() as connection:
            lock_player(connection, player, shared=True)  # It raises if they were just erased.
            return pools.offer(connection, wish.pool, player, now)

    def _make_table(self, player: str, wish: Wish) -> LoadedGame:
        drawn = _draw_table(wish, player)
        with self._repository.transaction() as transaction:
            table = transaction.create(drawn)
            assert table, "it has no idempotency key"
            pools.add_table(transaction.connection, table, wish.pool)
        return table


def _reservation(player: str, table: LoadedGame) -> NewMetadata | None:
    """Return None if the clock has filled or cancelled the table since it was offered."""
    open_seats = table.metadata.open_seats(table.game)
    if table.game.status != "waiting" or not open_seats:
        return None
    return NewMetadata(table.metadata.reserving(player, open_seats[0], clock.now()))


def _draw_table(wish: Wish, player: str) -> DrawnGame:
    settings = NewGame(rules=wish.rules, turn_seconds=wish.turn_seconds)
    drawn = draw_game(MATCHMAKER, settings, Lineup(invited={0: player}, bots={}))
    if wish.fill_seconds is None:
        return drawn
    fill_at = drawn.game.created_at + min(wish.fill_seconds * SECOND, LONGEST_WAIT_FOR_BOTS)
    return drawn._replace(metadata=drawn.metadata._replace(fill_at=fill_at))
