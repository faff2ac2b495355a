"""One-time codes, by which a device that is signed in lets another sign in."""

import hashlib
import re
import secrets
import unicodedata

from app.common import clock
from app.common.errors import ApiError
from app.db.database import Connection, Database
from app.db.errors import PlayerErased
from app.players.accounts import SignedIn, account_of
from app.players.store import tokens as store
from app.players.store.players import Player, is_banned, lock_player, player
from app.players.store.tokens import Caller, Code
from app.players.tokens import Tokens
from sevens.engine.times import MINUTE, Millis
from sevens.ids import id_from

_LIFETIME = 10 * MINUTE
# Crockford's base 32, which leaves out the letters that look like digits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")


class Codes:
    def __init__(self, database: Database, tokens: Tokens) -> None:
        self._database = database
        self._tokens = tokens

    def draw(self, caller: Caller) -> tuple[str, Millis]:
        """Return a new code, and the time at which it expires."""
        code, now = new_code(), clock.now()
        row = Code(digest_of_code(code), caller.player_id, caller.token_id, now + _LIFETIME)
        with self._database.transaction() as connection:
            lock_player(connection, caller.player_id)
            store.add_code(connection, row, now)
        return code, row.expires_at

    def owner(self, typed: str, idempotency_key: str | None) -> Player:
        """Return the player whom `redeem` would sign in, without spending the code."""
        with self._database.connect() as connection:
            code = _usable(connection, typed, idempotency_key)
            owner = player(connection, code.player_id)
        if owner is None:
            raise _bad_code()
        return owner

    def redeem(self, typed: str, label: str, idempotency_key: str | None) -> SignedIn:
        """Spend a code. A token is shown only once, so a repeat replaces the first one."""
        player_id, now = self.owner(typed, idempotency_key).id, clock.now()
        try:
            with self._database.transaction() as connection:
                owner = lock_player(connection, player_id)
                code = _usable(connection, typed, idempotency_key)
                # A code that is still usable after it was spent has this same key.
                token_id = id_from(code.digest, idempotency_key)
                made = self._tokens.replace(connection, player_id, token_id)
                if not made:
                    self._tokens.require_room(connection, player_id, "all")
                    made = self._tokens.create(connection, player_id, label, "all", now, token_id)
                    _spend(connection, code, idempotency_key)
                return SignedIn(account_of(connection, owner, now), made[1])
        except PlayerErased:
            raise _bad_code() from None


def new_code() -> str:
    """Return 60 random bits, which are far too many to guess before a code expires."""
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(3))


def digest_of_code(typed: str) -> bytes:
    plain = re.sub("[^0-9A-Z]", "", unicodedata.normalize("NFKC", typed).upper())
    return hashlib.sha256(plain.translate(_MISREAD).encode()).digest()


def _usable(connection: Connection, typed: str, idempotency_key: str | None) -> Code:
    code = store.code_with(connection, digest_of_code(typed))
    if (
        code is None
        or code.expires_at <= clock.now()
        or code.idempotency_digest not in (None, _digest_of_key(idempotency_key))
        or code.token_id not in store.live_tokens(connection, code.player_id)
        or is_banned(connection, code.player_id)
    ):
        raise _bad_code()
    return code


def _spend(connection: Connection, code: Code, idempotency_key: str | None) -> None:
    if digest := _digest_of_key(idempotency_key):
        store.update_code(connection, code._replace(idempotency_digest=digest))
    else:
        store.remove_code(connection, code)


def _digest_of_key(key: str | None) -> bytes | None:
    return hashlib.sha256(key.encode()).digest() if key else None


def _bad_code() -> ApiError:
    advice = "This code is wrong, used or expired. POST /v1/me/codes gives a new one."
    return ApiError("invalid_request", advice, errors={"code": [advice]})
