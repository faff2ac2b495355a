"""Receivers: players' webhooks, and their browsers' push subscriptions.

A player has at most one webhook, and a token at most one subscription. Whoever changes either
must have locked the player.
"""

import hashlib
from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from app.db.queries import is_among
from app.db.tables import receivers
from app.engine.times import Millis

WebhookFormat = Literal["standard", "discord", "slack"]
Format = WebhookFormat | Literal["push"]


class Address(NamedTuple):
    """Whose notices go where, and in what form."""

    player_id: str
    token_id: str | None
    format: Format
    url: str
    secret: str
    site: str
    types: str | None = None
    """Separated by spaces. None for every type."""
    public_key: str | None = None

    @property
    def destination(self) -> str:
        """What is called one request at a time, and paused as a whole.

        Players who share a chat channel share its rate limit. A program that takes many players'
        webhooks at one URL does not, so that one player's backlog cannot delay the others.
        """
        owner = self.player_id if self.format == "standard" else ""
        return hashlib.sha256(f"{owner} {self.url}".encode()).hexdigest()

    @property
    def is_chat(self) -> bool:
        return self.format in ("discord", "slack")

    def wants(self, notice_type: str) -> bool:
        return self.types is None or notice_type in self.types.split()


class Attempt(NamedTuple):
    at: Millis
    status: int | None
    error: str | None


class Receiver(NamedTuple):
    key: int
    address: Address
    last_attempt: Attempt | None
    is_disabled: bool


IS_PUSH = receivers.c.format == "push"
COLUMNS = receivers.c[
    "key", "disabled_at", "last_at", "last_status", "last_error", *Address._fields
]

# The lock keeps a receiver from being deleted before the notices for it are stored. One that is
# being deleted is skipped, since waiting for it could deadlock.
_ENABLED = (
    select(*COLUMNS)
    .where(is_among(receivers.c.player_id, "players"), receivers.c.disabled_at.is_(None))
    .with_for_update(read=True, key_share=True, skip_locked=True)
)
_RECORD = update(receivers).where(
    receivers.c.key == bindparam("receiver"),
    receivers.c.secret == bindparam("old_secret"),
    receivers.c.url == bindparam("old_url"),
)
_RECORD_IF_LATEST = _RECORD.where(func.coalesce(receivers.c.last_at, 0) <= bindparam("at"))


def from_row(row: Sequence[Any]) -> Receiver:
    key, disabled_at, last_at, last_status, last_error, *address = row
    last = None if last_at is None else Attempt(last_at, last_status, last_error)
    return Receiver(key, Address(*address), last, disabled_at is not None)


def webhook_of(connection: Connection, player_id: str) -> Receiver | None:
    return _find(connection, (receivers.c.player_id == player_id) & ~IS_PUSH)


def subscription_of(connection: Connection, token_id: str) -> Receiver | None:
    return _find(connection, (receivers.c.token_id == token_id) & IS_PUSH)


def enabled_of(connection: Connection, player_ids: Collection[str]) -> list[Receiver]:
    return list(map(from_row, connection.execute(_ENABLED, {"players": player_ids})))


def put(connection: Connection, old: Receiver | None, new: Address) -> Receiver:
    """It is enabled. If its URL is new, the failures and the pause of the old one are forgotten."""
    row = new._asdict() | {"destination": new.destination, "disabled_at": None}
    if old is None or old.address.url != new.url:
        row |= dict.fromkeys(["last_at", "last_status", "last_error", "paused_until"])
    writing = update(receivers).where(receivers.c.key == old.key) if old else insert(receivers)
    return from_row(connection.execute(writing.values(row).returning(*COLUMNS)).one())


def remove(connection: Connection, receiver: Receiver) -> None:
    connection.execute(delete(receivers).where(receivers.c.key == receiver.key))


def remove_of(connection: Connection, player_id: str, token_id: str | None = None) -> None:
    """All of the player's, or those that one of their tokens has set."""
    own = delete(receivers).where(receivers.c.player_id == player_id)
    connection.execute(own.where(receivers.c.token_id == token_id) if token_id else own)


def remove_others_of_browser(connection: Connection, new: Address) -> None:
    """The subscriptions that other tokens have made with the same endpoint."""
    same = delete(receivers).where(receivers.c.destination == new.destination, IS_PUSH)
    connection.execute(same.where(receivers.c.token_id != new.token_id))


def record(connection: Connection, receiver: Receiver, made: Attempt) -> bool:
    """False if the receiver has been replaced since, or removed."""
    return connection.execute(_RECORD, _outcome(receiver, made)).rowcount == 1


def record_late(connection: Connection, attempts: Sequence[tuple[Receiver, Attempt]]) -> None:
    """Each is recorded unless a later attempt has been."""
    in_lock_order = sorted(attempts, key=lambda each: each[0].key)
    rows = [_outcome(receiver, made) | {"at": made.at} for receiver, made in in_lock_order]
    connection.execute(_RECORD_IF_LATEST, rows)


def disable(connection: Connection, receiver: Receiver, at: Millis) -> None:
    own = update(receivers).where(receivers.c.key == receiver.key)
    connection.execute(own.values(disabled_at=at))


def pause(connection: Connection, destination: str, until: Millis) -> None:
    sharing = select(receivers.c.key).where(receivers.c.destination == destination)
    # Locked in the order in which `record_late` locks them, so that two workers cannot deadlock.
    locked = sharing.order_by(receivers.c.key).with_for_update(key_share=True).correlate(None)
    pausing = update(receivers).where(receivers.c.key.in_(locked))
    connection.execute(pausing.values(paused_until=until))


def _find(connection: Connection, condition: ColumnElement[bool]) -> Receiver | None:
    row = connection.execute(select(*COLUMNS).where(condition)).first()
    return from_row(row) if row else None


def _outcome(receiver: Receiver, made: Attempt) -> dict[str, Any]:
    return {
        "receiver": receiver.key,
        "old_secret": receiver.address.secret,
        "old_url": receiver.address.url,
        "last_at": made.at,
        "last_status": made.status,
        "last_error": made.error,
    }
