"""Canonical JSON and SHA-256, as the log format defines them."""

import hashlib
import json
import re

import orjson

# For strings, safe integers and ASCII keys, which is all that a log holds, this is RFC 8785.
_CANONICAL = json.JSONEncoder(
    sort_keys=True, separators=(",", ":"), ensure_ascii=False, check_circular=False
)
_DIGEST = re.compile("[0-9a-f]{64}")


def canon(value: object) -> str:
    return _CANONICAL.encode(value)


def sha(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def quick_canon(event: object) -> bytes:
    """The same bytes as `canon` gives, much faster. The event must have passed its codec."""
    return orjson.dumps(event, option=orjson.OPT_SORT_KEYS)


def chain_hash(previous_hash: str, canonical_event: bytes) -> str:
    return hashlib.sha256(previous_hash.encode() + canonical_event).hexdigest()


def is_digest(text: str) -> bool:
    """Whether the text is 32 bytes in lower-case hex, as hashes and secrets are."""
    return _DIGEST.fullmatch(text) is not None
