"""A round: every member who is not away is invited to a table, in one commit."""

import random
from functools import partial
from typing import NamedTuple

from app.clubs.membership import require_club, require_member, require_organiser
from app.clubs.seating import seat_players
from app.clubs.store import clubs, games, rounds
from app.clubs.store.clubs import Club
from app.clubs.store.rounds import Round, Table
from app.common import clock
from app.common.errors import ApiError
from app.common.idempotency import Idempotency, created_earlier, idempotency_of
from app.common.paging import PageRequest, fetch_page
from app.db.database import Connection, Database
from app.db.errors import Unavailable
from app.games.commands.hosting import Lineup, draw_game
from app.games.commands.limits import CheckLimit, OpenGames
from app.games.loaded import LoadedGame
from app.games.repository import GameRepository
from app.games.transaction import GameTransaction
from app.players.store.players import lock_unless_erased
from sevens.bots.levels import STAND_IN
from sevens.engine.times import Millis

MOST_IN_A_ROW = 1000
_GAMES_REMEMBERED = 2000
_ROUNDS_REMEMBERED = 100
_MOST_TRIES = 10

_chance = random.SystemRandom()


class RoundInPlay(NamedTuple):
    round: Round
    statuses: dict[str, str]
    """The status of each of its games, by id."""
    open_games: list[LoadedGame]


class _Draw(NamedTuple):
    """What a round is drawn from. It is read without a lock, and checked again under one."""

    club: Club
    number: int
    players: list[str]
    now: Millis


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
        count: int,
        idempotency_key: str | None,
        check_limit: CheckLimit,
    ) -> tuple[Round, bool]:
        """Start a round, and have `count - 1` more follow. Return it, and whether it is new."""
        idempotency = idempotency_of(idempotency_key, [club_id, organiser], request=count)
        for _ in range(_MOST_TRIES):
            draw = self._read(club_id)
            # The key is looked up after the number is read. A concurrent request with the same key
            # is therefore either found here, or changes the number, which `_save` checks.
            if earlier := created_earlier(self._database, idempotency, rounds.created_with):
                return earlier, False
            check_limit()
            require_organiser(draw.club, organiser)
            left = min(draw.club.rounds_left + count - 1, MOST_IN_A_ROW)
            if made := self._save(draw, organiser, left, idempotency):
                return made, True
        raise Unavailable(f"club {club_id} kept changing while a round was drawn")

    def start_after(self, club_id: str, ended: int) -> None:
        """Start the next round, if one is to follow and the one that has ended was the latest."""
        for _ in range(_MOST_TRIES):
            draw = self._read(club_id)
            club = draw.club
            if draw.number != ended + 1 or not club.rounds_left or not club.organiser:
                return
            if self._save(draw, club.organiser, club.rounds_left - 1, None):
                return
        raise Unavailable(f"club {club_id} kept changing while a round was drawn")

    def stop(self, club_id: str, organiser: str) -> Club:
        """Start no more rounds. The one in play goes on."""
        with self._database.transaction() as connection:
            club = require_club(connection, club_id, locks=True)._replace(rounds_left=0)
            require_organiser(club, organiser)
            clubs.save(connection, club)
        return club

    def page(
        self, club_id: str, player: str, page: PageRequest
    ) -> tuple[Club, list[RoundInPlay], str | None]:
        with self._database.connect() as connection:
            club = require_club(connection, club_id)
            require_member(connection, club, player)
            found, cursor = fetch_page("rounds", page, partial(rounds.page, connection, club.key))
        return club, self.in_play(list(found)), cursor

    def in_play(self, found: list[Round]) -> list[RoundInPlay]:
        with self._database.connect() as connection:
            rows = games.with_ids(connection, [game for each in found for game in each.games])
        statuses = {row.id: status for row, status in rows.items()}
        open_rows = [row for row, status in rows.items() if status in ("waiting", "playing")]
        loaded = {each.game.id: each for each in self._repository.get_many(open_rows)}
        return [
            RoundInPlay(
                each,
                {game: statuses[game] for game in each.games if game in statuses},
                [loaded[game] for game in each.games if game in loaded],
            )
            for each in found
        ]

    def _read(self, club_id: str) -> _Draw:
        now = clock.now()
        with self._database.consistent_read() as connection:
            return _draw_of(connection, require_club(connection, club_id), now)

    def _save(
        self, draw: _Draw, host: str, rounds_left: int, idempotency: Idempotency | None
    ) -> Round | None:
        """Seat the players, and store the round. Return None if the club has changed meanwhile."""
        club, number, players, now = draw
        if not players:
            raise ApiError(
                "everyone_away", "No member who plays is at home, so nobody can be invited."
            )
        with self._database.connect() as connection:
            met = games.latest_tables(connection, club.key, _GAMES_REMEMBERED)
            earlier = rounds.page(connection, club.key, None, _ROUNDS_REMEMBERED)
        seatings = [each.seating for each in earlier if each.seating]
        tables = seat_players(players, club.seats, met, seatings, _chance)
        self._open_games.require_room(host, len(tables))
        with self._repository.transaction() as transaction:
            connection = transaction.connection
            for player in (host, *players):
                lock_unless_erased(connection, player)
            if _draw_of(connection, require_club(connection, club.id, locks=True), now) != draw:
                return None
            is_entry_open = club.is_entry_open and not (club.format == "league" and number == 1)
            clubs.save(
                connection, club._replace(rounds_left=rounds_left, is_entry_open=is_entry_open)
            )
            made = Round(
                number, [_create(transaction, draw, host, each) for each in tables], tables
            )
            rounds.add(connection, club.key, made, now, idempotency)
            return made


def _draw_of(connection: Connection, club: Club, now: Millis) -> _Draw:
    number = rounds.count(connection, club.key) + 1
    return _Draw(club, number, clubs.entrants(connection, club, now), now)


def _create(transaction: GameTransaction, draw: _Draw, host: str, table: Table) -> str:
    invited = {seat: player for seat, player in enumerate(table) if player}
    bots = {seat: STAND_IN for seat, player in enumerate(table) if not player}
    drawn = draw_game(host, draw.club.new_game((), ()), Lineup(invited, bots))
    transaction.create(drawn._replace(metadata=drawn.metadata._replace(round=draw.number)))
    return drawn.game.id
