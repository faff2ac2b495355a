"""Receivers: players' webhooks, and their browsers' push subscriptions.

A player has at most one webhook of their own, and each of their apps has one more. A token has at
most one subscription. Lock the player before setting either.
"""

import hashlib
from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from app.db.queries import is_among
from app.db.tables import players, receivers
from app.notices.languages import DEFAULT_LANGUAGE
from app.players.store.tokens import Caller
from sevens.engine.times import Millis

WebhookFormat = Literal["standard", "discord", "slack"]
Format = WebhookFormat | Literal["push"]


class Address(NamedTuple):
    """Where a player's notices are sent, and in what format."""

    player_id: str
    token_id: str | None
    format: Format
    url: str
    secret: str
    site: str
    """The URL at which the owner reached this server, for links back to it."""
    types: str | None = None
    """The notice types to send, separated by spaces, or None for all."""
    public_key: str | None = None
    language: str = DEFAULT_LANGUAGE
    belongs_to_app: bool = False

    @property
    def destination(self) -> str:
        """Receivers with the same destination get one request at a time, and pause together.

        A chat channel is one destination, because its players share its rate limit. A standard
        webhook is one for each player, so that one player's backlog cannot delay the others.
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

_IS_BANNED = (
    select(players.c.is_banned).where(players.c.id == receivers.c.player_id).scalar_subquery()
)
# The lock keeps a receiver from being deleted before its messages are stored. A receiver that is
# being deleted is skipped, because waiting for it could deadlock.
_ENABLED = (
    select(*COLUMNS)
    .where(is_among(receivers.c.player_id, "players"), receivers.c.disabled_at.is_(None))
    .where(~receivers.c.belongs_to_app | ~_IS_BANNED)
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


def webhook_of(connection: Connection, caller: Caller) -> Receiver | None:
    """Return the app's webhook for a `play` token, and the player's own for a full one."""
    is_callers = (
        receivers.c.token_id == caller.token_id
        if caller.scope == "play"
        else ~receivers.c.belongs_to_app
    )
    return _find(connection, (receivers.c.player_id == caller.player_id) & ~IS_PUSH & is_callers)


def subscription_of(connection: Connection, caller: Caller) -> Receiver | None:
    own = (receivers.c.player_id == caller.player_id) & (receivers.c.token_id == caller.token_id)
    return _find(connection, own & IS_PUSH)


def enabled_of(connection: Connection, player_ids: Collection[str]) -> list[Receiver]:
    return list(map(from_row, connection.execute(_ENABLED, {"players": player_ids})))


def put(connection: Connection, old: Receiver | None, new: Address) -> Receiver:
    """Store and enable a receiver. A new destination resets its history and shares any pause."""
    row: dict[str, Any] = new._asdict() | {"destination": new.destination, "disabled_at": None}
    if old is None or old.address.destination != new.destination:
        pauses = select(func.max(receivers.c.paused_until))
        row["paused_until"] = connection.scalar(pauses.where(_goes_to(new.destination)))
        row |= dict.fromkeys(["last_at", "last_status", "last_error"])
    replacing = update(receivers).where(receivers.c.key == (old and old.key)).returning(*COLUMNS)
    # Another player who subscribes the same browser may just have removed the old one.
    stored = old and connection.execute(replacing, row).first()
    return from_row(stored or connection.execute(insert(receivers).returning(*COLUMNS), row).one())


def remove(connection: Connection, receiver: Receiver) -> None:
    connection.execute(delete(receivers).where(receivers.c.key == receiver.key))


def remove_of(connection: Connection, player_id: str, token_id: str | None = None) -> None:
    """Remove all of the player's receivers, or only those that one token has set."""
    own = receivers.c.player_id == player_id
    chosen = own & (receivers.c.token_id == token_id) if token_id else own
    connection.execute(delete(receivers).where(_locked_in_order(chosen)))


def remove_others_of_browser(connection: Connection, new: Address) -> None:
    """Remove the subscriptions that other tokens have made with the same endpoint."""
    same = delete(receivers).where(_goes_to(new.destination), IS_PUSH)
    connection.execute(same.where(receivers.c.token_id != new.token_id))


def record_failure(connection: Connection, receiver: Receiver, attempt: Attempt) -> bool:
    """Return False if the receiver has been replaced or removed since it was read."""
    return connection.execute(_RECORD, _parameters(receiver, attempt)).rowcount == 1


def record_successes(connection: Connection, attempts: Sequence[tuple[Receiver, Attempt]]) -> None:
    """Record each attempt, unless another worker has recorded a later one."""
    in_lock_order = sorted(attempts, key=lambda each: each[0].key)
    rows = [
        _parameters(receiver, attempt) | {"at": attempt.at} for receiver, attempt in in_lock_order
    ]
    connection.execute(_RECORD_IF_LATEST, rows)


def disable(connection: Connection, receiver: Receiver, at: Millis) -> None:
    own = update(receivers).where(receivers.c.key == receiver.key)
    connection.execute(own.values(disabled_at=at))


def pause(connection: Connection, destination: str, until: Millis) -> None:
    """Pause every receiver of the destination, without shortening a longer pause."""
    is_shorter = func.coalesce(receivers.c.paused_until, 0) < until
    pausing = update(receivers).where(_locked_in_order(_goes_to(destination) & is_shorter))
    connection.execute(pausing.values(paused_until=until))


def _goes_to(destination: str) -> ColumnElement[bool]:
    return receivers.c.destination == destination


def _locked_in_order(condition: ColumnElement[bool]) -> ColumnElement[bool]:
    """Lock the matching rows in key order, so that concurrent writers cannot deadlock."""
    keys = select(receivers.c.key).where(condition).order_by(receivers.c.key)
    return receivers.c.key.in_(keys.with_for_update(key_share=True).correlate(None))


def _find(connection: Connection, condition: ColumnElement[bool]) -> Receiver | None:
    row = connection.execute(select(*COLUMNS).where(condition)).first()
    return from_row(row) if row else None


def _parameters(receiver: Receiver, attempt: Attempt) -> dict[str, Any]:
    return {
        "receiver": receiver.key,
        "old_secret": receiver.address.secret,
        "old_url": receiver.address.url,
        "last_at": attempt.at,
        "last_status": attempt.status,
        "last_error": attempt.error,
    }
