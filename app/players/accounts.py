"""Creating, finding and renaming players."""

from app.common import clock
from app.common.errors import bad_token, not_found
from app.db.database import Database
from app.players.profile_changes import ProfileChanges
from app.players.store import players as store
from app.players.store.players import Player
from app.players.store.tokens import add_token
from app.players.tokens import draw_token
from sevens.ids import is_id, new_id


class Accounts:
    def __init__(self, database: Database, profiles: ProfileChanges) -> None:
        self._database = database
        self._profiles = profiles

    def register(self, name: str, label: str = "first") -> tuple[Player, str]:
        """Create a player, and return them with their first token."""
        row, token = draw_token(new_id(), label, "all", clock.now())
        player = Player(row.player_id, name, row.created_at)
        with self._database.transaction() as connection:
            store.add_player(connection, player)
            add_token(connection, row)
        return player, token

    def player(self, player_id: str) -> Player:
        player = self._find(player_id) if is_id(player_id) else None
        if player is None:
            raise not_found("player")
        return player

    def me(self, player_id: str) -> Player:
        player = self._find(player_id)
        if player is None:
            raise bad_token()
        return player

    def rename(self, player_id: str, name: str) -> Player:
        with self._profiles.transaction(player_id) as connection:
            return store.rename(connection, player_id, name)

    def _find(self, player_id: str) -> Player | None:
        with self._database.connect() as connection:
            return store.player(connection, player_id)
