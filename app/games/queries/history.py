"""A game's past: its whole log, and its state at any version."""

from typing import NamedTuple

from app.common.errors import invalid
from app.db.database import Database
from app.games.loaded import LoadedGame
from app.games.repository import GameRepository
from app.games.store import logs
from app.players.store.players import names
from sevens.engine.events import Event
from sevens.engine.game import Game
from sevens.engine.replay import BadLog, states
from sevens.engine.view import Extras, Names


class PastGame(NamedTuple):
    game: Game
    names: Names
    listed: bool
    extras: Extras
    shows_hands: bool
    """Whether the deal has ended by now, which makes every hand public."""


class History:
    def __init__(self, database: Database, repository: GameRepository) -> None:
        self._database = database
        self._repository = repository

    def at(self, game_id: str, version: int) -> PastGame:
        now = self._repository.get(game_id)
        if not 1 <= version <= now.game.version:
            raise invalid({"at": [f"The game has versions 1 to {now.game.version}."]})
        game = self.checked(now)[1][version - 1]
        has_ended = game.deal is not None and game.deal.number <= len(now.game.results)
        extras = now.extras._replace(reserved_for=())
        with self._database.connect() as connection:
            known = names(connection, [game.created.host, *game.players])
        return PastGame(game, known, now.listed, extras, has_ended)

    def checked(self, now: LoadedGame) -> tuple[list[Event], list[Game]]:
        """Return the whole log and the state after each event, or raise `BadLog`."""
        with self._database.connect() as connection:
            log = logs.events_after(connection, now.key, now.game, 0)
        replayed = list(states(log, now.secrets))
        if not replayed or replayed[-1].hash != now.game.hash:
            raise BadLog(len(log) + 1, "the log does not lead to the game's state")
        return log, replayed
