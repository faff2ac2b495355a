"""A passkey in software, which answers WebAuthn's options as a browser would."""

import json
import os
from hashlib import sha256
from typing import Any

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from webauthn.helpers import bytes_to_base64url, encode_cbor

_PRESENT_AND_VERIFIED, _HAS_KEY = 0x05, 0x40


class Authenticator:
    def __init__(self, origin: str = "http://localhost") -> None:
        self.origin = origin
        self._id, self._key = os.urandom(16), Ed25519PrivateKey.generate()

    def create(self, options: dict[str, Any]) -> dict[str, Any]:
        cose_key = encode_cbor({1: 1, 3: -8, -1: 6, -2: self._key.public_key().public_bytes_raw()})
        data = _head(options["rp"]["id"], _PRESENT_AND_VERIFIED | _HAS_KEY)
        data += bytes(16) + len(self._id).to_bytes(2) + self._id + cose_key
        attestation = encode_cbor({"fmt": "none", "attStmt": {}, "authData": data})
        client_data = self._client_data("create", options)
        return self._credential(clientDataJSON=client_data, attestationObject=attestation)

    def get(self, options: dict[str, Any]) -> dict[str, Any]:
        data = _head(options["rpId"], _PRESENT_AND_VERIFIED)
        client_data = self._client_data("get", options)
        signature = self._key.sign(data + sha256(client_data).digest())
        return self._credential(
            clientDataJSON=client_data, authenticatorData=data, signature=signature
        )

    def _client_data(self, ceremony: str, options: dict[str, Any]) -> bytes:
        data = {"type": f"webauthn.{ceremony}", "challenge": options["challenge"]}
        return json.dumps(data | {"origin": self.origin}).encode()

    def _credential(self, **response: bytes) -> dict[str, Any]:
        id = bytes_to_base64url(self._id)
        encoded = {name: bytes_to_base64url(value) for name, value in response.items()}
        return {"id": id, "rawId": id, "type": "public-key", "response": encoded}


def _head(host: str, flags: int) -> bytes:
    return sha256(host.encode()).digest() + bytes([flags]) + bytes(4)
