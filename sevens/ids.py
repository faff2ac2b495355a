"""Ids: 120 random bits, in letters and digits only, so that they are safe anywhere."""

import base64
import hashlib
import re
import secrets

ID_PATTERN = "[a-z2-7]{24}"
_ID = re.compile(ID_PATTERN)


def new_id() -> str:
    return _base32(secrets.token_bytes(15))


def id_from(*facts: object) -> str:
    """Derive an id from the facts, so that every server arrives at the same one."""
    return _base32(hashlib.sha256(repr(facts).encode()).digest()[:15])


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def _base32(bits: bytes) -> str:
    return base64.b32encode(bits).decode().lower()
