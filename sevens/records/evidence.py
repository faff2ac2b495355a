"""Evidence: a record with the receipts and the key that a player kept, as one document."""

from collections.abc import Sequence
from typing import NamedTuple

from sevens.records.records import NotARecord

FORMAT = "sevens-evidence/1"
# Checking a signature takes about as long as replaying five events.
MOST_RECEIPTS = 5000


class Evidence(NamedTuple):
    game: str
    key: str
    receipts: Sequence[object]
    record: object
    """The record, or None if the player has none."""
    earlier_record: object
    """The history that the player saw, if the server has since served a different one."""


def read_evidence(raw: object) -> Evidence | None:
    """Return None if the document does not claim to be evidence."""
    if not isinstance(raw, dict) or raw.get("format") != FORMAT:
        return None
    match raw:
        case {"game": str(game), "key": str(key), "receipts": list(receipts)}:
            if len(receipts) > MOST_RECEIPTS:
                raise NotARecord(f"evidence has at most {MOST_RECEIPTS:,} receipts")
            return Evidence(game, key, receipts, raw.get("record"), raw.get("earlier_record"))
    raise NotARecord("evidence is an object with a format, a game, a key and a list of receipts")
