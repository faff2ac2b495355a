"""Ids: 120 random bits, in letters and digits only, so that they are safe anywhere."""

import base64
import hashlib
import re
import secrets

from sevens.engine.hashing import canon

ID_PATTERN = "[a-z2-7]{24}"
_ID = re.compile(ID_PATTERN)


def new_id() -> str:
    return _written(secrets.token_bytes(15))


def id_from(*facts: object) -> str:
    """The same id on every server, for the same facts."""
    return _written(hashlib.sha256(repr(facts).encode()).digest()[:15])


def digest_of(value: object) -> bytes:
    """Of JSON. Digests of idempotency keys and their requests are stored, so it never changes."""
    return hashlib.sha256(canon(value).encode()).digest()


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def _written(bits: bytes) -> str:
    return base64.b32encode(bits).decode().lower()
