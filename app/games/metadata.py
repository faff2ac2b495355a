"""The facts about a game that its log does not hold: invitations, club, rematch and the like."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from sevens.engine.game import Game
from sevens.engine.times import Millis
from sevens.seasons.ledger import ClubFormat


class Invitation(NamedTuple):
    """One player's relation to a waiting game. It is kept after their reservation has ended."""

    seat: int | None = None
    is_barred: bool = False
    from_stranger: bool = False
    is_silenced: bool = False
    """The player was told of this game once, or has declined it, and is not told again."""
    at: Millis = 0
    invited_by: str | None = None
    """Who reserved the seat, if it was not the host."""


class ClubLabel(NamedTuple):
    key: int
    id: str
    name: str
    organiser: str | None
    format: ClubFormat


class Void(NamedTuple):
    """The operator has ruled that the game counts for nothing."""

    reason: str
    at: Millis


class GameMetadata(NamedTuple):
    invitations: Mapping[str, Invitation] = MappingProxyType({})
    club: ClubLabel | None = None
    has_rematch: bool = False
    void: Void | None = None
    is_rematch: bool = False
    round: int | None = None
    is_struck: bool = False
    """Whether the club's organiser has struck it from the standings."""
    fill_at: Millis | None = None
    """When bots take the open seats, if matchmaking made the game."""
    last_message: int = 0
    """The number of the newest message in the table's chat."""

    @property
    def is_league_table(self) -> bool:
        return bool(self.round and self.club and self.club.format == "league")

    def reservations(self, game: Game) -> dict[str, int]:
        """The seat that is kept for each invited player."""
        if game.status != "waiting":
            return {}
        return {player: seat for player, (seat, *_) in self.invitations.items() if seat is not None}

    def open_seats(self, game: Game) -> list[int]:
        reserved = self.reservations(game).values()
        return [seat for seat in game.free_seats if seat not in reserved]

    def invitation_of(self, player: str) -> Invitation:
        return self.invitations.get(player, Invitation())

    def with_invitation(self, player: str, **changes: object) -> "GameMetadata":
        changed = self.invitation_of(player)._replace(**changes)  # type: ignore[arg-type]
        return self._replace(invitations={**self.invitations, player: changed})

    def reserving(
        self, player: str, seat: int, at: Millis, by: str | None = None
    ) -> "GameMetadata":
        return self.with_invitation(player, seat=seat, is_barred=False, at=at, invited_by=by)


NO_METADATA = GameMetadata()
