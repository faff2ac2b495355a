"""A game as this process holds it: the state at one version, and what the log does not say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from app.games.metadata import NO_METADATA, GameMetadata
from app.games.store.logs import GameRow
from app.games.store.outlines import Outline
from app.games.store.profiles import Profile
from sevens.engine.events import Event
from sevens.engine.game import Game
from sevens.engine.hidden import Secrets
from sevens.engine.plan import Plan
from sevens.engine.times import Millis
from sevens.engine.view import NO_EXTRAS, Extras, Names

RECENT_EVENTS = 16


@dataclass(frozen=True, eq=False)
class LoadedGame:
    key: int
    listed: bool
    stamp: int
    """The row's stamp when the last three fields were read. It changes with an open game's."""
    game: Game = field(repr=False)
    secrets: Secrets = field(repr=False)
    recent: tuple[Event, ...]
    """The newest events, which save a query when a reader is only a little behind."""
    profiles: Mapping[str, Profile] = field(default_factory=dict)
    plans: Mapping[str, Plan] = field(default_factory=dict, repr=False)
    metadata: GameMetadata = NO_METADATA

    @property
    def reservations(self) -> dict[str, int]:
        return self.metadata.reservations(self.game)

    @property
    def people(self) -> list[str]:
        """Those whose profiles it needs: the host, the seated and the invited."""
        invited = [p for p, each in self.metadata.invitations.items() if each.seat is not None]
        return [self.game.created.host, *self.game.players, *invited]

    @property
    def extras(self) -> Extras:
        """Those that do not depend on the time."""
        if self.metadata is NO_METADATA:
            return NO_EXTRAS
        reserved = sorted((seat, p, self.profiles[p].name) for p, seat in self.reservations.items())
        club = self.metadata.club
        return Extras(
            reserved_for=tuple(reserved),
            has_rematch=self.metadata.has_rematch,
            club=club and (club.id, club.name),
            void=self.metadata.void,
        )

    @property
    def names(self) -> Names:
        return {player: self.profiles[player].name for player in self.game.players}

    @property
    def away_until(self) -> Millis | None:
        """That of the player on turn."""
        player = self.game.player_on_turn
        return self.profiles[player].away_until if player else None

    def plan_of(self, player: str | None) -> Plan | None:
        return None if player is None else self.plans.get(player)

    def outline(self, reader: str | None) -> Outline:
        game, people = self.game, []
        for player, seat in game.players.items():
            profile = self.profiles[player]
            people.append((seat, profile.name, profile.away_until))
        own = game.seat_of(reader), self.plan_of(reader)
        return Outline(game.version, game.hash, game.status, *own, people, self.extras)

    def advanced(self, game: Game, new: Sequence[Event]) -> "LoadedGame":
        recent = (*self.recent, *new)[-RECENT_EVENTS:]
        return replace(self, game=game, recent=recent)

    def is_same_as(self, other: "LoadedGame") -> bool:
        return self.game.hash == other.game.hash and self.stamp == other.stamp

    def is_as_in(self, row: GameRow) -> bool:
        return bytes.fromhex(self.game.hash) == row.head and self.stamp == row.stamp
