"""A club's ledger, as the server hands it out."""

from typing import NamedTuple

from app.admin.signing import Signing
from app.clubs.membership import require_club
from app.clubs.store import ledger
from app.common import clock
from app.db.database import Database
from sevens.engine.events import Json
from sevens.engine.times import format_time
from sevens.seasons.ledger import signed_head

PAGE_SIZE = 10_000


class LedgerPage(NamedTuple):
    head: Json
    entries: list[str]
    """Each is JSON."""
    next: int | None


class Ledgers:
    def __init__(self, database: Database, signing: Signing) -> None:
        self._database = database
        self._signing = signing

    def page(self, club_id: str, after: int) -> LedgerPage:
        """Only the true head is ever signed, or part of a ledger could pass for all of it."""
        signer, now = self._signing.signer(), format_time(clock.now())
        with self._database.consistent_read() as connection:
            club = require_club(connection, club_id)
            head = ledger.head(connection, club.key)
            rows = ledger.after(connection, club.key, after, PAGE_SIZE)
        signed = signed_head(
            signer, club=club.id, club_format=club.format, at=now, **head._asdict()
        )
        following = after + PAGE_SIZE if after + PAGE_SIZE < head.length else None
        return LedgerPage(signed, [row.entry for row in rows], following)
