"""What a command can choose to do to a game, and the change that results."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from app.common import clock
from app.games import automatic
from app.games.changes import Change
from app.games.loaded import LoadedGame
from app.games.metadata import GameMetadata
from app.games.store import profiles
from sevens.engine.actions import Action
from sevens.engine.decide import decide
from sevens.engine.hidden import Hidden
from sevens.engine.plan import Plan


class NewPlans(NamedTuple):
    by_player: dict[str, Plan]


@dataclass(frozen=True)
class Reminder:
    """Saving this stores only a reminder notice, and fails if the player has moved meanwhile."""


class NewMetadata(NamedTuple):
    """New invitations or a void, stored together with the action if there is one."""

    metadata: GameMetadata
    action: Action | None = None
    declined_by: str | None = None


Chosen = Action | NewPlans | Reminder | NewMetadata
Choice = Callable[[LoadedGame], Chosen | None]
"""Picks what to do in a state. It returns None for a repeated request, or raises `ApiError`."""


def play_out(before: LoadedGame, chosen: Chosen) -> Change:
    """Run the choice through the engine, and then every automatic move that follows it.

    They are saved in one commit, so a crash cannot leave a game waiting for a bot.
    """
    if isinstance(chosen, Reminder):
        return Change(before, before, (), is_reminder=True)
    if isinstance(chosen, NewMetadata):
        change = play_out(before, chosen.action) if chosen.action else Change(before, before, ())
        after = replace(
            change.after, metadata=chosen.metadata, metadata_revision=profiles.new_revision()
        )
        return change._replace(after=after, declined_by=chosen.declined_by)
    game, hidden, plans, events = before.game, Hidden(before.secrets), before.plans, []
    # A clock can be set back, and the log's time never runs backwards.
    at = max(clock.now(), game.at)
    if isinstance(chosen, NewPlans):
        plans = chosen.by_player
    else:
        game, event = decide(game, chosen, at, hidden)
        events.append(event)
    while move := automatic.next_move(game, plans):
        game, event = decide(game, move, at, hidden)
        events.append(event)
    after, plans = before.advanced(game, events), automatic.plans_in_force(game, plans)
    if plans != before.plans:
        after = replace(after, plans=plans, metadata_revision=profiles.new_revision())
    return Change(before, after, events)
