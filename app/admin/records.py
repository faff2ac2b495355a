"""The signed records and receipts that the server hands out."""

from app.admin.signing import Signing
from app.db.database import Database
from app.games.queries.history import History
from app.games.repository import GameRepository
from app.players.store.players import names
from sevens.engine.events import Json
from sevens.records.records import players_in, write_record


class Records:
    def __init__(
        self, database: Database, repository: GameRepository, history: History, signing: Signing
    ) -> None:
        self._database = database
        self._repository = repository
        self._history = history
        self._signing = signing

    def record(self, game_id: str) -> Json:
        now = self._repository.get(game_id)
        log, _ = self._history.checked(now)
        with self._database.connect() as connection:
            labels = names(connection, players_in(log))
        return write_record(now.game, log, labels, self._signing.signer())

    def receipt(self, game_id: str, version: int | None) -> Json:
        if version is None:
            game = self._repository.get(game_id).game
        else:
            game = self._history.at(game_id, version).game
        return self._signing.signer().sign(game.id, game.version, game.hash)
