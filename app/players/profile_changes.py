"""Changes to a player's name, absence or receivers, of which cached games hold a copy."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from app.db.database import Connection, Database
from app.players.store.players import lock_player


class ProfileChanges:
    def __init__(
        self,
        database: Database,
        revise_games: Callable[[Connection, str], list[str]],
        wake_games: Callable[[list[str]], None],
    ) -> None:
        """`revise_games` revises the metadata of a player's open games, and returns their ids.

        `wake_games` is called with those ids after the commit.
        """
        self._database = database
        self._revise_games = revise_games
        self._wake_games = wake_games

    @contextmanager
    def transaction(self, player_id: str) -> Iterator[Connection]:
        with self._database.transaction() as connection:
            lock_player(connection, player_id)
            # A move locks its game before rows that the caller may change, such as the outbox.
            # Locking in the same order here prevents a deadlock.
            games = self._revise_games(connection, player_id)
            yield connection
        self._wake_games(games)
