"""A club's games: their settings, their list, and the projections for rounds and standings."""

from collections.abc import Sequence
from functools import partial

from app.clubs.membership import require_club, require_member
from app.clubs.store import clubs, games
from app.clubs.store.games import Ending
from app.clubs.tally import result_of
from app.common.errors import invalid
from app.common.paging import PageRequest, fetch_page
from app.db.database import Connection, Database
from app.games.changes import Change, changes_members, new_invitations
from app.games.commands.hosting import NewGame
from app.games.queries.browsing import GamePage
from app.games.repository import GameRepository
from sevens.engine.game import Game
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


def changes_club_game(change: Change) -> bool:
    is_clubs = change.after.metadata.club is not None
    return is_clubs and (changes_members(change) or bool(new_invitations(change)))


def write_club_games(connection: Connection, changes: Sequence[Change]) -> None:
    """Store who meets in each game, for later rounds, and its result, for the standings."""
    by_key, clubs_with_result = {}, []
    for change in changes:
        loaded = change.after
        game, club, ending = loaded.game, loaded.metadata.club, ending_of(loaded.game)
        people = [] if game.status == "cancelled" else [*game.players, *loaded.reservations]
        by_key[loaded.key] = people, ending
        if club and ending.result:
            clubs_with_result.append(club.key)
    games.write(connection, by_key)
    games.count_writes(connection, clubs_with_result)


def invalidate_checkpoints(connection: Connection, changes: Sequence[Change]) -> None:
    """Count a write that adds no result, after which no checkpoint of the club matches."""
    ended = [change.after.metadata.club for change in changes if change.after.game.is_over]
    games.count_writes(connection, [club.key for club in ended if club])


def ending_of(game: Game) -> Ending:
    return Ending(game.ended_at, result_of(game))
