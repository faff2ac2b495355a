"""A club's games: making and listing them, and noting who met and how they placed."""

from collections.abc import Sequence
from functools import partial

from app.clubs.membership import require_club, require_member
from app.clubs.store import clubs, games
from app.clubs.store.games import Ending
from app.clubs.tally import result_of
from app.common.ids import is_id
from app.common.paging import PageRequest, fetch_page
from app.common.refusals import invalid
from app.db.database import Connection, Database
from app.engine.game import Game
from app.games.browsing import GamePage
from app.games.changes import Change, changes_members, new_invitations
from app.games.hosting import NewGame
from app.games.loader import Loader


class ClubGames:
    def __init__(self, database: Database, loader: Loader) -> None:
        self._database = database
        self._loader = loader

    def settings(self, club_id: str, bots: Sequence[str], invite: Sequence[str]) -> NewGame:
        """That its host is a member is checked when the game is stored."""
        with self._database.connect() as connection:
            club = clubs.club(connection, club_id) if is_id(club_id) else None
        if club is None:
            raise invalid({"club": ["There is no such club."]})
        return club.new_game(bots, invite)

    def page(self, club_id: str, player: str, ruleset: str | None, page: PageRequest) -> GamePage:
        with self._database.connect() as connection:
            club = require_club(connection, club_id)
            require_member(connection, club, player)
            if ruleset not in (None, club.rules["ruleset"]):
                return GamePage([], None)  # All of a club's games have the club's rules.
            rows, cursor = fetch_page("club games", page, partial(games.page, connection, club.key))
        return GamePage(self._loader.many(rows), cursor)


def changes_club_game(change: Change) -> bool:
    is_clubs = change.after.arrangement.club is not None
    return is_clubs and (changes_members(change) or bool(new_invitations(change)))


def note_club_game(connection: Connection, change: Change) -> None:
    loaded = change.after
    game, club = loaded.game, loaded.arrangement.club
    people = [] if game.status == "cancelled" else [*game.players, *loaded.reservations]
    games.set_people(connection, loaded.key, people)
    if club and game.is_over:
        games.add_ending(connection, club.key, loaded.key, ending_of(game))


def outdate_standings(connection: Connection, change: Change) -> None:
    """Counted as a write with no result to show for it, which no checkpoint allows."""
    if (club := change.after.arrangement.club) and change.after.game.is_over:
        games.count_write(connection, club.key)


def ending_of(game: Game) -> Ending:
    return Ending(game.ended_at, result_of(game))
