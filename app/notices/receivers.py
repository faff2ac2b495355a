"""Setting, reading and removing a player's webhook and push subscriptions.

Each belongs to the token that last set it, and ends when that token is revoked.
"""

from collections.abc import Sequence
from typing import NamedTuple

from app.common import clock
from app.common.errors import ApiError, invalid
from app.db.database import Connection, Database
from app.notices.chat import TEST_MESSAGE
from app.notices.http_client import url_error
from app.notices.languages import DEFAULT_LANGUAGE
from app.notices.push import Subscription, check_subscription
from app.notices.store import outbox, receivers
from app.notices.store.outbox import OutboxMessage
from app.notices.store.receivers import Address, Receiver, WebhookFormat
from app.notices.webhooks import new_secret
from app.players.profile_changes import ProfileChanges
from app.players.store.tokens import Caller
from app.players.tokens import require_live
from sevens.ids import new_id


class NewWebhook(NamedTuple):
    url: str
    types: Sequence[str] = ("your_turn", "game_ended")
    format: WebhookFormat = "standard"
    language: str = DEFAULT_LANGUAGE


class ReceiverState(NamedTuple):
    receiver: Receiver
    pending: int


class Receivers:
    def __init__(self, database: Database, profiles: ProfileChanges, allow_private: bool) -> None:
        self._database = database
        self._profiles = profiles
        self._allow_private = allow_private

    def put_webhook(self, caller: Caller, wanted: NewWebhook, site: str) -> ReceiverState:
        """The same URL keeps its secret, so that the request is safe to repeat."""
        if error := url_error(wanted.url, self._allow_private):
            raise invalid({"url": [error]})
        belongs_to_app = caller.scope == "play"
        if belongs_to_app and wanted.format != "standard":
            raise invalid({"format": ["An app's webhook must have the format `standard`."]})
        now, owner = clock.now(), (caller.player_id, caller.token_id)
        with self._profiles.transaction(caller.player_id) as connection:
            require_live(connection, caller)
            old = receivers.webhook_of(connection, caller)
            secret = old.address.secret if old and old.address.url == wanted.url else new_secret()
            types = " ".join(wanted.types)
            address = Address(
                *owner,
                wanted.format,
                wanted.url,
                secret,
                site,
                types,
                language=wanted.language,
                belongs_to_app=belongs_to_app,
            )
            new = receivers.put(connection, old, address)
            if not old or old.is_disabled or _url_and_format(old) != _url_and_format(new):
                outbox.retry_at_once(connection, new)
                outbox.drop_with_body(connection, new, TEST_MESSAGE)
                if address.is_chat:
                    test = OutboxMessage(f"msg_{new_id()}", new.key, TEST_MESSAGE, now, now)
                    outbox.add(connection, [test])
            return _state(connection, new)

    def has_webhook(self, caller: Caller) -> bool:
        with self._database.connect() as connection:
            return receivers.webhook_of(connection, caller) is not None

    def webhook(self, caller: Caller) -> ReceiverState:
        with self._database.connect() as connection:
            if found := receivers.webhook_of(connection, caller):
                return _state(connection, found)
        raise ApiError("not_found", "You have no webhook. PUT /v1/me/webhook sets one.")

    def remove_webhook(self, caller: Caller) -> None:
        with self._profiles.transaction(caller.player_id) as connection:
            if found := receivers.webhook_of(connection, caller):
                receivers.remove(connection, found)

    def subscribe(self, caller: Caller, wanted: Subscription, site: str) -> ReceiverState:
        """A browser gets the notices of whoever subscribed it last, and of nobody else."""
        check_subscription(wanted, self._allow_private)
        address = Address(caller.player_id, caller.token_id, "push", site=site, **wanted._asdict())
        with self._database.connect() as connection:
            old = receivers.subscription_of(connection, caller)
            # A page sends its subscription whenever it is opened, so a repeat writes nothing.
            if old and old.address == address and not old.is_disabled:
                return _state(connection, old)
        with self._profiles.transaction(caller.player_id) as connection:
            require_live(connection, caller)
            receivers.remove_others_of_browser(connection, address)
            old = receivers.subscription_of(connection, caller)
            new = receivers.put(connection, old, address)
            outbox.retry_at_once(connection, new)
            return _state(connection, new)

    def subscription(self, caller: Caller) -> ReceiverState:
        with self._database.connect() as connection:
            if found := receivers.subscription_of(connection, caller):
                return _state(connection, found)
        raise ApiError("not_found", "This token has no subscription. PUT /v1/me/push sets one.")

    def unsubscribe(self, caller: Caller) -> None:
        with self._profiles.transaction(caller.player_id) as connection:
            if found := receivers.subscription_of(connection, caller):
                receivers.remove(connection, found)


def _url_and_format(receiver: Receiver) -> tuple[str, str]:
    return receiver.address.url, receiver.address.format


def _state(connection: Connection, receiver: Receiver) -> ReceiverState:
    return ReceiverState(receiver, outbox.count_for(connection, receiver))
