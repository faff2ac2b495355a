"""The engine's one step: a state and an action in, the next state and its event out."""

from sevens.engine import lobby, play, timeouts
from sevens.engine.actions import Action, Cancelled, Created, Joined, Left, Passed, Played, Resigned
from sevens.engine.effects import Effects
from sevens.engine.errors import IllegalEvent
from sevens.engine.events import Event
from sevens.engine.game import Game
from sevens.engine.hidden import Hidden
from sevens.engine.times import Millis


def decide(game: Game | None, action: Action, at: Millis, hidden: Hidden) -> tuple[Game, Event]:
    """Apply an action to a game (None before its first event), or raise `IllegalEvent`."""
    effects: Effects = ()
    if game is None:
        if not isinstance(action, Created):
            raise IllegalEvent(f"the first event is {action.type}, not created")
        after = lobby.create(action, at)
    else:
        if at < game.at:
            raise IllegalEvent("its time is earlier than that of the event before")
        if isinstance(action, (Played, Passed)):
            after, effects = play.move(game, action, at, hidden)
        else:
            after, effects = _apply(game, action, at, hidden)
        if not isinstance(action, (Created, Joined)) and action.by == "clock":
            timeouts.check_timeout(game, action, at)
    event = after.codec.chain(after.hash, after.version + 1, at, action, effects)
    return after._replace(version=event.version, hash=event.hash, at=at), event


def _apply(
    game: Game, action: Created | Joined | Left | Cancelled | Resigned, at: Millis, hidden: Hidden
) -> tuple[Game, Effects]:
    match action:
        case Joined():
            game = lobby.join(game, action)
            return (game, ()) if game.free_seats else play.deal_next(game, at, hidden)
        case Left():
            return lobby.leave(game, action), ()
        case Cancelled():
            return lobby.cancel(game), ()
        case Resigned():
            return play.resign(game, action), ()
        case Created():
            raise IllegalEvent("the game was created a second time")
