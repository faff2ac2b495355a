"""The one way in which a game changes: load, let the engine decide, append."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from app.common import metrics, time_of_day
from app.common.background import attempt
from app.common.refusals import RULE_BREACHES, Refusal, breach_of_rules
from app.db.database import Database
from app.db.errors import Unavailable
from app.db.postgres import Postgres
from app.db.probes import confirm_earlier_commits
from app.engine.actions import Action
from app.engine.decide import decide
from app.engine.hidden import Hidden
from app.engine.plan import Plan
from app.games import automatic
from app.games.arrangement import Arrangement
from app.games.changes import Change, Consequence
from app.games.group_commit import GroupCommit
from app.games.loaded import LoadedGame
from app.games.loader import Loader
from app.games.store import profiles
from app.games.transaction import GameTransaction, may_share_commit


class NewPlans(NamedTuple):
    by_player: dict[str, Plan]


@dataclass(frozen=True)
class Reminder:
    """It changes nothing, but is appended so that it is stored only while its turn still waits."""


class Rearranged(NamedTuple):
    """New invitations, which are stored together with the action if there is one."""

    arrangement: Arrangement
    action: Action | None = None
    declined_by: str | None = None


Chosen = Action | NewPlans | Reminder | Rearranged
Choice = Callable[[LoadedGame], Chosen | None]
"""Picks what to do in a state: None if it has already happened, or it raises a refusal."""

MOST_RACES = 50


class Writer:
    def __init__(
        self, database: Database, loader: Loader, consequences: Sequence[Consequence]
    ) -> None:
        self._database = database
        self._loader = loader
        self._consequences = consequences
        self._group = GroupCommit(self._commit_group)

    def change(
        self,
        game_id: str,
        choose: Choice,
        is_answered: bool = True,
        known: LoadedGame | None = None,
    ) -> LoadedGame:
        """Make a change, with the server's own moves that follow it, and commit.

        `is_answered` means that a caller will be told it is stored, even if it is a repeat.
        """
        # The append proves a cached state current. No other outcome may rest on one.
        if cached := known or self._loader.cache.get(game_id):
            with suppress(Refusal, *RULE_BREACHES):
                if (chosen := choose(cached)) and (after := self.commit(play_out(cached, chosen))):
                    return after
        for _ in range(MOST_RACES):
            before = self._loader.current(game_id)
            try:
                chosen = choose(before)
                if chosen is None:
                    if is_answered:
                        confirm_earlier_commits(self._database)
                    return before
                change = play_out(before, chosen)
            except RULE_BREACHES as error:
                raise breach_of_rules(error) from None
            if after := self.commit(change):
                return after
        raise Unavailable(f"game {game_id} kept changing during a write")

    def commit(self, change: Change) -> LoadedGame | None:
        """None, with nothing written, if another writer was first."""
        if (
            isinstance(self._database.dialect, Postgres)
            and may_share_commit(change, self._consequences)
            and self._group.join(change)
        ):
            self._after_commit(change)
            return change.after
        with self.transaction() as transaction:
            appended = transaction.append([change])
        if not appended:
            metrics.CONFLICTS.inc()
            return None
        return appended[0].after

    @contextmanager
    def transaction(self) -> Iterator[GameTransaction]:
        """For a use case that changes games, and perhaps other rows, in one commit."""
        with self._database.transaction() as connection:
            transaction = GameTransaction(connection, self._consequences)
            yield transaction
        for change in transaction.changes:
            self._after_commit(change)

    def _commit_group(self, changes: Sequence[Change]) -> Collection[int]:
        writing = [c for c in self._consequences if c.write_together and any(map(c.when, changes))]
        with (self._database.transaction if writing else self._database.single_write)() as opened:
            transaction = GameTransaction(opened, writing)
            # A locked game is skipped, so that it can neither hold up the others nor deadlock with
            # another server's group.
            return {change.after.key for change in transaction.append(changes, skip_locked=True)}

    def _after_commit(self, change: Change) -> None:
        # The change is stored, so nothing from here on may query or raise: the caller would be
        # told that it failed.
        self._loader.remember(change.after)
        for consequence in self._consequences:
            if consequence.then:
                attempt(partial(consequence.follow_commit, change))


def play_out(before: LoadedGame, chosen: Chosen) -> Change:
    """Decide what was chosen, and then each move that a bot or a plan makes."""
    if isinstance(chosen, Reminder):
        return Change(before, before, (), is_reminder=True)
    if isinstance(chosen, Rearranged):
        change = play_out(before, chosen.action) if chosen.action else Change(before, before, ())
        after = replace(change.after, arrangement=chosen.arrangement, stamp=profiles.new_stamp())
        return change._replace(after=after, declined_by=chosen.declined_by)
    game, hidden, plans, events = before.game, Hidden(before.secrets), before.plans, []
    # A clock can be set back, and the log's time never runs backwards.
    at = max(time_of_day.now(), game.at)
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
        after = replace(after, plans=plans, stamp=profiles.new_stamp())
    return Change(before, after, events)
