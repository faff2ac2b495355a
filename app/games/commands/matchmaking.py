"""Matchmaking: reserves a seat at the oldest table with the wanted settings, or makes a table.

A table is chosen and loaded without a lock. The transaction then locks the pool and checks that
the choice still holds. So no player gets two tables, and no table is made while another has room.
"""

from collections.abc import Callable
from dataclasses import dataclass
from weakref import WeakValueDictionary

from gevent.lock import Semaphore

from app.common import clock
from app.db.database import Database
from app.db.errors import Unavailable
from app.db.probes import confirm_earlier_commits
from app.games.choices import NewMetadata, play_out
from app.games.commands.hosting import Lineup, NewGame, draw_game
from app.games.commands.limits import CheckLimit, OpenGames
from app.games.loaded import LoadedGame
from app.games.repository import MOST_RACES, GameRepository
from app.games.store import pools
from app.games.store.pools import Offer
from app.games.transaction import GameTransaction
from app.players.store.players import lock_player
from sevens.engine.codecs import codec_of
from sevens.engine.game import MATCHMAKER
from sevens.engine.rules import LONGEST_WAIT_FOR_PLAYERS, Rules
from sevens.engine.times import HOUR, SECOND
from sevens.ids import id_from

# A game that waited any longer would be cancelled.
_LONGEST_WAIT_FOR_BOTS = LONGEST_WAIT_FOR_PLAYERS - HOUR

Write = Callable[[GameTransaction], LoadedGame | None]
"""Stores a reservation. It returns None if the table has changed since it was loaded."""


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
        self._queues: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()

    def find(self, player: str, wish: Wish, check_limit: CheckLimit) -> tuple[LoadedGame, bool]:
        """Return a table that keeps a seat for the player, and whether this call made it."""
        # Everyone in a pool wants the same seat, so requests that ran together would only conflict.
        with self._queues.setdefault(wish.pool, Semaphore()):
            for _ in range(MOST_RACES):
                with self._database.connect() as connection:
                    offer = pools.offer(connection, wish.pool, player)
                if table := self._take(offer, player, wish, check_limit):
                    return table, offer is None
        raise Unavailable("the tables kept changing during matchmaking")

    def _take(
        self, offer: Offer | None, player: str, wish: Wish, check_limit: CheckLimit
    ) -> LoadedGame | None:
        """Return None if another request has changed the pool since the offer."""
        if offer and offer.is_own:
            confirm_earlier_commits(self._database)
            return self._repository.get(offer.game_id)
        self._open_games.require_room(player)
        if offer:
            write = _reserving(self._repository.get(offer.game_id), player)
        else:
            check_limit()
            write = _making_table(wish, player)
        with self._repository.transaction() as transaction:
            pools.lock(transaction.connection, wish.pool)
            lock_player(transaction.connection, player, shared=True)
            if write and pools.offer(transaction.connection, wish.pool, player) == offer:
                return write(transaction)
        return None


def _reserving(table: LoadedGame, player: str) -> Write | None:
    open_seats = table.metadata.open_seats(table.game)
    if table.game.status != "waiting" or not open_seats:
        return None
    reserved = table.metadata.reserving(player, open_seats[0], clock.now())
    change = play_out(table, NewMetadata(reserved))
    return lambda transaction: next((each.after for each in transaction.append([change])), None)


def _making_table(wish: Wish, player: str) -> Write:
    settings = NewGame(rules=wish.rules, turn_seconds=wish.turn_seconds)
    drawn = draw_game(MATCHMAKER, settings, Lineup(invited={0: player}, bots={}))
    wait = wish.fill_seconds and min(wish.fill_seconds * SECOND, _LONGEST_WAIT_FOR_BOTS)
    fill_at = wait and drawn.game.created_at + wait
    drawn = drawn._replace(metadata=drawn.metadata._replace(fill_at=fill_at))

    def write(transaction: GameTransaction) -> LoadedGame:
        table = transaction.create(drawn)
        assert table, "it has no idempotency key"
        pools.add_table(transaction.connection, table.key, wish.pool, fill_at)
        return table

    return write
