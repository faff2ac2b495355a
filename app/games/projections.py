"""What follows from a change among games themselves. `app.wiring` says when."""

import logging
from functools import cache

from app.common import clock, metrics
from app.db.database import Connection
from app.games.changes import Change, new_invitations
from app.games.store import game_metadata, invitation_limits, lobby, profiles, summaries
from sevens.engine.actions import Passed, Played
from sevens.engine.times import SECOND

_moves_by = cache(metrics.MOVES.labels)

logger = logging.getLogger(__name__)


def write_members(connection: Connection, change: Change) -> None:
    before = change.before.game if change.before else None
    summaries.update_members(connection, change.after.key, before, change.after.game)


def rank_lobby(connection: Connection, change: Change) -> None:
    for loaded in filter(None, [change.before, change.after]):
        lobby.rank(connection, loaded.game.created.host, loaded.game.status)


def write_plans(connection: Connection, change: Change) -> None:
    profiles.write_plans(connection, change.after.key, change.after.plans)


def write_invitations(connection: Connection, change: Change) -> None:
    after = change.after
    if after.game.status != "waiting":
        game_metadata.remove_invitations(connection, after.key)
        return
    host = after.game.created.host
    if change.declined_by and not after.profiles[host].is_erased:
        invitation_limits.add_decline(connection, change.declined_by, host, clock.estimate())
    game_metadata.put_invitations(connection, after.key, new_invitations(change))
    game_metadata.mark_reserved(connection, after.key, not after.metadata.open_seats(after.game))


def write_void(connection: Connection, change: Change) -> None:
    game_metadata.set_void(connection, change.after.key, change.after.metadata.void)


def log_timeout(change: Change) -> None:
    event, before = change.events[0], change.before and change.before.game
    assert before, "the clock creates no game"
    fields = {
        "game": before.id,
        "version": event.version,
        "type": event.action.type,
        "seat": before.turn,
        "player": before.player_on_turn,
        "waited_seconds": round((event.at - before.turn_began) / SECOND),
    }
    logger.info("timeout", extra={"fields": fields})


def count_moves(change: Change) -> None:
    for event in change.events:
        if isinstance(event.action, (Played, Passed)):
            _moves_by(event.action.by).inc()
