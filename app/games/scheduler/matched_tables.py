"""What the clock does at a table that matchmaking made, while it waits for players."""

from typing import NamedTuple

from app.games.choices import Chosen, NewMetadata
from app.games.commands.limits import MOST_EVENTS_BEFORE_PLAY
from app.games.loaded import LoadedGame
from sevens.bots.levels import STAND_IN
from sevens.engine.actions import Cancelled, Joined
from sevens.engine.times import SECOND, Millis

SEAT_KEPT_FOR = 30 * SECOND


class Step(NamedTuple):
    due_at: Millis
    chosen: Chosen


def next_step(loaded: LoadedGame) -> Step | None:
    """Return the earliest of releasing a seat, seating a bot, and cancelling the table."""
    game, metadata = loaded.game, loaded.metadata
    if not game.is_matched or game.status != "waiting":
        return None
    is_empty = not game.players and not loaded.reservations
    # Nobody else can join a full log, so there is nothing left to wait for.
    is_log_full = game.version >= MOST_EVENTS_BEFORE_PLAY
    if is_empty or metadata.void or (is_log_full and not metadata.fill_at):
        return Step(game.at, Cancelled("host"))
    steps = [
        Step(
            metadata.invitations[player].at + SEAT_KEPT_FOR,
            NewMetadata(metadata.with_invitation(player, seat=None)),
        )
        for player in loaded.reservations
    ]
    open_seats = metadata.open_seats(game)
    if metadata.fill_at and open_seats and game.players:
        steps.append(Step(metadata.fill_at, Joined(open_seats[0], None, STAND_IN, "")))
    first = min(steps, key=lambda step: step.due_at, default=None)
    return Step(game.at, first.chosen) if first and is_log_full else first
