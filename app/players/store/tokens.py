"""Tokens and one-time codes, of which only digests are kept."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from app.db.queries import is_among, newest_first
from app.db.tables import codes, players, tokens
from sevens.engine.times import Millis

Scope = Literal["all", "play"]
ShutOut = Literal["revoked", "banned"]


class NewToken(NamedTuple):
    id: str
    digest: bytes
    player_id: str
    label: str
    created_at: Millis
    scope: Scope


class TokenRow(NamedTuple):
    key: int
    id: str
    label: str
    created_at: Millis
    scope: Scope
    last_used_at: Millis | None


class Caller(NamedTuple):
    player_id: str
    token_id: str
    token_key: int
    scope: Scope


class Code(NamedTuple):
    digest: bytes
    player_id: str
    token_id: str
    expires_at: Millis
    idempotency_digest: bytes | None = None


class Holder(NamedTuple):
    """What is known of whoever holds a valid token."""

    caller: Caller
    is_banned: bool
    last_used_at: Millis | None


_IS_LIVE = tokens.c.digest.is_not(None)
_CALLERS = (
    select(tokens.c.digest, players.c.is_banned, tokens.c.last_used_at)
    .add_columns(*tokens.c["player_id", "id", "key", "scope"])
    .join_from(tokens, players)
)
_CALLERS_ON = {
    "postgresql": _CALLERS.where(is_among(tokens.c.digest, "digests")),
    # On SQLite, `is_among` passes its values as JSON, which cannot hold bytes.
    "sqlite": _CALLERS.where(tokens.c.digest.in_(bindparam("digests", expanding=True))),
}
_STILL_LIVE = (
    select(tokens.c.id, players.c.is_banned)
    .join_from(tokens, players)
    .where(is_among(tokens.c.key, "keys"), _IS_LIVE)
)


def add_token(connection: Connection, token: NewToken) -> None:
    connection.execute(insert(tokens), token._asdict())


def holders_of(connection: Connection, digests: Collection[bytes]) -> dict[bytes, Holder]:
    rows = connection.execute(_CALLERS_ON[connection.dialect.name], {"digests": list(digests)})
    return {
        digest: Holder(Caller(*caller), is_banned, last_used_at)
        for digest, is_banned, last_used_at, *caller in rows
    }


def note_use(connection: Connection, keys: Collection[int], at: Millis) -> None:
    """A locked token is skipped, since waiting for several could deadlock."""
    used = select(tokens.c.key).where(is_among(tokens.c.key, "keys")).correlate(None)
    unlocked = used.with_for_update(key_share=True, skip_locked=True)
    noting = update(tokens).where(tokens.c.key.in_(unlocked)).values(last_used_at=at)
    connection.execute(noting, {"keys": keys})


def token_with_id(connection: Connection, player_id: str, token_id: str) -> TokenRow | None:
    """Find a token, even a revoked one."""
    own = select(*tokens.c[TokenRow._fields]).where(tokens.c.player_id == player_id)
    row = connection.execute(own.where(tokens.c.id == token_id)).first()
    return TokenRow(*row) if row else None


def replace_digest(connection: Connection, player_id: str, token_id: str, digest: bytes) -> bool:
    """Return False if the token has been revoked."""
    own = update(tokens).where(tokens.c.player_id == player_id, tokens.c.id == token_id, _IS_LIVE)
    return bool(connection.execute(own.values(digest=digest)).rowcount)


def shut_out_among(connection: Connection, callers: Collection[Caller]) -> dict[Caller, ShutOut]:
    keys = [caller.token_key for caller in callers]
    is_banned = {row.id: row.is_banned for row in connection.execute(_STILL_LIVE, {"keys": keys})}
    return {
        caller: "banned" if caller.token_id in is_banned else "revoked"
        for caller in callers
        if is_banned.get(caller.token_id, True)
    }


def live_tokens(connection: Connection, player_id: str) -> dict[str, Scope]:
    """Return the scope of each of a player's unrevoked tokens, by the token's id."""
    query = select(tokens.c.id, tokens.c.scope).where(tokens.c.player_id == player_id, _IS_LIVE)
    return {row.id: row.scope for row in connection.execute(query)}


def token_page(
    connection: Connection, player_id: str, before: int | None, limit: int
) -> list[TokenRow]:
    query = select(*tokens.c[TokenRow._fields]).where(tokens.c.player_id == player_id, _IS_LIVE)
    return [TokenRow(*row) for row in newest_first(connection, query, tokens.c.key, before, limit)]


def revoke_token(connection: Connection, player_id: str, token_id: str) -> bool:
    """Return False if the player has no such token, live or revoked."""
    own = update(tokens).where(tokens.c.player_id == player_id, tokens.c.id == token_id)
    return bool(connection.execute(own.values(digest=None)).rowcount)


def prune_revoked_tokens(connection: Connection, player_id: str, keep: int) -> None:
    # The filter is in Python because, given `digest IS NULL`, SQLite scans every player's tokens.
    own = select(tokens.c.key, tokens.c.digest).where(tokens.c.player_id == player_id)
    revoked = sorted((key for key, digest in connection.execute(own) if not digest), reverse=True)
    connection.execute(
        delete(tokens).where(is_among(tokens.c.key, "keys")), {"keys": revoked[keep:]}
    )


def relabel(connection: Connection, player_id: str, token_id: str, label: str) -> TokenRow | None:
    own = update(tokens).where(tokens.c.player_id == player_id, tokens.c.id == token_id, _IS_LIVE)
    row = connection.execute(own.values(label=label).returning(*tokens.c[TokenRow._fields])).first()
    return TokenRow(*row) if row else None


def add_code(connection: Connection, code: Code, now: Millis) -> None:
    """Store a code, and delete the player's expired ones."""
    own = delete(codes).where(codes.c.player_id == code.player_id)
    connection.execute(own.where(codes.c.expires_at <= now))
    connection.execute(insert(codes), code._asdict())


def code_with(connection: Connection, digest: bytes) -> Code | None:
    row = connection.execute(select(codes).where(codes.c.digest == digest)).first()
    return Code(*row) if row else None


def remove_code(connection: Connection, code: Code) -> None:
    connection.execute(delete(codes).where(codes.c.digest == code.digest))


def update_code(connection: Connection, code: Code) -> None:
    connection.execute(update(codes).where(codes.c.digest == code.digest), code._asdict())
