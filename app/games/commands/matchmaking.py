"""Matchmaking: reserves a seat at the oldest table with the wanted settings, or makes a table.

A table is chosen and loaded without a lock. The transaction then locks the pool and checks that
the choice still holds. So no player gets two tables, and no table is made while another has room.
"""

from dataclasses import dataclass
from weakref import WeakValueDictionary

from gevent.lock import Semaphore

from app.common import clock
from app.db.database import Connection, Database
from app.db.errors import Unavailable
from app.db.probes import confirm_earlier_commits
from app.games.changes import Change
from app.games.choices import NewMetadata, play_out
from app.games.commands.hosting import Lineup, NewGame, draw_game
from app.games.commands.limits import CheckLimit, OpenGames
from app.games.deadlines import LONGEST_WAIT_FOR_BOTS
from app.games.loaded import LoadedGame
from app.games.repository import MOST_RACES, GameRepository
from app.games.store import pools
from app.games.transaction import DrawnGame
from app.players.store.players import lock_player
from sevens.engine.codecs import codec_of
from sevens.engine.game import MATCHMAKER
from sevens.engine.rules import Rules
from sevens.engine.times import SECOND
from sevens.ids import id_from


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
                if found := self._try_once(player, wish, check_limit):
                    return found
        raise Unavailable("the tables kept changing during matchmaking")

    def _try_once(
        self, player: str, wish: Wish, check_limit: CheckLimit
    ) -> tuple[LoadedGame, bool] | None:
        """Return None if another request has changed the pool meanwhile."""
        now = clock.now()
        with self._database.connect() as connection:
            offer = pools.offer(connection, wish.pool, player, now)
        if offer and offer.is_own:
            confirm_earlier_commits(self._database)
            return self._repository.get(offer.game_id), False
        self._open_games.require_room(player)

        def lock_and_confirm(connection: Connection) -> bool:
            pools.lock(connection, wish.pool)
            lock_player(connection, player, shared=True)
            return pools.offer(connection, wish.pool, player, now) == offer

        if offer is None:
            check_limit()
            drawn = _draw_table(wish, player)
            with self._repository.transaction() as transaction:
                if lock_and_confirm(transaction.connection) and (made := transaction.create(drawn)):
                    pools.add_table(transaction.connection, made, wish.pool)
                    return made, True
        elif change := _reservation(self._repository.get(offer.game_id), player):
            with self._repository.transaction() as transaction:
                if lock_and_confirm(transaction.connection) and transaction.append([change]):
                    return transaction.changes[0].after, False
        return None


def _reservation(table: LoadedGame, player: str) -> Change | None:
    open_seats = table.metadata.open_seats(table.game)
    if table.game.status != "waiting" or not open_seats:
        return None
    reserved = table.metadata.reserving(player, open_seats[0], clock.now())
    return play_out(table, NewMetadata(reserved))


def _draw_table(wish: Wish, player: str) -> DrawnGame:
    settings = NewGame(rules=wish.rules, turn_seconds=wish.turn_seconds)
    drawn = draw_game(MATCHMAKER, settings, Lineup(invited={0: player}, bots={}))
    if wish.fill_seconds is None:
        return drawn
    fill_at = drawn.game.created_at + min(wish.fill_seconds * SECOND, LONGEST_WAIT_FOR_BOTS)
    return drawn._replace(metadata=drawn.metadata._replace(fill_at=fill_at))
