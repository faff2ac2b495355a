"""The outbox has one message for each notice and receiver, until it is delivered or dropped."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, func, select, union_all, update

from app.db.queries import insert_all, is_among
from app.db.tables import outbox
from app.db.tables import receivers as receivers_table
from app.notices.store import receivers
from app.notices.store.receivers import Receiver
from sevens.engine.times import Millis

Queue = Literal["healthy", "failing"]
"""Receivers whose last attempt failed have their own queue, so they cannot crowd out the rest."""


class OutboxMessage(NamedTuple):
    id: str
    receiver_key: int
    body: str
    created_at: Millis
    due_at: Millis
    attempts: int = 0
    turn_in: int | None = None
    """The game's key, if the message should be dropped when that game's turn passes."""


class Delivery(NamedTuple):
    message: OutboxMessage
    receiver: Receiver

    @property
    def destination(self) -> str:
        return self.receiver.address.destination

    @property
    def queue(self) -> Queue:
        last = self.receiver.last_attempt
        return "failing" if last and last.error else "healthy"


class Backlog(NamedTuple):
    notices: int = 0
    first_due: Millis | None = None


_RECEIVER = receivers_table.c
_JOINED = outbox.join(
    receivers_table, (outbox.c.receiver_key == _RECEIVER.key) & _RECEIVER.disabled_at.is_(None)
)
_DUE = (
    select(*outbox.c[OutboxMessage._fields], *receivers.COLUMNS)
    .select_from(_JOINED)
    .where(outbox.c.due_at <= bindparam("now"), ~is_among(_RECEIVER.destination, "busy"))
    .where(func.coalesce(_RECEIVER.paused_until, 0) <= bindparam("now"))
)
_HEALTHY = _DUE.where(_RECEIVER.last_error.is_(None)).order_by(outbox.c.due_at)
# Failing receivers take turns, so one that failed once does not wait for the others' backlogs.
_FAILING = _DUE.where(_RECEIVER.last_error.is_not(None)).order_by(
    _RECEIVER.last_at, outbox.c.due_at
)
_BOTH_QUEUES = union_all(
    _HEALTHY.limit(bindparam("healthy")).subquery().select(),
    _FAILING.limit(bindparam("failing")).subquery().select(),
)
# A locked row is being claimed or dropped. Waiting for it could deadlock with a batch of moves.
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
    outbox.c.receiver_key.in_(
        select(_RECEIVER.key).where(is_among(_RECEIVER.player_id, "players"))
    ),
    is_among(outbox.c.turn_in, "game_keys"),
)


def add(connection: Connection, messages: Sequence[OutboxMessage]) -> None:
    insert_all(connection, outbox, [message._asdict() for message in messages])


def due(
    connection: Connection, now: Millis, limits: Mapping[Queue, int], busy: Collection[str]
) -> list[Delivery]:
    """The head of each queue, earliest first, without messages for the `busy` destinations."""
    sizes = {"healthy": limits["healthy"], "failing": limits["failing"]}
    rows = connection.execute(_BOTH_QUEUES, {"now": now, "busy": busy, **sizes})
    split = len(OutboxMessage._fields)
    found = [Delivery(OutboxMessage(*row[:split]), receivers.from_row(row[split:])) for row in rows]
    return sorted(found, key=lambda delivery: delivery.message.due_at)


def claim(connection: Connection, ids: Collection[str], now: Millis, until: Millis) -> set[str]:
    """Postpone the messages that are still due to `until`, and return their ids."""
    return set(connection.scalars(_CLAIM, {"ids": ids, "now": now, "until": until}))


def remove(connection: Connection, ids: Collection[str]) -> None:
    connection.execute(_REMOVE, {"ids": ids})


def retry_at(connection: Connection, message: OutboxMessage, at: Millis) -> None:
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
    """A message is not late while its receiver has asked for a pause."""
    due_at = case(
        (_RECEIVER.paused_until > outbox.c.due_at, _RECEIVER.paused_until), else_=outbox.c.due_at
    )
    query = select(func.count(), func.min(due_at)).select_from(_JOINED)
    kind = receivers.IS_PUSH if of_push else ~receivers.IS_PUSH
    return Backlog(*connection.execute(query.where(kind)).one())
