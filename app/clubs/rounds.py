"""A round: every member who is not away is invited to a table, in one commit."""

import random

from app.clubs.membership import require_club, require_organiser
from app.clubs.seating import seat_players
from app.clubs.store import clubs, games
from app.clubs.store.clubs import Club, Round
from app.common import clock
from app.common.errors import ApiError
from app.common.idempotency import created_earlier, idempotency_of
from app.db.database import Database
from app.db.errors import Unavailable
from app.games.commands.hosting import draw_game
from app.games.commands.limits import CheckLimit, OpenGames
from app.games.repository import GameRepository
from app.games.transaction import GameTransaction
from app.players.store.players import lock_unless_erased
from sevens.bots.levels import STAND_IN

_GAMES_REMEMBERED = 2000
_MOST_TRIES = 10

_chance = random.SystemRandom()


class Rounds:
    def __init__(
        self, database: Database, repository: GameRepository, open_games: OpenGames
    ) -> None:
        self._database = database
        self._repository = repository
        self._open_games = open_games

    def start(
        self,
        club_id: str,
        organiser: str,
        idempotency_key: str | None,
        check_limit: CheckLimit,
    ) -> tuple[Round, bool]:
        """Return the round, and whether this call created it.

        The tables are drawn before anything is locked, and again if the club has changed by then.
        """
        idempotency = idempotency_of(idempotency_key, [club_id, organiser], request=None)
        for _ in range(_MOST_TRIES):
            now = clock.now()
            with self._database.consistent_read() as connection:
                club = require_club(connection, club_id)
                number = clubs.count_rounds(connection, club.key) + 1
                players = clubs.members_at_home(connection, club.key, now)
                met = games.latest_tables(connection, club.key, _GAMES_REMEMBERED)
            # The key is looked up after `number` is read. A concurrent request with the same key
            # is therefore either found here, or changes the number, which is checked below.
            if earlier := created_earlier(self._database, idempotency, clubs.round_created_with):
                return earlier, False
            check_limit()
            require_organiser(club, organiser)
            if not players:
                raise ApiError("everyone_away", "Every member is away, so nobody can be invited.")
            tables = seat_players(players, club.new_game((), ()).rules.seats, met, _chance)
            self._open_games.require_room(organiser, len(tables))
            with self._repository.transaction() as transaction:
                connection = transaction.connection
                for player in (organiser, *players):
                    lock_unless_erased(connection, player)
                if (
                    require_club(connection, club_id, locks=True) == club
                    and clubs.count_rounds(connection, club.key) + 1 == number
                    and clubs.members_at_home(connection, club.key, now) == players
                ):
                    ids = [_create(transaction, club, organiser, table) for table in tables]
                    clubs.add_round(connection, club.key, Round(number, ids), idempotency)
                    return Round(number, ids), True
        raise Unavailable(f"club {club_id} kept changing while a round was drawn")


def _create(transaction: GameTransaction, club: Club, host: str, people: list[str]) -> str:
    spare_seats = club.new_game((), ()).rules.seats - len(people)
    wanted = club.new_game([STAND_IN] * spare_seats, people)
    drawn = draw_game(host, wanted, wanted.lineup())
    transaction.create(drawn, in_round=True)
    return drawn.game.id
