"""Receipts: a game's hash at one version, kept by a reader or signed by a server."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from sevens.engine.events import Json
from sevens.engine.hashing import canon, is_digest

_OF_HISTORY = "sevens-receipt/1"
_OF_NAMES = "sevens-names/1"


class BadReceipt(Exception):
    """Its text completes the sentence "The receipt ..."."""


class Receipt(NamedTuple):
    version: int
    hash: str
    game: str | None = None
    key: str | None = None
    """The public key whose signature was checked, if it is signed."""


class Signer:
    def __init__(self, private_key: bytes) -> None:
        self._key = Ed25519PrivateKey.from_private_bytes(private_key)
        self.public_key = self._key.public_key().public_bytes_raw().hex()

    def sign(self, game: str, version: int, digest: str) -> Json:
        facts = {"game": game, "version": version, "hash": digest}
        signature = self.sign_facts(_OF_HISTORY, facts)
        return facts | {"key": self.public_key, "signature": signature}

    def sign_names(self, game: str, version: int, digest: str, names: Mapping[str, str]) -> str:
        facts = {"game": game, "version": version, "hash": digest, "players": names}
        return self.sign_facts(_OF_NAMES, facts)

    def sign_facts(self, context: str, facts: Json) -> str:
        """`context` names the kind of statement, so that one kind cannot pass for another."""
        return self._key.sign(_signed_text(context, facts)).hex()


def read_signed(raw: object) -> Receipt:
    """Parse a signed receipt and check its signature, or raise `BadReceipt`."""
    match raw:
        case {
            "game": str(game),
            "version": int(version),
            "hash": str(digest),
            "key": str(key),
            "signature": str(signature),
        } if (
            version > 0
            and not isinstance(version, bool)
            and is_digest(digest)
            and is_digest(key)
            and re.fullmatch("[0-9a-f]{128}", signature)
        ):
            facts = {"game": game, "version": version, "hash": digest}
            if not signature_holds(key, signature, _OF_HISTORY, facts):
                raise BadReceipt("has a signature that does not hold")
            return Receipt(version, digest, game, key)
    raise BadReceipt("does not have a well-formed game, version, hash, key and signature")


def is_meant_as_receipt(raw: object) -> bool:
    return isinstance(raw, dict) and "signature" in raw and "format" not in raw


def vouches_for_names(receipt: Receipt, names: object, signature: object) -> bool:
    """Whether the receipt's key has signed these names, for the same game and hash."""
    if not (receipt.key and isinstance(signature, str) and isinstance(names, dict)):
        return False
    facts = {"game": receipt.game, "version": receipt.version, "hash": receipt.hash}
    are_texts = all(isinstance(name, str) for name in names.values())
    return are_texts and signature_holds(
        receipt.key, signature, _OF_NAMES, facts | {"players": names}
    )


def signature_holds(key: str, signature: str, context: str, facts: Json) -> bool:
    try:
        public_key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(key))
        public_key.verify(bytes.fromhex(signature), _signed_text(context, facts))
    except (InvalidSignature, ValueError):
        return False
    return True


def _signed_text(context: str, facts: Json) -> bytes:
    return (context + canon(facts)).encode()
