"""Rematches. A finished game has one successor, whoever asks and however often."""

from contextlib import suppress

from app.common.errors import ApiError, not_found, not_member
from app.db.database import Database
from app.db.probes import confirm_earlier_commits
from app.games.commands.hosting import Lineup, NewGame, draw_game
from app.games.commands.limits import CheckLimit, OpenGames
from app.games.commands.playing import seat_of
from app.games.loaded import LoadedGame
from app.games.repository import GameRepository
from app.games.store import game_metadata
from app.games.transaction import GameTransaction
from app.players.store.players import lock_unless_erased


class _Overtaken(Exception):
    """Another player's request made the successor first."""


class Rematches:
    def __init__(
        self, database: Database, repository: GameRepository, open_games: OpenGames
    ) -> None:
        self._database = database
        self._repository = repository
        self._open_games = open_games

    def get(self, game_id: str, player: str) -> LoadedGame:
        ended = self._repository.get(game_id)
        seat_of(ended, player)
        with self._database.connect() as connection:
            successor = game_metadata.successor_of(connection, ended.key)
        if successor is None or successor.status == "cancelled":
            raise not_found("rematch")
        return self._repository.get(successor.id)

    def ask(self, game_id: str, player: str, check_limit: CheckLimit) -> tuple[LoadedGame, bool]:
        """Return the successor, and whether this call created it."""
        ended = self._repository.get(game_id)
        seat_of(ended, player)
        if ended.game.status != "finished":
            raise ApiError("game_not_finished", "Only a finished game can have a rematch.")
        club = ended.metadata.club
        while True:
            with self._database.connect() as connection:
                if club and not game_metadata.is_member(connection, club.key, player):
                    raise not_member()
                old = game_metadata.successor_of(connection, ended.key)
            if old and old.status != "cancelled":
                confirm_earlier_commits(self._database)
                return self._repository.get(old.id), False
            check_limit()
            self._open_games.require_room(player)
            with suppress(_Overtaken):
                with self._repository.transaction() as transaction:
                    made = _create(transaction, ended, player)
                    if not game_metadata.set_successor(
                        transaction.connection, ended.key, old, made.key
                    ):
                        raise _Overtaken
                return made, True


def _create(transaction: GameTransaction, ended: LoadedGame, host: str) -> LoadedGame:
    """Invite each player to the next seat, unless they are erased or have left the club."""
    game, club, connection = ended.game, ended.metadata.club, transaction.connection
    available = {player for player in game.players if lock_unless_erased(connection, player)}
    if club:
        available = game_metadata.members_among(connection, club.key, available)
    moved = {(taken.seat + 1) % game.rules.seats: taken for taken in game.seats if taken}
    lineup = Lineup(
        {seat: taken.player for seat, taken in moved.items() if taken.player in available},
        {seat: taken.bot for seat, taken in moved.items() if taken.bot},
    )
    wanted = NewGame(ended.listed, game.rules, game.created.turn_seconds, club=club)
    drawn = draw_game(host, wanted, lineup)
    made = transaction.create(drawn._replace(metadata=drawn.metadata._replace(is_rematch=True)))
    assert made, "it has no idempotency key"
    return made
