"""Passkeys, and the challenges that they sign."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from app.db.queries import insert_if_new
from app.db.tables import challenges, passkeys
from sevens.engine.times import Millis


class Passkey(NamedTuple):
    id: str
    player_id: str
    label: str
    created_at: Millis
    last_used_at: Millis | None
    credential_id: bytes
    public_key: bytes
    sign_count: int
    host: str


def add(connection: Connection, passkey: Passkey) -> None:
    """Store a passkey, unless its credential is already stored."""
    connection.execute(insert_if_new(connection, passkeys), passkey._asdict())


def of_player(connection: Connection, player_id: str, host: str | None) -> list[Passkey]:
    """Return a player's passkeys, newest first. With a host, return only those that work there."""
    own = _where(connection, passkeys.c.player_id == player_id)
    return [passkey for passkey in own if host in (None, passkey.host)]


def with_credential(connection: Connection, credential_id: bytes) -> Passkey | None:
    return next(iter(_where(connection, passkeys.c.credential_id == credential_id)), None)


def note_use(connection: Connection, passkey: Passkey, at: Millis) -> bool:
    """Return False if the passkey has been removed."""
    own = update(passkeys).where(
        passkeys.c.credential_id == passkey.credential_id, passkeys.c.id == passkey.id
    )
    used = own.values(sign_count=passkey.sign_count, last_used_at=at)
    return bool(connection.execute(used).rowcount)


def remove(connection: Connection, player_id: str, passkey_id: str) -> None:
    own = delete(passkeys).where(passkeys.c.player_id == player_id)
    connection.execute(own.where(passkeys.c.id == passkey_id))


def remove_all(connection: Connection, player_id: str) -> None:
    connection.execute(delete(passkeys).where(passkeys.c.player_id == player_id))


def add_challenge(connection: Connection, digest: bytes, now: Millis, expires_at: Millis) -> None:
    """Store a challenge, and delete the expired ones."""
    connection.execute(delete(challenges).where(challenges.c.expires_at <= now))
    connection.execute(insert(challenges), {"digest": digest, "expires_at": expires_at})


def spend_challenge(connection: Connection, digest: bytes, now: Millis) -> bool:
    live = delete(challenges).where(challenges.c.digest == digest, challenges.c.expires_at > now)
    return bool(connection.execute(live).rowcount)


def _where(connection: Connection, condition: ColumnElement[bool]) -> list[Passkey]:
    query = select(*passkeys.c[Passkey._fields]).where(condition).order_by(passkeys.c.key.desc())
    return list(map(Passkey._make, connection.execute(query)))
