"""What keeps a host from flooding a player with invitations: declines, and an hourly count."""

import json

from sqlalchemy import ColumnElement, Connection, Table, delete, select, update

from app.db.queries import insert_if_new, insert_or_set
from app.db.tables import declines, invitation_counts
from sevens.engine.times import DAY, HOUR, Millis

_DECLINE_LASTS = DAY
_TOLD_AN_HOUR = 20


def add_decline(connection: Connection, player_id: str, host_id: str, now: Millis) -> None:
    """Store a decline, and delete the player's expired ones."""
    own = delete(declines).where(declines.c.player_id == player_id)
    connection.execute(own.where(declines.c.at <= now - _DECLINE_LASTS))
    row = {"player_id": player_id, "host_id": host_id, "at": now}
    connection.execute(insert_or_set(connection, declines, "at"), row)


def has_declined(connection: Connection, player_id: str, host_id: str, now: Millis) -> bool:
    query = select(declines.c.at).where(declines.c.at > now - _DECLINE_LASTS)
    return connection.scalar(query.where(_is_pair(declines, player_id, host_id))) is not None


def count_notice(
    connection: Connection, player_id: str, host_id: str, game_id: str, now: Millis
) -> bool:
    """Count an invitation's notice, or return False if the host has used up the hour's limit.

    Notices are recorded by game, so that a write which is retried counts only once.
    """
    row = {"player_id": player_id, "host_id": host_id, "told_at": "{}"}
    connection.execute(insert_if_new(connection, invitation_counts), row)
    is_theirs = _is_pair(invitation_counts, player_id, host_id)
    locked = select(invitation_counts.c.told_at).where(is_theirs).with_for_update()
    told_at = json.loads(connection.execute(locked).scalar_one())
    recent = {game: at for game, at in told_at.items() if at > now - HOUR} | {game_id: now}
    if len(recent) > _TOLD_AN_HOUR:
        return False
    connection.execute(update(invitation_counts).where(is_theirs), {"told_at": json.dumps(recent)})
    return True


def was_ever_told(connection: Connection, player_id: str, host_id: str) -> bool:
    is_theirs = _is_pair(invitation_counts, player_id, host_id)
    return connection.scalar(select(1).where(is_theirs)) is not None


def forget_player(connection: Connection, player_id: str) -> None:
    for table in (declines, invitation_counts):
        either = (table.c.player_id == player_id) | (table.c.host_id == player_id)
        connection.execute(delete(table).where(either))


def _is_pair(table: Table, player_id: str, host_id: str) -> ColumnElement[bool]:
    return (table.c.player_id == player_id) & (table.c.host_id == host_id)
