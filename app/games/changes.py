"""A change to a game, and the two kinds of work that can follow from one."""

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
    """Empty for a reminder, or if only a plan or the metadata has changed."""
    is_reminder: bool = False
    declined_by: str | None = None

    @property
    def is_plain_move(self) -> bool:
        """Whether the game is in play before and after, with the same metadata."""
        return (
            self.before is not None
            and self.before.game.status == self.after.game.status == "playing"
            and self.before.metadata_revision == self.after.metadata_revision
        )


class Projection(NamedTuple):
    """Rows that are written in a change's transaction, so that both are stored or neither is."""

    when: Callable[[Change], object]
    write: Callable[[Connection, Sequence[Change]], None]
    """It is given all of the append's changes for which `when` is true."""


class AfterCommit(NamedTuple):
    """A hook that runs once a change is stored. It must not wait. A failure is only logged."""

    when: Callable[[Change], object]
    run: Callable[[Change], None]

    def run_if_due(self, change: Change) -> None:
        if self.when(change):
            self.run(change)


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
    """Whether a game with invitations gets a new one, or its seats or status change."""
    after = change.after.metadata
    return bool(after.invitations) and (changes_members(change) or bool(new_invitations(change)))


def changes_void(change: Change) -> bool:
    before = change.before and change.before.metadata.void
    return before != change.after.metadata.void


def is_by_clock(change: Change) -> bool:
    """Whether the change is a timeout. Its first event tells; any others are automatic moves."""
    return bool(change.events) and getattr(change.events[0].action, "by", None) == "clock"


def new_invitations(change: Change) -> dict[str, Invitation]:
    """The invitations that this change adds or alters."""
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
