"""Keeps passkeys, and signs in with them. `app.api.webauthn` checks their signatures."""

import hashlib
import secrets

from app.common import clock
from app.common.errors import ApiError, banned, invalid, over_limit
from app.db.database import Database
from app.db.errors import PlayerErased
from app.players.accounts import SignedIn, account_of
from app.players.store import passkeys as store
from app.players.store.passkeys import Passkey
from app.players.store.players import is_banned, lock_player
from app.players.store.tokens import Caller
from app.players.tokens import Tokens, require_live
from sevens.engine.times import MINUTE
from sevens.ids import id_from, new_id

CHALLENGE_LASTS = 10 * MINUTE
MOST_PASSKEYS = 20


class Passkeys:
    def __init__(self, database: Database, tokens: Tokens) -> None:
        self._database = database
        self._tokens = tokens

    def new_challenge(self, player_id: str | None) -> bytes:
        """Return a challenge for this player's new passkey, or for anyone's sign-in if None."""
        challenge, now = secrets.token_bytes(32), clock.now()
        with self._database.transaction() as connection:
            store.add_challenge(
                connection, _digest(challenge, player_id), now, now + CHALLENGE_LASTS
            )
        return challenge

    def of(self, player_id: str, host: str | None = None) -> list[Passkey]:
        with self._database.connect() as connection:
            return store.of_player(connection, player_id, host)

    def with_credential(self, credential_id: bytes) -> Passkey:
        with self._database.connect() as connection:
            found = store.with_credential(connection, credential_id)
        if found is None:
            raise _unknown()
        return found

    def add(self, caller: Caller, new: Passkey, challenge: bytes) -> Passkey:
        """Store a passkey that has signed the challenge. A repeat returns the stored one."""
        with self._database.transaction() as connection:
            lock_player(connection, caller.player_id)
            require_live(connection, caller)
            digest = _digest(challenge, caller.player_id)
            if store.spend_challenge(connection, digest, new.created_at):
                if len(store.of_player(connection, caller.player_id, new.host)) >= MOST_PASSKEYS:
                    raise over_limit(f"A player may have {MOST_PASSKEYS} passkeys. Remove one.")
                store.add(connection, new)
            stored = store.with_credential(connection, new.credential_id)
            if stored is None or stored.player_id != caller.player_id:
                raise _stale()
            return stored

    def remove(self, caller: Caller, passkey_id: str) -> None:
        with self._database.transaction() as connection:
            lock_player(connection, caller.player_id)
            require_live(connection, caller)
            store.remove(connection, caller.player_id, passkey_id)

    def sign_in(
        self, passkey: Passkey, challenge: bytes, label: str, idempotency_key: str | None
    ) -> SignedIn:
        """Give a token for a passkey that has signed the challenge, and store its new count."""
        now, token_id = clock.now(), id_from(challenge, idempotency_key or new_id())
        try:
            with self._database.transaction() as connection:
                player = lock_player(connection, passkey.player_id)
                if not store.note_use(connection, passkey, now):
                    raise _unknown()
                if is_banned(connection, player.id):
                    raise banned()
                # There is no limit here, since a player who has lost every token cannot revoke any.
                if store.spend_challenge(connection, _digest(challenge, None), now):
                    made = self._tokens.create(connection, player.id, label, "all", now, token_id)
                elif again := self._tokens.replace(connection, player.id, token_id):
                    made = again
                else:
                    raise _stale()
                return SignedIn(account_of(connection, player, now), made[1])
        except PlayerErased:
            raise _unknown() from None


def _digest(challenge: bytes, player_id: str | None) -> bytes:
    return hashlib.sha256(f"{player_id} {challenge.hex()}".encode()).digest()


def _stale() -> ApiError:
    return invalid({"credential": ["Its challenge is used or expired. Ask for new options."]})


def _unknown() -> ApiError:
    error = invalid({"credential": ["This passkey has been removed, or is another server's."]})
    error.extra["reason"] = "unknown_passkey"
    return error
