"""Keeps the grants by which apps get `play` tokens. `app.api.oauth` speaks the protocol."""

import hashlib

from app.common import clock
from app.common.errors import ApiError, invalid
from app.db.database import Connection, Database
from app.db.errors import PlayerErased
from app.players.codes import digest_of_code
from app.players.store import grants as store
from app.players.store.grants import Grant
from app.players.store.players import is_banned, lock_player
from app.players.store.tokens import Caller, live_tokens
from app.players.tokens import Tokens, require_live
from sevens.engine.times import HOUR, MINUTE

DEVICE_CODE_LASTS = 10 * MINUTE
_AUTHORIZATION_CODE_LASTS = 2 * MINUTE
# An expired grant is kept a while, to tell a late poll why it fails, and to notice a reused code.
_KEPT_AFTER_EXPIRY = HOUR


class Grants:
    def __init__(self, database: Database, tokens: Tokens) -> None:
        self._database = database
        self._tokens = tokens

    def add_approved(
        self, caller: Caller, code: str, client_id: str, redirect_uri: str, challenge: str
    ) -> None:
        expires_at = clock.now() + _AUTHORIZATION_CODE_LASTS
        grant = Grant(_digest(code), client_id, expires_at, redirect_uri, challenge)
        self._prune()
        with self._database.transaction() as connection:
            self._require_approver(connection, caller)
            store.add(connection, grant)
            store.decide(connection, grant, caller.player_id, caller.token_id)

    def add_pending(self, device_code: str, user_code: str, client_id: str) -> None:
        grant = Grant(_digest(device_code), client_id, clock.now() + DEVICE_CODE_LASTS)
        self._prune()
        with self._database.single_write() as connection:
            store.add(connection, grant._replace(user_code_digest=digest_of_code(user_code)))

    def with_code(self, code: str) -> Grant | None:
        with self._database.connect() as connection:
            return store.with_code(connection, _digest(code))

    def pending(self, user_code: str) -> Grant:
        grant = self._with_user_code(user_code)
        if grant.player_id or grant.is_denied:
            raise _bad_user_code()
        return grant

    def approve(self, caller: Caller, user_code: str) -> None:
        grant = self._with_user_code(user_code)
        with self._database.transaction() as connection:
            self._require_approver(connection, caller)
            store.decide(connection, grant, caller.player_id, caller.token_id)
            decided = store.with_code(connection, grant.digest)
        if decided is None or decided.player_id != caller.player_id:
            raise _bad_user_code()

    def deny(self, user_code: str) -> None:
        grant = self._with_user_code(user_code)
        with self._database.single_write() as connection:
            store.decide(connection, grant, None, None)
        if not self._with_user_code(user_code).is_denied:
            raise _bad_user_code()

    def note_poll(self, grant: Grant) -> None:
        now = clock.now()
        with self._database.single_write() as connection:
            store.note_poll(connection, grant, now)

    def redeem(self, grant: Grant) -> str | None:
        """Make the grant's one token. Return None if it has, or if its approval no longer holds."""
        assert grant.player_id, "the grant must be approved"
        now = clock.now()
        try:
            with self._database.transaction() as connection:
                player = lock_player(connection, grant.player_id).id
                latest = store.with_code(connection, grant.digest)
                is_approved = grant.approving_token_id in live_tokens(connection, player)
                if (
                    not latest
                    or latest.made_token_id
                    or not is_approved
                    or is_banned(connection, player)
                ):
                    return None
                row, token = self._tokens.create(connection, player, grant.client_id, "play", now)
                store.spend(connection, grant, row.id)
                return token
        except PlayerErased:
            return None

    def revoke_token_of(self, grant: Grant) -> None:
        if grant.player_id and grant.made_token_id:
            self._tokens.revoke_app(grant.player_id, grant.made_token_id)

    def _require_approver(self, connection: Connection, caller: Caller) -> None:
        # The limit on tokens is checked now, while the player is there to be told.
        lock_player(connection, caller.player_id)
        require_live(connection, caller)
        self._tokens.require_room(connection, caller.player_id, "play")

    def _with_user_code(self, user_code: str) -> Grant:
        now = clock.now()
        with self._database.connect() as connection:
            grant = store.with_user_code(connection, digest_of_code(user_code))
        if grant is None or grant.expires_at <= now:
            raise _bad_user_code()
        return grant

    def _prune(self) -> None:
        now = clock.now()
        with self._database.single_write() as connection:
            store.prune(connection, now - _KEPT_AFTER_EXPIRY)


def _digest(code: str) -> bytes:
    return hashlib.sha256(code.encode()).digest()


def _bad_user_code() -> ApiError:
    return invalid({"user_code": ["This code is wrong, used or expired. Ask the app for another."]})
