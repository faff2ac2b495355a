"""A notice as a signed request, following the Standard Webhooks specification."""

import base64
import secrets
from datetime import UTC, datetime

from standardwebhooks.webhooks import Webhook as Signer

from app.common import clock
from app.notices.channel import Channel, Request
from app.notices.store.outbox import Delivery
from sevens.engine.times import SECOND


class Webhook(Channel):
    gone_statuses: tuple[int, ...] = (410,)

    def request(self, delivery: Delivery) -> Request:
        address, body = delivery.receiver.address, self.body(delivery)
        # `posting.py` put the token's id before an app's message id, to keep it unique.
        id = delivery.message.id.removeprefix(address.token_id or "")
        now = datetime.fromtimestamp(clock.now() // SECOND, UTC)
        headers = {
            "Content-Type": "application/json",
            "webhook-id": id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": Signer(address.secret).sign(id, now, body),
        }
        return Request(address.url, body.encode(), headers)

    def body(self, delivery: Delivery) -> str:
        return delivery.message.body


def new_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(24)).decode()
