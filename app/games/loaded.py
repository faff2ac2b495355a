"""A game as the repository returns it: the engine's state, and the facts that no event holds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from cachetools import LRUCache

from app.games.metadata import NO_METADATA, GameMetadata
from app.games.store.logs import GameRow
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
    metadata_revision: int
    """The revision at which `profiles`, `plans` and `metadata` were read."""
    game: Game = field(repr=False)
    secrets: Secrets = field(repr=False)
    recent: tuple[Event, ...]
    """The last few events, or none. They save a query when a reader is only a little behind."""
    profiles: Mapping[str, Profile] = field(default_factory=dict)
    plans: Mapping[str, Plan] = field(default_factory=dict, repr=False)
    metadata: GameMetadata = NO_METADATA

    @property
    def reservations(self) -> dict[str, int]:
        return self.metadata.reservations(self.game)

    @property
    def people(self) -> list[str]:
        """The host, the seated players and the invited players."""
        invited = [p for p, each in self.metadata.invitations.items() if each.seat is not None]
        return [self.game.created.host, *self.game.players, *invited]

    @property
    def extras(self) -> Extras:
        """What the view shows of the metadata. `Outages.extras` adds what depends on the time."""
        if self.metadata is NO_METADATA:
            return NO_EXTRAS
        reserved = sorted((seat, p, self.profiles[p].name) for p, seat in self.reservations.items())
        club = self.metadata.club
        return Extras(
            reserved_for=tuple(reserved),
            has_rematch=self.metadata.has_rematch,
            is_rematch=self.metadata.is_rematch,
            club=club and (club.id, club.name),
            round=self.metadata.round,
            is_struck=self.metadata.is_struck,
            void=self.metadata.void,
            fill_at=self.metadata.fill_at,
        )

    @property
    def names(self) -> Names:
        named = self.game.created.host, *self.game.players
        return {player: self.profiles[player].name for player in named}

    @property
    def away_until(self) -> Millis | None:
        """When the latest holiday of the player on turn ends."""
        player = self.game.player_on_turn
        return self.profiles[player].away_until if player else None

    def plan_of(self, player: str | None) -> Plan | None:
        return None if player is None else self.plans.get(player)

    def advanced(self, game: Game, new: Sequence[Event]) -> "LoadedGame":
        recent = (*self.recent, *new)[-RECENT_EVENTS:]
        return replace(self, game=game, recent=recent)

    def is_same_as(self, other: "LoadedGame") -> bool:
        return (
            self.game.hash == other.game.hash and self.metadata_revision == other.metadata_revision
        )

    def is_as_in(self, row: GameRow) -> bool:
        return (
            bytes.fromhex(self.game.hash) == row.head
            and self.metadata_revision == row.metadata_revision
        )


class GameCache(LRUCache[str, LoadedGame]):
    """Committed states, by their game's id. An entry may be stale, so a load always checks it."""

    def put(self, loaded: LoadedGame) -> None:
        if self.maxsize:
            self[loaded.game.id] = loaded

    def offer(self, loaded: LoadedGame) -> None:
        """Cache a state that was read, unless a newer one was saved during the read."""
        known = self.get(loaded.game.id)
        if known is None or known.game.version <= loaded.game.version:
            self.put(loaded)
