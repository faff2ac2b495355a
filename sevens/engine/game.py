"""The state of a game: what replaying its log gives."""

from typing import Literal, NamedTuple

from sevens.engine.actions import Created, Joined
from sevens.engine.codecs import codec_of
from sevens.engine.codecs.codec import Codec
from sevens.engine.deal import Deal
from sevens.engine.effects import DealEnded, GameEnded
from sevens.engine.rules import LONGEST_WAIT_FOR_PLAYERS, Rules
from sevens.engine.times import SECOND, Millis

Status = Literal["waiting", "playing", "finished", "cancelled"]

MATCHMAKER = "matchmaking"
"""The host of a game that a server set up for strangers. It is no player's id."""


class Game(NamedTuple):
    version: int
    hash: str
    at: Millis
    turn_began: Millis
    turn_version: int
    """The version of the event that began the turn."""
    timed_out: frozenset[int]
    """Seats whose last move was a timeout."""
    deal: Deal | None
    created: Created
    created_at: Millis
    seats: tuple[Joined | None, ...]
    status: Status = "waiting"
    resigned: tuple[int, ...] = ()
    """Seats that resigned, earliest first."""
    resigned_by_clock: frozenset[int] = frozenset()
    results: tuple[DealEnded, ...] = ()
    outcome: GameEnded | None = None

    def moved(self, deal: Deal, at: Millis, timed_out: frozenset[int]) -> "Game":
        """The state after a move, which begins the next turn."""
        return self._replace(
            deal=deal, turn_began=at, turn_version=self.version + 1, timed_out=timed_out
        )

    @property
    def id(self) -> str:
        return self.created.game

    @property
    def is_matched(self) -> bool:
        return self.created.host == MATCHMAKER

    @property
    def rules(self) -> Rules:
        return self.created.rules

    @property
    def codec(self) -> Codec:
        return codec_of(self.created.rules.ruleset)

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def ended_at(self) -> Millis | None:
        return self.at if self.is_over else None

    @property
    def turn(self) -> int | None:
        return self.deal.turn if self.deal and self.status == "playing" else None

    @property
    def player_on_turn(self) -> str | None:
        """The person whose move the game waits for."""
        turn = self.turn
        taken = None if turn is None or turn in self.resigned else self.seats[turn]
        return taken.player if taken else None

    @property
    def deadline(self) -> Millis | None:
        """When the clock may next act: on a turn, or on a game that is still waiting."""
        if self.status == "playing":
            return self.turn_began + self.created.turn_seconds * SECOND
        return self.created_at + LONGEST_WAIT_FOR_PLAYERS if self.status == "waiting" else None

    @property
    def players(self) -> dict[str, int]:
        """The seat of each seated person."""
        return {taken.player: taken.seat for taken in self.seats if taken and taken.player}

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat, taken in enumerate(self.seats) if taken is None]

    def seat_of(self, player: str | None) -> int | None:
        for taken in self.seats:
            if taken and player is not None and taken.player == player:
                return taken.seat
        return None

    def is_played_by_bot(self, seat: int) -> bool:
        taken = self.seats[seat]
        return seat in self.resigned or (taken is not None and taken.bot is not None)
