"""What the clock does when a deadline has passed."""

from sevens.engine.actions import Action, Cancelled, Move, Played, Resigned, move_of
from sevens.engine.errors import IllegalEvent
from sevens.engine.game import Game
from sevens.engine.times import Millis, format_time


def timeout_action(game: Game, now: Millis) -> Cancelled | Move | Resigned | None:
    """The one thing that the clock may do at this time, if any."""
    if game.deadline is None or now < game.deadline:
        return None
    if game.deal is None:
        return Cancelled("clock")
    seat = game.deal.turn
    if seat in game.timed_out:
        return Resigned(seat, "clock")
    return move_of(
        seat, game.deal.legal_moves()[0], "rules" if game.deal.is_pass_forced else "clock"
    )


def check_timeout(game: Game, action: Action, at: Millis) -> None:
    due = timeout_action(game, at)
    if due is None:
        raise IllegalEvent(f"the clock acted at {format_time(at)}, before the deadline")
    if action == due:
        return
    if isinstance(due, Resigned):
        raise IllegalEvent(f"seat {due.seat} timed out twice in a row, so the clock must resign it")
    first = f"this is seat {game.turn}'s first timeout, so the clock must"
    if not game.rules.must_play:
        raise IllegalEvent(f"{first} pass for it")
    # Which card comes first cannot be told while the hand is hidden.
    if not (isinstance(action, Played) and game.deal and game.deal.hands is None):
        raise IllegalEvent(f"{first} play its first playable card")
