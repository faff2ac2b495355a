"""One-time codes, by which a device that is signed in lets another sign in."""

import hashlib
import re
import secrets
import unicodedata

from app.common import clock
from app.common.errors import ApiError
from app.db.database import Database
from app.db.errors import PlayerErased
from app.players.absences import Allowance, allowance_of
from app.players.store import tokens as store
from app.players.store.players import Player, is_banned, lock_player
from app.players.store.tokens import Caller, Code
from app.players.tokens import Tokens
from sevens.engine.times import MINUTE, Millis

_LIFETIME = 10 * MINUTE
# Crockford's base 32, which leaves out the letters that look like digits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")


class BadCode(ApiError):
    def __init__(self) -> None:
        advice = "This code is wrong, used or expired. POST /v1/me/codes gives a new one."
        super().__init__("invalid_request", advice, errors={"code": [advice]})


class Codes:
    def __init__(self, database: Database, tokens: Tokens) -> None:
        self._database = database
        self._tokens = tokens

    def draw(self, caller: Caller) -> tuple[str, Millis]:
        """Return a new code of 60 random bits, and the time at which it expires."""
        groups = ("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(3))
        code, now = "-".join(groups), clock.now()
        row = Code(_digest(code), caller.player_id, caller.token_id, now + _LIFETIME)
        with self._database.transaction() as connection:
            lock_player(connection, caller.player_id)
            store.add_code(connection, row, now)
        return code, row.expires_at

    def redeem(self, typed: str, label: str) -> tuple[Player, Allowance, str]:
        """Spend a code. Return its player, their allowance of days away, and a new token."""
        now = clock.now()
        with self._database.connect() as connection:
            code = store.code_with(connection, _digest(typed))
        if code is None or code.expires_at <= now:
            raise BadCode
        try:
            with self._database.transaction() as connection:
                player = lock_player(connection, code.player_id)
                if is_banned(connection, player.id):
                    raise BadCode
                has_live_issuer = code.token_id in store.live_tokens(connection, player.id)
                if not (has_live_issuer and store.spend_code(connection, code)):
                    raise BadCode
                _, token = self._tokens.issue(connection, player.id, label, "all", now)
                return player, allowance_of(connection, player.id, now), token
        except PlayerErased:
            raise BadCode from None


def _digest(typed: str) -> bytes:
    plain = re.sub("[^0-9A-Z]", "", unicodedata.normalize("NFKC", typed).upper())
    return hashlib.sha256(plain.translate(_MISREAD).encode()).digest()
