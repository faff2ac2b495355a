"""The key that signs receipts."""

import secrets
from collections.abc import Sequence
from functools import partial

from app.admin.store import keys
from app.admin.store.keys import KeyRow
from app.common import clock
from app.common.paging import PageRequest, fetch_page
from app.db.database import Database
from sevens.records.receipts import Signer


class Signing:
    def __init__(self, database: Database, operators_key: bytes | None) -> None:
        self._database = database
        self._operators_key = operators_key
        self._signer: Signer | None = None

    def signer(self) -> Signer:
        """Sign with the operator's key, or else with one that is generated once and stored."""
        while self._signer is None:
            self._signer = self.existing_signer()
            if self._signer is None:
                drawn = secrets.token_bytes(32)
                self._add(Signer(drawn).public_key, drawn)
        return self._signer

    def existing_signer(self) -> Signer | None:
        if self._operators_key is None:
            with self._database.connect() as connection:
                stored = keys.generated(connection)
            return Signer(stored) if stored else None
        signer = Signer(self._operators_key)
        self._add(signer.public_key, None)
        return signer

    def public_keys(self, page: PageRequest) -> tuple[Sequence[KeyRow], str | None]:
        with self._database.connect() as connection:
            return fetch_page("keys", page, partial(keys.page, connection))

    def _add(self, public_key: str, private_key: bytes | None) -> None:
        now = clock.now()
        with self._database.single_write() as connection:
            keys.add(connection, public_key, private_key, now)
