"""A club's games: their settings, their list, and striking one from the standings."""

from collections.abc import Sequence
from functools import partial

from app.clubs.membership import require_club, require_member, require_organiser
from app.clubs.store import clubs, games
from app.common.errors import ApiError, invalid, not_found
from app.common.paging import PageRequest, fetch_page
from app.db.database import Database
from app.games.choices import NewMetadata
from app.games.commands.hosting import NewGame
from app.games.loaded import LoadedGame
from app.games.queries.browsing import GamePage
from app.games.repository import GameRepository
from sevens.ids import is_id


class ClubGames:
    def __init__(self, database: Database, repository: GameRepository) -> None:
        self._database = database
        self._repository = repository

    def settings(self, club_id: str, bots: Sequence[str], invite: Sequence[str]) -> NewGame:
        """Return the settings of a new club game. The host's membership is checked on saving."""
        with self._database.connect() as connection:
            club = clubs.club(connection, club_id) if is_id(club_id) else None
        if club is None:
            raise invalid({"club": ["There is no such club."]})
        return club.new_game(bots, invite)

    def page(
        self, club_id: str, player: str, status: str | None, ruleset: str | None, page: PageRequest
    ) -> GamePage:
        with self._database.connect() as connection:
            club = require_club(connection, club_id)
            require_member(connection, club, player)
            if ruleset not in (None, club.rules["ruleset"]):
                return GamePage([], None)  # All of a club's games have the club's rules.
            newest = partial(games.page, connection, club.key, status)
            rows, cursor = fetch_page("club games", page, newest)
        return GamePage(self._repository.get_many(rows), cursor)

    def set_struck(self, club_id: str, organiser: str, game_id: str, is_struck: bool) -> LoadedGame:
        with self._database.connect() as connection:
            require_organiser(require_club(connection, club_id), organiser)

        def choose(loaded: LoadedGame) -> NewMetadata | None:
            metadata = loaded.metadata
            if not metadata.club or metadata.club.id != club_id:
                raise not_found("game in this club")
            if loaded.game.status != "finished":
                raise ApiError("game_not_finished", "Only a finished game can be struck.")
            if metadata.is_struck == is_struck:
                return None
            return NewMetadata(metadata._replace(is_struck=is_struck))

        return self._repository.update(game_id, choose)
