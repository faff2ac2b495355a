"""Decides which notices a change to a game causes, and for whom."""

from collections.abc import Iterator

from app.games.changes import Change, invitees
from app.games.metadata import NO_METADATA
from app.notices.notice import NoticeType
from sevens.engine.actions import Left, Passed, Played, Resigned
from sevens.engine.game import Game


def notices_due(change: Change) -> list[tuple[NoticeType, str]]:
    """The type and the player of each notice that the change must store.

    A `your_turn` is stored only for a receiver, because the feed derives it from the game's row.
    """
    return [
        (kind, player)
        for kind, player in _caused_by(change)
        if not (profile := change.after.profiles[player]).is_erased
        and (kind != "your_turn" or profile.is_sent(kind))
    ]


def turn_passed_for(change: Change) -> str | None:
    """The player whose turn this change ends, if the outbox may hold a message about that turn."""
    player = change.before and change.before.game.player_on_turn
    if player and _begins_a_turn(change):
        profile = change.after.profiles[player]
        return player if profile.has_push or profile.webhook_types else None
    return None


def invited_leaver(change: Change) -> str | None:
    """The invited player who leaves their seat in this change, if there is one."""
    action, before = change.events[0].action if change.events else None, change.before
    if not (before and isinstance(action, Left) and action.by == "player"):
        return None
    taken, host = before.game.seats[action.seat], before.game.created.host
    was_invited = taken and taken.player != host and taken.player in before.metadata.invitations
    return taken.player if taken and was_invited else None


def _caused_by(change: Change) -> Iterator[tuple[NoticeType, str]]:
    # A reservation at a matched table is the player's own request, and no invitation.
    if change.after.metadata.invitations and not change.after.game.is_matched:
        yield from _invitation_notices(change)
    if change.before is None:
        return
    before, game = change.before.game, change.after.game
    for event in change.events[:1]:
        if getattr(event.action, "by", None) == "player":
            break  # Most moves end here, which spares them the slow pattern matching.
        match event.action:
            case Left(seat, "host"):
                yield from _to_seat("unseated", before, seat)
            case Played(seat, _, "clock") | Passed(seat, "clock"):
                yield from _to_seat("timed_out", before, seat)
            case Resigned(seat, "clock"):
                yield from _to_seat("resigned", before, seat)
    if game.deal and not before.deal:
        yield from _to_table("game_started", game)
    if game.status != before.status and game.is_over:
        yield from _to_table("game_ended", game)
    if change.after.metadata.void and not change.before.metadata.void:
        yield from _to_table("voided", game)
    if on_turn := game.player_on_turn:
        if change.is_reminder:
            yield "reminder", on_turn
        elif _begins_a_turn(change):
            yield "your_turn", on_turn


def _invitation_notices(change: Change) -> Iterator[tuple[NoticeType, str]]:
    before = change.before.metadata if change.before else NO_METADATA
    after, host = change.after.metadata, change.after.game.created.host
    if change.declined_by or invited_leaver(change):
        yield "declined", host
    for player in _uninvited(change):
        yield "unseated", player
    for player in invitees(change):
        is_quiet = (
            before.invitation_of(player).is_silenced or after.invitations[player].from_stranger
        )
        if player != host and not is_quiet:
            yield "invited", player


def _uninvited(change: Change) -> list[str]:
    """The players who were told of a reserved seat, and from whom the host now takes it."""
    if change.before is None or change.events or change.declined_by:
        return []
    lost = change.before.reservations.keys() - change.after.reservations.keys()
    lost.discard(change.after.game.created.host)
    return [p for p in lost if not change.before.metadata.invitations[p].from_stranger]


def _to_table(kind: NoticeType, game: Game) -> list[tuple[NoticeType, str]]:
    return [(kind, player) for player in dict.fromkeys([*game.players, game.created.host])]


def _to_seat(kind: NoticeType, game: Game, seat: int) -> list[tuple[NoticeType, str]]:
    taken = game.seats[seat]
    return [(kind, taken.player)] if taken and taken.player else []


def _begins_a_turn(change: Change) -> bool:
    return not change.before or change.before.game.turn_version != change.after.game.turn_version
