"""Idempotency keys, which let a client repeat a request that creates something.

The created row stores a digest of the key, under a unique index, and a digest of the request. A
command looks for that row first, and looks again if a concurrent request inserts it before its own.
"""

import hashlib
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from app.common.errors import invalid
from app.db.database import Connection, Database
from app.db.probes import confirm_earlier_commits
from sevens.engine.hashing import canon

Created = TypeVar("Created")


class Idempotency(NamedTuple):
    key_digest: bytes
    request_digest: bytes


def idempotency_of(key: str | None, scope: Sequence[str], request: object) -> Idempotency | None:
    """Digest a key and its request. `scope` holds the ids within which the key is unique.

    The digests are stored, so the same request must give the same arguments in every release.
    """
    if key is None:
        return None
    return Idempotency(_digest([*scope, key]), _digest(request))


def created_earlier(
    database: Database,
    idempotency: Idempotency | None,
    find: Callable[[Connection, bytes], tuple[Created, bytes | None] | None],
) -> Created | None:
    """Return what an earlier request with this key created, or raise if that request differed.

    `find` looks up a key's digest. It returns the thing and the digest of its request, which is
    None for a kind of request that has no body.
    """
    if idempotency is None:
        return None
    with database.connect() as connection:
        found = find(connection, idempotency.key_digest)
    if found is None:
        return None
    created, request_digest = found
    if request_digest not in (None, idempotency.request_digest):
        raise invalid({"Idempotency-Key": ["You used this key with another body."]})
    confirm_earlier_commits(database)
    return created


def _digest(value: object) -> bytes:
    return hashlib.sha256(canon(value).encode()).digest()
