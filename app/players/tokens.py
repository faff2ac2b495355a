"""Bearer tokens: one for each of a player's devices or clients."""

import hashlib
import secrets
import time
from collections.abc import Callable, Sequence, Set
from contextlib import suppress
from functools import partial

from cachetools import LRUCache

from app.common import clock
from app.common.batching import Batcher
from app.common.errors import ApiError, bad_token, banned, invalid, not_found, over_limit
from app.common.paging import PageRequest, fetch_page
from app.common.settings import Limits
from app.db.database import Connection, Database
from app.db.errors import PlayerErased
from app.players.store import open_players, passkeys
from app.players.store import tokens as store
from app.players.store.players import lock_player
from app.players.store.tokens import Caller, Holder, NewToken, Scope, ShutOut, TokenRow
from sevens.engine.times import HOUR, Millis
from sevens.ids import id_from, is_id, new_id

# A valid token is cached this long. A revoked one must stop working everywhere within 5 seconds.
_TRUSTED_FOR_SECONDS = 3
_REMEMBERED = 20_000
# A revoked token's row is kept so that a repeated request to revoke it succeeds.
REVOKED_KEPT = 1000
_PREFIXES: dict[Scope, str] = {"all": "sevens_", "play": "sevens_play_"}


class Tokens:
    def __init__(
        self,
        database: Database,
        limits: Limits | None,
        on_revoke: Callable[[Connection, str, str | None], None],
    ) -> None:
        """`on_revoke` runs in the transaction, with the player and the token (None for all)."""
        self._on_revoke = on_revoke
        self._most = limits.tokens if limits else None
        self._database = database
        self._checked: LRUCache[bytes, tuple[Caller, float]] = LRUCache(_REMEMBERED)
        self._distrusted_at: LRUCache[str, float] = LRUCache(_REMEMBERED)
        self._confirmed: tuple[Set[Caller], float] = frozenset(), 0
        self._holders = Batcher(self._read_holders)
        self._newly_used: set[int] = set()
        self._newly_active: set[str] = set()

    def authenticate(self, token: str) -> Caller:
        digest, now = _digest(token), time.monotonic()
        known = self._checked.get(digest)
        if known and self._is_trusted(*known, now):
            self._newly_active.add(known[0].player_id)
            return known[0]
        found = self._holders.submit([digest]).get(digest)
        if found is None:
            raise bad_token()
        if found.is_banned:
            raise banned()
        if (found.last_used_at or 0) < clock.estimate() - HOUR:
            self._newly_used.add(found.caller.token_key)
        self._newly_active.add(found.caller.player_id)
        self._checked[digest] = found.caller, now
        return found.caller

    def record_uses(self) -> None:
        """Store which tokens and open players were active, so that no request has to write it."""
        keys, self._newly_used = self._newly_used, set()
        active, self._newly_active = self._newly_active, set()
        if active:
            now = clock.now()
            with self._database.single_write() as connection:
                open_players.note_activity(connection, active, now)
                if keys:
                    store.note_use(connection, keys, now)

    def recheck(self, callers: Set[Caller]) -> dict[Caller, ShutOut]:
        """Return the callers who are revoked or banned, and trust the others for a while longer."""
        now = time.monotonic()
        with self._database.connect() as connection:
            shut_out = store.shut_out_among(connection, callers)
        self._confirmed = callers - shut_out.keys(), now
        return shut_out

    def add(
        self, caller: Caller, label: str, scope: Scope, idempotency_key: str | None
    ) -> tuple[NewToken, str]:
        player_id, now = caller.player_id, clock.now()
        token_id = id_from(player_id, idempotency_key, label, scope) if idempotency_key else None
        with self._database.transaction() as connection:
            lock_player(connection, player_id)
            require_live(connection, caller)
            if token_id and (again := self.replace(connection, player_id, token_id)):
                return again
            self.require_room(connection, player_id, scope)
            return self.create(connection, player_id, label, scope, now, token_id)

    def require_room(self, connection: Connection, player_id: str, scope: Scope) -> None:
        """Each scope has its own limit, so that apps cannot keep a player's devices out."""
        held = list(store.live_tokens(connection, player_id).values()).count(scope)
        if self._most is not None and held >= self._most:
            raise over_limit(f"A player may have {self._most} tokens of each scope. Revoke one.")

    def create(
        self,
        connection: Connection,
        player_id: str,
        label: str,
        scope: Scope,
        now: Millis,
        token_id: str | None = None,
    ) -> tuple[NewToken, str]:
        """Store a token, whatever the limit. The transaction must have locked the player."""
        row, token = draw_token(player_id, label, scope, now)
        row = row._replace(id=token_id or row.id)
        store.prune_revoked_tokens(connection, player_id, keep=REVOKED_KEPT)
        store.add_token(connection, row)
        return row, token

    def replace(
        self, connection: Connection, player_id: str, token_id: str
    ) -> tuple[NewToken, str] | None:
        """Draw a token again for a repeated request, since the first response cannot be read back.

        Return None if the first request made no token.
        """
        first = store.token_with_id(connection, player_id, token_id)
        if first is None:
            return None
        row, token = draw_token(player_id, first.label, first.scope, first.created_at)
        if not store.replace_digest(connection, player_id, token_id, row.digest):
            raise invalid({"Idempotency-Key": ["The token that this key made has been revoked."]})
        return row._replace(id=token_id), token

    def relabel(self, player_id: str, token_id: str, label: str) -> TokenRow:
        if is_id(token_id):
            with self._database.single_write() as connection:
                if row := store.relabel(connection, player_id, token_id, label):
                    return row
        raise not_found("token")

    def page(self, player_id: str, page: PageRequest) -> tuple[Sequence[TokenRow], str | None]:
        with self._database.connect() as connection:
            return fetch_page("tokens", page, partial(store.token_page, connection, player_id))

    def revoke(self, caller: Caller, token_id: str, host: str) -> None:
        """`host` is the server's. A passkey for another one is no way back for the player."""
        player_id = caller.player_id
        if not is_id(token_id):
            raise not_found("token")
        with self._database.transaction() as connection:
            lock_player(connection, player_id)
            if token_id != caller.token_id:
                require_live(connection, caller)
            scopes = store.live_tokens(connection, player_id)
            is_last = scopes.pop(token_id, None) == "all" and "all" not in scopes.values()
            if is_last and not passkeys.of_player(connection, player_id, host):
                detail = "This is your only token of scope `all`. Add another, or a passkey."
                raise ApiError("last_token", detail)
            if not store.revoke_token(connection, player_id, token_id):
                raise not_found("token")
            self._on_revoke(connection, player_id, token_id)
        self.distrust(player_id)

    def holder_of(self, token: str) -> Caller | None:
        """Return whom a valid token stands for, even if they are banned."""
        found = self._holders.submit([digest := _digest(token)]).get(digest)
        return found and found.caller

    def revoke_app(self, player_id: str, token_id: str) -> None:
        with suppress(PlayerErased), self._database.transaction() as connection:
            lock_player(connection, player_id)
            store.revoke_token(connection, player_id, token_id)
            self._on_revoke(connection, player_id, token_id)
        self.distrust(player_id)

    def revoke_all(self, connection: Connection, player_id: str) -> None:
        """Revoke every token and passkey. The transaction must lock the player, and add a token."""
        passkeys.remove_all(connection, player_id)
        for token_id in store.live_tokens(connection, player_id):
            store.revoke_token(connection, player_id, token_id)
        self._on_revoke(connection, player_id, None)

    def distrust(self, player_id: str) -> None:
        """Check this player's tokens again at their next use on this process."""
        self._distrusted_at[player_id] = time.monotonic()

    def _read_holders(self, digests: list[bytes]) -> dict[bytes, Holder]:
        with self._database.connect() as connection:
            return store.holders_of(connection, digests)

    def _is_trusted(self, caller: Caller, checked_at: float, now: float) -> bool:
        confirmed, confirmed_at = self._confirmed
        if caller in confirmed:
            checked_at = max(checked_at, confirmed_at)
        distrusted_at = self._distrusted_at.get(caller.player_id, 0)
        return checked_at > max(now - _TRUSTED_FOR_SECONDS, distrusted_at)


def require_live(connection: Connection, caller: Caller) -> None:
    """Check a token in the database, so that a revoked but cached one cannot change access."""
    if caller.token_id not in store.live_tokens(connection, caller.player_id):
        raise bad_token()


def draw_token(player_id: str, label: str, scope: Scope, now: Millis) -> tuple[NewToken, str]:
    """Return a new token's row, and the token itself, which is never stored."""
    token = _PREFIXES[scope] + secrets.token_hex(24)
    return NewToken(new_id(), _digest(token), player_id, label, now, scope), token


def _digest(token: str) -> bytes:
    # A token is 192 random bits, so a slow or salted hash would add nothing.
    digest = hashlib.sha256(token.encode(errors="replace")).digest()
    # The stored digests of `play` tokens are hashed twice, and a digest cannot be migrated.
    return hashlib.sha256(digest).digest() if token.startswith(_PREFIXES["play"]) else digest
