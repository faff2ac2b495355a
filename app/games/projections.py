"""The rows that follow from a change to a game. `app.wiring` says when each is written."""

from collections.abc import Sequence

from app.common import clock
from app.db.database import Connection
from app.games.changes import Change, new_invitations
from app.games.store import game_metadata, invitation_limits, lobby, profiles, summaries


def write_members(connection: Connection, changes: Sequence[Change]) -> None:
    games = [(c.after.key, c.before.game if c.before else None, c.after.game) for c in changes]
    summaries.update_members(connection, games)


def rank_lobby(connection: Connection, changes: Sequence[Change]) -> None:
    games = [loaded.game for c in changes for loaded in (c.before, c.after) if loaded]
    for host, status in {(game.created.host, game.status) for game in games}:
        lobby.rank(connection, host, status)


def write_plans(connection: Connection, changes: Sequence[Change]) -> None:
    profiles.write_plans(connection, {change.after.key: change.after.plans for change in changes})


def write_invitations(connection: Connection, changes: Sequence[Change]) -> None:
    if begun := [c.after.key for c in changes if c.after.game.status != "waiting"]:
        game_metadata.remove_invitations(connection, begun)
    for change in changes:
        if change.after.game.status == "waiting":
            _update_invitations(connection, change)


def _update_invitations(connection: Connection, change: Change) -> None:
    after = change.after
    host = after.game.created.host
    if change.declined_by and not after.profiles[host].is_erased:
        invitation_limits.add_decline(connection, change.declined_by, host, clock.estimate())
    game_metadata.put_invitations(connection, after.key, new_invitations(change))
    game_metadata.mark_reserved(connection, after.key, not after.metadata.open_seats(after.game))


def write_voids(connection: Connection, changes: Sequence[Change]) -> None:
    for change in changes:
        game_metadata.set_void(connection, change.after.key, change.after.metadata.void)
