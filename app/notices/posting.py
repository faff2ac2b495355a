"""Writes notices to the feed and the outbox, in the transaction of the change that causes them."""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from app.common import clock
from app.db.database import Connection
from app.games import deadlines
from app.games.changes import Change
from app.live.publisher import Publisher
from app.notices.causes import invited_leaver, notices_due, turn_passed_for
from app.notices.dispatcher import Dispatcher
from app.notices.notice import (
    TURN_TYPES,
    Notice,
    NoticeType,
    invitee_left,
    member_joined,
    new_notice_id,
    notice_of,
    reminder,
    uninvited,
    your_turn,
)
from app.notices.store import feeds, outbox, receivers
from app.notices.store.outbox import OutboxMessage
from app.notices.store.receivers import Receiver
from sevens.engine.times import DAY, SECOND, Millis

# A player who is watching the game moves within this time, and so gets no message.
_CHAT_AND_PUSH_TURN_DELAY = 20 * SECOND
_PUSH_TTL = 7 * DAY


class _Turn(NamedTuple):
    game_key: int
    deadline: Millis | None


def post_notices(connection: Connection, changes: Sequence[Change]) -> None:
    caused = [(each, _notice(each, *due)) for each in changes for due in notices_due(each)]
    new = feeds.add(connection, [notice for _, notice in caused if notice.type != "your_turn"])
    to_send = [
        (notice, _turn_of(change) if notice.type in TURN_TYPES else None)
        for change, notice in caused
        if (notice.type == "your_turn" or notice.id in new)
        and change.after.profiles[notice.player_id].is_sent(notice.type)
    ]
    _add_to_outbox(connection, to_send)


def announce_notices(publisher: Publisher, dispatcher: Dispatcher, change: Change) -> None:
    """After the commit, wake the feeds' readers, and the dispatcher if a message may be due."""
    for kind, player in notices_due(change):
        publisher.wake_players([player])
        profile = change.after.profiles[player]
        # A push about a turn is delayed, so the dispatcher's periodic poll finds it.
        if kind in profile.webhook_types or (profile.has_push and kind != "your_turn"):
            dispatcher.has_work.set()


def post_lost_invitee(connection: Connection, player_id: str, keys: Collection[int]) -> set[str]:
    """Tell the hosts of these waiting games that the player will not come. Return the hosts."""
    now = clock.estimate()
    notices = [
        Notice(new_notice_id(), host, "declined", now, game_id, version, "waiting")
        for host, game_id, version in feeds.hosts_of(connection, keys)
        if host != player_id
    ]
    feeds.add(connection, notices)
    _add_to_outbox(connection, [(notice, None) for notice in notices])
    return {notice.player_id for notice in notices}


def post_new_member(connection: Connection, club_id: str, organiser: str, member: str) -> None:
    notice = member_joined(club_id, organiser, member, clock.estimate())
    if feeds.add(connection, [notice]):
        _add_to_outbox(connection, [(notice, None)])


def drop_passed_turns(connection: Connection, changes: Sequence[Change]) -> None:
    """Drop the undelivered messages about turns that these changes have ended."""
    players = set(filter(None, map(turn_passed_for, changes)))
    outbox.drop_turns(connection, players, [change.after.key for change in changes])


def _notice(change: Change, kind: NoticeType, player: str) -> Notice:
    game = change.after.game
    if kind == "your_turn":
        return your_turn(game, player)
    if kind == "reminder":
        return reminder(game, player, clock.estimate(), change.after.away_until)
    if kind == "unseated" and not change.events:
        return uninvited(game, player, clock.estimate())
    if kind == "declined" and (leaver := invited_leaver(change)):
        return invitee_left(game, leaver)
    return notice_of(game, kind, player, game.at if change.events else clock.estimate())


def _turn_of(change: Change) -> _Turn:
    after = change.after
    return _Turn(after.key, deadlines.deadline(after.game, after.away_until, ()))


def _add_to_outbox(connection: Connection, notices: Sequence[tuple[Notice, _Turn | None]]) -> None:
    if not notices:
        return
    by_player = defaultdict(list)
    for receiver in receivers.enabled_of(connection, {each.player_id for each, _ in notices}):
        by_player[receiver.address.player_id].append(receiver)
    messages = [
        _message(receiver, notice, turn)
        for notice, turn in notices
        for receiver in by_player[notice.player_id]
        if receiver.address.wants(notice.type)
    ]
    outbox.add(connection, messages)


def _message(receiver: Receiver, notice: Notice, turn: _Turn | None) -> OutboxMessage:
    id, body, due_at = notice.message_id, notice.document(), notice.at
    if receiver.address.format != "standard" and notice.type == "your_turn":
        due_at += _CHAT_AND_PUSH_TURN_DELAY
    # A notice can go to several receivers, and each message needs an id of its own.
    if receiver.address.format == "push" or receiver.address.belongs_to_app:
        id = f"{receiver.address.token_id}{id}"
    if receiver.address.format == "push":
        body = {"notice": body, "expires_at": turn.deadline if turn else notice.at + _PUSH_TTL}
    turn_in = turn.game_key if turn else None
    return OutboxMessage(id, receiver.key, json.dumps(body), notice.at, due_at, turn_in=turn_in)
