"""Checks the players whom a change seats or invites, inside its transaction."""

from dataclasses import replace

from app.common import clock
from app.common.errors import ApiError, invalid
from app.db.database import Connection
from app.games.changes import Change, invitees, newcomers
from app.games.store import game_metadata, invitation_limits, profiles
from app.players.store import blocks, open_players
from app.players.store.players import lock_player, lock_unless_erased


def admits_anyone(change: Change) -> bool:
    if change.before is None:
        return True
    is_waiting = change.before.game.status == "waiting"
    return is_waiting and bool(newcomers(change.events) or invitees(change))


def admit(connection: Connection, change: Change) -> Change:
    """Return the change with the new players' profiles, or raise `ApiError`."""
    after, joined, invited = change.after, newcomers(change.events), invitees(change)
    host = after.game.created.host
    # With the players locked, a concurrent rename, erasure or removal from the club either is seen
    # here or sees this change.
    is_matched = after.game.is_matched
    for player in joined + ([host] if change.before is None and not is_matched else []):
        lock_player(connection, player, shared=True)
    # The matchmaker has no account, and an organiser can fill the game of an erased host.
    is_without_host = is_matched or (
        bool(change.before and invited) and not lock_unless_erased(connection, host)
    )
    field = "invite" if change.before is None else "player"
    for player in invited:
        if not lock_unless_erased(connection, player):
            raise invalid({field: [f"There is no player {player}."]})
    metadata = after.metadata
    if club := metadata.club:
        if change.before is None:
            metadata = metadata._replace(club=game_metadata.lock_club(connection, club.key))
        _require_members(connection, change, club.key, field)
    # Counting a notice locks a row. A fixed order keeps two requests from deadlocking.
    for player in sorted(invited):
        is_told = _claim_notice(connection, change, player, is_without_host)
        is_silenced = is_told or metadata.invitation_of(player).is_silenced
        metadata = metadata.with_invitation(
            player, from_stranger=not is_told, is_silenced=is_silenced
        )
    found, _ = profiles.with_plans(connection, [host, *joined, *invited], ())
    after = replace(after, profiles={**after.profiles, **found})
    return change._replace(after=replace(after, metadata=metadata))


def _require_members(connection: Connection, change: Change, club_key: int, field: str) -> None:
    host, joined, invited = (
        change.after.game.created.host,
        newcomers(change.events),
        invitees(change),
    )
    members = game_metadata.members_among(connection, club_key, [host, *joined, *invited])
    if change.before is None and host not in members:
        raise invalid({"club": ["You are not a member of it."]})
    if set(joined) - members:
        detail = "This game is for the members of its club. Join the club first."
        raise ApiError("seat_taken", detail, reason="members_only")
    if outsiders := set(invited) - members:
        raise invalid({field: [f"The player {min(outsiders)} is not a member of the club."]})


def _claim_notice(
    connection: Connection, change: Change, player: str, is_without_host: bool
) -> bool:
    """Count an invitation against its host's limit. Return whether the player may be told."""
    game, metadata = change.after.game, change.after.metadata
    host, now = game.created.host, clock.estimate()
    if (metadata.round and change.before is None) or player == host:
        return True
    senders = filter(None, [host, metadata.invitation_of(player).invited_by])
    if any(blocks.is_blocking(connection, player, each) for each in senders):
        return False
    if is_without_host:
        return True
    if invitation_limits.has_declined(connection, player, host, now):
        return False
    is_welcome = metadata.club or open_players.is_open(connection, player)
    if not (is_welcome or game_metadata.are_acquainted(connection, host, player)):
        return False
    return metadata.invitation_of(player).is_silenced or invitation_limits.count_notice(
        connection, player, host, game.id, now
    )
