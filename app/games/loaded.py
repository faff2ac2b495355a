"""A game as this process holds it: the state at one version, and what the log does not say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from app.engine.events import Event
from app.engine.game import Game
from app.engine.hidden import Secrets
from app.engine.plan import Plan
from app.engine.times import Millis
from app.engine.view import NO_EXTRAS, Extras, Names
from app.games.arrangement import UNARRANGED, Arrangement
from app.games.store.logs import GameRow
from app.games.store.outlines import Outline
from app.games.store.profiles import Profile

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
    arrangement: Arrangement = UNARRANGED

    @property
    def reservations(self) -> dict[str, int]:
        return self.arrangement.reservations(self.game)

    @property
    def people(self) -> list[str]:
        """Those whose profiles it needs: the host, the seated and the invited."""
        invited = [p for p, each in self.arrangement.invitations.items() if each.seat is not None]
        return [self.game.created.host, *self.game.players, *invited]

    @property
    def extras(self) -> Extras:
        """Those that do not depend on the time."""
        if self.arrangement is UNARRANGED:
            return NO_EXTRAS
        reserved = sorted((seat, p, self.profiles[p].name) for p, seat in self.reservations.items())
        club = self.arrangement.club
        return Extras(
            reserved_for=tuple(reserved),
            has_rematch=self.arrangement.has_rematch,
            club=club and (club.id, club.name),
            void=self.arrangement.void,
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
