"""A change to a game, and the form in which what follows from one is declared."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.db.database import Connection
from app.games.loaded import LoadedGame
from app.games.metadata import Invitation
from sevens.engine.actions import Joined
from sevens.engine.events import Event


class Change(NamedTuple):
    before: LoadedGame | None
    """None for a new game."""
    after: LoadedGame
    events: Sequence[Event]
    """Empty if only a plan or the metadata has changed, or for a reminder."""
    is_reminder: bool = False
    declined_by: str | None = None
    in_round: bool = False
    """Whether this change creates a table of a club's round."""


class Consequence(NamedTuple):
    """One entry of the list in `app.wiring`."""

    when: Callable[[Change], object]
    write: Callable[[Connection, Change], None] | None = None
    """Runs in the change's transaction, so both are stored or neither is."""
    then: Callable[[Change], None] | None = None
    """Runs after the commit. It must not wait, and its failure does not reach the caller."""
    write_together: Callable[[Connection, Sequence[Change]], None] | None = None
    """Like `write`, but for many games' changes at once, so that they can still share a commit."""

    def follow_commit(self, change: Change) -> None:
        if self.then and self.when(change):
            self.then(change)


def always(change: Change) -> bool:
    return True


def has_events(change: Change) -> bool:
    return bool(change.events)


def changes_members(change: Change) -> bool:
    if change.before is None:
        return True
    before, after = change.before.game, change.after.game
    return before.status != after.status or before.seats != after.seats


def changes_lobby(change: Change) -> bool:
    before = change.before and change.before.game.status
    return change.after.listed and before != change.after.game.status


def changes_plans(change: Change) -> bool:
    return change.before is not None and change.before.plans != change.after.plans


def changes_invitations(change: Change) -> bool:
    """Or the seats that they bear on."""
    after = change.after.metadata
    return bool(after.invitations) and (changes_members(change) or bool(new_invitations(change)))


def changes_void(change: Change) -> bool:
    before = change.before and change.before.metadata.void
    return before != change.after.metadata.void


def is_by_clock(change: Change) -> bool:
    """The clock's event is the first of its change."""
    return bool(change.events) and getattr(change.events[0].action, "by", None) == "clock"


def new_invitations(change: Change) -> dict[str, Invitation]:
    """Those that are new or different."""
    before = change.before.metadata.invitations if change.before else {}
    after = change.after.metadata.invitations
    return {player: each for player, each in after.items() if before.get(player) != each}


def invitees(change: Change) -> list[str]:
    """The players for whom this change reserves a seat."""
    return [player for player, each in new_invitations(change).items() if each.seat is not None]


def newcomers(events: Sequence[Event]) -> list[str]:
    """The players who take a seat in these events."""
    actions = (event.action for event in events)
    return [action.player for action in actions if isinstance(action, Joined) and action.player]
