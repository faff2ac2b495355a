"""Web Push (RFC 8030), with its encryption (RFC 8291) and VAPID signature (RFC 8292)."""

import json
from typing import NamedTuple

import http_ece
from cachetools import LRUCache
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02
from py_vapid.utils import b64urldecode, b64urlencode
from urllib3.util import parse_url

from app.common import clock
from app.common.errors import invalid
from app.common.settings import Settings
from app.db.database import Database
from app.notices.channel import Channel, Request
from app.notices.http_client import url_error
from app.notices.notice import TURN_TYPES
from app.notices.store import push_keys
from app.notices.store.outbox import Delivery
from sevens.engine.times import DAY, HOUR, SECOND
from sevens.ids import id_from

_CURVE = ec.SECP256R1()
# Google's push service rejects a longer TTL.
_LONGEST_TTL = 28 * DAY
# Apple asks that a signature be reused for at least an hour. It may last a day at most.
_SIGNATURE_REUSE = 6 * HOUR


class Subscription(NamedTuple):
    url: str
    public_key: str
    secret: str


class Push(Channel):
    gone_statuses = (404, 410)

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._signatures: LRUCache[tuple[str, str, int], dict[str, str]] = LRUCache(100)

    def public_key(self) -> str:
        point = self._vapid().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return str(b64urlencode(point))

    def request(self, delivery: Delivery) -> Request:
        push, address = json.loads(delivery.message.body), delivery.receiver.address
        notice, now = push["notice"], clock.now()
        body = http_ece.encrypt(
            json.dumps(notice).encode(),
            private_key=ec.generate_private_key(_CURVE),
            dh=b64urldecode(str(address.public_key).encode()),
            auth_secret=b64urldecode(address.secret.encode()),
        )
        is_about_turn = notice["type"] in TURN_TYPES
        # A push replaces any undelivered one with its topic. A game's turns and end share a topic.
        subject = "turn" if is_about_turn or notice["type"] == "game_ended" else notice["type"]
        headers = self._signature(address.url, address.site, now) | {
            "Content-Type": "application/octet-stream",
            "Content-Encoding": "aes128gcm",
            "TTL": str(min(max(push["expires_at"] - now, 0), _LONGEST_TTL) // SECOND),
            "Urgency": "high" if is_about_turn else "normal",
            # The topic is a digest, because the game's id would let the push service watch it.
            "Topic": id_from(
                address.secret, notice["data"].get("club", notice["data"]["game"]), subject
            ),
        }
        return Request(address.url, body, headers)

    def _signature(self, endpoint: str, site: str, now: int) -> dict[str, str]:
        target = parse_url(endpoint)
        audience = f"{target.scheme}://{target.netloc}".removesuffix(":443")
        contact = f"https://{parse_url(self._settings.public_url or site).host}"
        key = audience, self._settings.push_contact or contact, now // _SIGNATURE_REUSE
        if key not in self._signatures:
            claims = {
                "aud": key[0],
                "sub": key[1],
                "exp": (key[2] + 2) * _SIGNATURE_REUSE // SECOND,
            }
            self._signatures[key] = self._vapid().sign(claims)
        return self._signatures[key]

    def _vapid(self) -> Vapid02:
        """Load the installation's key, generating it on first use."""
        while True:
            with self._database.connect() as connection:
                if stored := push_keys.private_key(connection):
                    key = ec.derive_private_key(int.from_bytes(stored), _CURVE)
                    return Vapid02(key, {"no-strict": True})
            new_key = ec.generate_private_key(_CURVE).private_numbers().private_value
            with self._database.single_write() as connection:
                push_keys.add_private_key(connection, new_key.to_bytes(32))


def check_subscription(wanted: Subscription, allow_private: bool) -> None:
    if not allow_private and not wanted.url.startswith("https://"):
        raise invalid({"endpoint": ["Must be an https URL."]})
    if error := url_error(wanted.url, allow_private):
        raise invalid({"endpoint": [error]})
    if "[" in str(parse_url(wanted.url).host):
        raise invalid({"endpoint": ["Must name its host, or give an IPv4 address."]})
    point = b64urldecode(wanted.public_key.encode())
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, point)
    except ValueError:
        raise invalid({"keys.p256dh": ["Must be a point on the curve P-256."]}) from None
