"""What a player does: join, decline, leave, play, pass and resign."""

from app.common import clock
from app.common.errors import ApiError, invalid, not_seated
from app.db.database import Database
from app.games.changes import newcomers
from app.games.choices import NewMetadata
from app.games.commands.limits import OpenGames, require_room_in_log
from app.games.loaded import LoadedGame
from app.games.repository import GameRepository
from app.games.store import invitation_limits
from app.players.store.players import lock_unless_erased
from sevens.engine.actions import Action, Joined, Left, Move, Resigned, move_of
from sevens.engine.cards import Card
from sevens.engine.game import Game
from sevens.engine.lobby import require_waiting
from sevens.engine.play import require_seat_in_play


class Playing:
    def __init__(
        self, database: Database, repository: GameRepository, open_games: OpenGames
    ) -> None:
        self._database = database
        self._open_games = open_games
        self._repository = repository

    def join(self, game_id: str, player: str, seat: int | None, entropy: str | None) -> LoadedGame:
        def choose(loaded: LoadedGame) -> Action | NewMetadata | None:
            game = loaded.game
            if seat is not None:
                require_seat_number(game, seat)
            own = next((taken for taken in game.seats if taken and taken.player == player), None)
            if own is None:
                require_waiting(game)
                require_room_in_log(game)
                if player != game.created.host:
                    self._open_games.require_room(player)
                joining = Joined(_seat_for(loaded, player, seat), player, None, entropy or "")
                if loaded.metadata.invitation_of(player).seat is None:
                    return joining
                return NewMetadata(loaded.metadata.with_invitation(player, seat=None), joining)
            if seat in (None, own.seat) and entropy in (None, own.entropy):
                return None
            raise ApiError(
                "already_joined",
                f"You already sit in seat {own.seat}. Join with the seat and entropy of that time.",
            )

        return self._repository.update(game_id, choose)

    def decline(self, game_id: str, player: str) -> LoadedGame:
        def choose(loaded: LoadedGame) -> NewMetadata | None:
            if player in loaded.game.players:
                raise ApiError("already_joined", "You have taken your seat. Leave it instead.")
            if player not in loaded.reservations:
                return None
            declined = loaded.metadata.with_invitation(player, seat=None, is_silenced=True)
            is_host = player == loaded.game.created.host
            return NewMetadata(declined, declined_by=None if is_host else player)

        loaded = self._repository.get(game_id)
        if player not in loaded.reservations | loaded.game.players:
            self._decline_too_late(player, loaded.game.created.host)
        return self._repository.update(game_id, choose)

    def leave(self, game_id: str, player: str) -> LoadedGame:
        def choose(loaded: LoadedGame) -> Action | NewMetadata | None:
            is_seated = player in loaded.game.players
            if loaded.game.is_matched and not is_seated:
                released = NewMetadata(loaded.metadata.with_invitation(player, seat=None))
                return released if player in loaded.reservations else None
            if not is_seated and player in newcomers(self._repository.events_after(loaded, 0)):
                return None
            seat = seat_of(loaded, player)
            require_changeable_seats(loaded)
            return Left(seat, "player")

        return self._repository.update(game_id, choose)

    def move(
        self, game_id: str, player: str, card: Card | None, version: int
    ) -> tuple[LoadedGame, bool]:
        """Play a card, or pass if it is None. `version` is that of the view that was seen.

        Return the game, and whether the move is new and not a repeat.
        """
        is_new = False

        def choose(loaded: LoadedGame) -> Action | None:
            nonlocal is_new
            game, seat = loaded.game, seat_of(loaded, player)
            move = move_of(seat, card, "player")
            is_new = not self._is_repeat(loaded, move, version)
            if not is_new:
                return None
            require_seat_in_play(game, seat, "player")
            if version != game.version:
                detail = f"The game is at version {game.version}. Read it again, then decide."
                raise ApiError("stale_version", detail, version=game.version)
            return move

        loaded = self._repository.update(game_id, choose)
        return loaded, is_new

    def resign(self, game_id: str, player: str) -> LoadedGame:
        def choose(loaded: LoadedGame) -> Action | None:
            seat = seat_of(loaded, player)
            return None if seat in loaded.game.resigned else Resigned(seat, "player")

        return self._repository.update(game_id, choose)

    def _decline_too_late(self, player: str, host: str) -> None:
        """A host can withdraw an invitation before it is declined, so a late decline counts too."""
        now = clock.now()
        with self._database.transaction() as connection:
            both_exist = all(lock_unless_erased(connection, each) for each in (player, host))
            if both_exist and invitation_limits.was_ever_told(connection, player, host):
                invitation_limits.add_decline(connection, player, host, now)

    def _is_repeat(self, loaded: LoadedGame, move: Move, version: int) -> bool:
        if version >= loaded.game.version:
            return False
        return any(
            event.action == move for event in self._repository.events_after(loaded, version)[:1]
        )


def _seat_for(loaded: LoadedGame, player: str, wanted: int | None) -> int:
    if loaded.metadata.invitation_of(player).is_barred:
        detail = "The host has removed you from this game. You can return only if invited."
        raise ApiError("seat_taken", detail, reason="barred")
    if loaded.metadata.is_league_table and player not in loaded.metadata.invitations:
        detail = "A league's table is only for those who were invited to it."
        raise ApiError("seat_taken", detail, reason="reserved")
    if (own := loaded.reservations.get(player)) is not None:
        if wanted not in (None, own):
            detail = f"Seat {own} is reserved for you. Take that one, or decline it first."
            raise ApiError("seat_taken", detail, reason="reserved")
        return own
    if loaded.game.is_matched:
        detail = "No seat at this table is kept for you. Ask POST /v1/matchmaking for one."
        raise ApiError("seat_taken", detail, reason="reserved")
    open_seats = loaded.metadata.open_seats(loaded.game)
    seat = (open_seats or loaded.game.free_seats)[0] if wanted is None else wanted
    require_unreserved(loaded, seat)
    return seat


def require_changeable_seats(loaded: LoadedGame) -> None:
    """A member who misses a league's game places last, so its seats must not be changed."""
    if loaded.metadata.is_league_table:
        detail = "A league's table keeps its players. Bots take any empty seats at the deadline."
        raise ApiError("league_table", detail)


def require_unreserved(loaded: LoadedGame, seat: int) -> None:
    if seat in loaded.reservations.values():
        raise ApiError("seat_taken", f"Seat {seat} is reserved for somebody.", reason="reserved")


def require_seat_number(game: Game, seat: int) -> None:
    if seat not in game.rules.seat_numbers:
        raise invalid({"seat": [f"Seats are numbered from 0 to {game.rules.seats - 1}."]})


def seat_of(loaded: LoadedGame, player: str) -> int:
    seat = loaded.game.seat_of(player)
    if seat is None:
        raise not_seated()
    return seat
