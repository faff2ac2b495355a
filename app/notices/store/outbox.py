"""The outbox: notices that are committed and not yet delivered, one row for each receiver."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, func, select, update

from app.db.queries import insert_all, is_among
from app.db.tables import outbox
from app.db.tables import receivers as receivers_table
from app.notices.store import receivers
from app.notices.store.receivers import Receiver
from sevens.engine.times import Millis


class Message(NamedTuple):
    id: str
    receiver_key: int
    body: str
    created_at: Millis
    due_at: Millis
    attempts: int = 0
    turn_in: int | None = None
    """The key of the game, if the notice is of a turn."""


class Delivery(NamedTuple):
    message: Message
    receiver: Receiver


class Backlog(NamedTuple):
    notices: int = 0
    first_due: Millis | None = None


_TO = receivers_table.c
_JOINED = outbox.join(
    receivers_table, (outbox.c.receiver_key == _TO.key) & _TO.disabled_at.is_(None)
)
_DUE = (
    select(*outbox.c[Message._fields], *receivers.COLUMNS)
    .select_from(_JOINED)
    .where(outbox.c.due_at <= bindparam("now"), ~is_among(_TO.destination, "busy"))
    .where(func.coalesce(_TO.paused_until, 0) <= bindparam("now"))
    .limit(bindparam("limit"))
)
_DUE_TO_WORKING = _DUE.where(_TO.last_error.is_(None)).order_by(outbox.c.due_at)
# They take turns, so one that failed once need not wait for the others' backlogs.
_DUE_TO_FAILING = _DUE.where(_TO.last_error.is_not(None)).order_by(_TO.last_at, outbox.c.due_at)
# A locked row is being claimed or dropped. To wait for it could deadlock with a group of moves.
_UNLOCKED = (
    select(outbox.c.id)
    .where(is_among(outbox.c.id, "ids"))
    .with_for_update(skip_locked=True)
    .correlate(None)
)
_CLAIM = (
    update(outbox)
    .where(outbox.c.id.in_(_UNLOCKED.where(outbox.c.due_at <= bindparam("now"))))
    .values(due_at=bindparam("until"), attempts=outbox.c.attempts + 1)
    .returning(outbox.c.id)
)
_REMOVE = delete(outbox).where(outbox.c.id.in_(_UNLOCKED))
_DROP_TURNS = delete(outbox).where(
    outbox.c.receiver_key.in_(select(_TO.key).where(is_among(_TO.player_id, "players"))),
    is_among(outbox.c.turn_in, "game_keys"),
)


def add(connection: Connection, messages: Sequence[Message]) -> None:
    insert_all(connection, outbox, [message._asdict() for message in messages])


def due(
    connection: Connection, now: Millis, is_failing: bool, busy: Collection[str], limit: int
) -> list[Delivery]:
    """For receivers whose last attempt failed, or for the others; none for `busy` destinations."""
    query, split = _DUE_TO_FAILING if is_failing else _DUE_TO_WORKING, len(Message._fields)
    rows = connection.execute(query, {"now": now, "busy": busy, "limit": limit})
    return [Delivery(Message(*row[:split]), receivers.from_row(row[split:])) for row in rows]


def claim(connection: Connection, ids: Collection[str], now: Millis, until: Millis) -> set[str]:
    """Take those still due, for one attempt. If this server dies, they are due at `until`."""
    return set(connection.scalars(_CLAIM, {"ids": ids, "now": now, "until": until}))


def remove(connection: Connection, ids: Collection[str]) -> None:
    connection.execute(_REMOVE, {"ids": ids})


def retry_at(connection: Connection, message: Message, at: Millis) -> None:
    connection.execute(update(outbox).where(outbox.c.id == message.id).values(due_at=at))


def retry_at_once(connection: Connection, receiver: Receiver) -> None:
    tried = update(outbox).where(outbox.c.receiver_key == receiver.key, outbox.c.attempts > 0)
    connection.execute(tried.values(due_at=outbox.c.created_at, attempts=0))


def drop_turns(
    connection: Connection, players: Collection[str], game_keys: Collection[int]
) -> None:
    connection.execute(_DROP_TURNS, {"players": players, "game_keys": game_keys})


def drop_older(connection: Connection, receiver: Receiver, than: Millis) -> None:
    own = delete(outbox).where(outbox.c.receiver_key == receiver.key)
    connection.execute(own.where(outbox.c.created_at <= than))


def drop_with_body(connection: Connection, receiver: Receiver, body: str) -> None:
    own = delete(outbox).where(outbox.c.receiver_key == receiver.key)
    connection.execute(own.where(outbox.c.body == body))


def drop_all(connection: Connection, receiver: Receiver) -> None:
    connection.execute(delete(outbox).where(outbox.c.receiver_key == receiver.key))


def count_for(connection: Connection, receiver: Receiver) -> int:
    return connection.scalar(select(func.count()).where(outbox.c.receiver_key == receiver.key)) or 0


def backlog(connection: Connection, of_push: bool) -> Backlog:
    """A notice is not late while its receiver has asked for a pause."""
    due_at = case((_TO.paused_until > outbox.c.due_at, _TO.paused_until), else_=outbox.c.due_at)
    query = select(func.count(), func.min(due_at)).select_from(_JOINED)
    kind = receivers.IS_PUSH if of_push else ~receivers.IS_PUSH
    return Backlog(*connection.execute(query.where(kind)).one())
