"""The limits on games: how many a player has open, and how much one stores before play."""

from collections.abc import Callable

from app.common.errors import ApiError, over_limit
from app.common.settings import Limits
from app.db.database import Database
from app.games.loaded import LoadedGame
from app.games.store import listings
from sevens.engine.game import Game

MOST_EVENTS_BEFORE_PLAY = 1000
MOST_INVITED = 1000

CheckLimit = Callable[[], None]
"""Raises if the caller is over their rate limit. A command skips it for a repeated request."""


class OpenGames:
    def __init__(self, database: Database, limits: Limits | None) -> None:
        self._database = database
        self._most = limits.open_games if limits else None

    def require_room(self, player_id: str, more: int = 1) -> None:
        if self._most is None:
            return
        with self._database.connect() as connection:
            count = listings.count_open_games(connection, player_id)
        if count + more > self._most:
            detail = f"A player may have {self._most} open games. Finish, leave or cancel one."
            raise over_limit(detail)


def require_room_in_log(game: Game) -> None:
    """Limit joins before play. Every leave follows a join, so this bounds the waiting log."""
    if game.status == "waiting" and game.version >= MOST_EVENTS_BEFORE_PLAY:
        detail = (
            f"This game has reached {MOST_EVENTS_BEFORE_PLAY:,} events without starting, so it "
            "seats nobody else. Its host can cancel it, and create another."
        )
        raise ApiError("game_not_waiting", detail, reason="too_many_seat_changes")


def require_room_for_invitation(loaded: LoadedGame, player: str) -> None:
    invitations = loaded.metadata.invitations
    if player not in invitations and len(invitations) >= MOST_INVITED:
        detail = f"This game has invited {MOST_INVITED:,} players. Cancel it, and create another."
        raise ApiError("game_not_waiting", detail, reason="too_many_seat_changes")
