"""OAuth grants: an app's request for a token, from its code until the token is made."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from app.db.tables import grants
from sevens.engine.times import Millis


class Grant(NamedTuple):
    digest: bytes
    """Of the authorisation code, or of the device code."""
    client_id: str
    expires_at: Millis
    redirect_uri: str | None = None
    code_challenge: str | None = None
    user_code_digest: bytes | None = None
    """Only a device's grant has this, and only the others have the two fields above."""
    polled_at: Millis | None = None
    is_denied: bool = False
    player_id: str | None = None
    approving_token_id: str | None = None
    made_token_id: str | None = None


def add(connection: Connection, grant: Grant) -> None:
    connection.execute(insert(grants), grant._asdict())


def prune(connection: Connection, expired_before: Millis) -> None:
    connection.execute(delete(grants).where(grants.c.expires_at < expired_before))


def with_code(connection: Connection, digest: bytes) -> Grant | None:
    return _find(connection, grants.c.digest == digest)


def with_user_code(connection: Connection, digest: bytes) -> Grant | None:
    return _find(connection, grants.c.user_code_digest == digest)


def decide(
    connection: Connection, grant: Grant, player_id: str | None, token_id: str | None
) -> None:
    """Approve a grant for a player, or deny it if that is None. Only the first decision counts."""
    undecided = update(grants).where(
        grants.c.digest == grant.digest, grants.c.player_id.is_(None), ~grants.c.is_denied
    )
    decision = {"player_id": player_id, "approving_token_id": token_id}
    connection.execute(undecided.values(**decision, is_denied=player_id is None))


def note_poll(connection: Connection, grant: Grant, at: Millis) -> None:
    connection.execute(update(grants).where(grants.c.digest == grant.digest).values(polled_at=at))


def spend(connection: Connection, grant: Grant, token_id: str) -> None:
    own = update(grants).where(grants.c.digest == grant.digest)
    connection.execute(own.values(made_token_id=token_id))


def _find(connection: Connection, condition: ColumnElement[bool]) -> Grant | None:
    row = connection.execute(select(*grants.c[Grant._fields]).where(condition)).first()
    return Grant(*row) if row else None
