"""The result of verifying one document."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sevens.records.quoting import LONGEST_REASON, shortened


@dataclass(frozen=True)
class Verdict:
    result: Literal["verified", "failed", "unsupported", "unreadable"]
    game: str | None = None
    version: int | None = None
    """The last version if it verified, and the first bad one if it failed."""
    reason: str | None = None
    proved: Sequence[str] = ()
    not_proved: Sequence[str] = ()
    kind: Literal["record", "receipt"] = "record"


def failure(game: str, version: int, reason: str) -> Verdict:
    return Verdict("failed", shortened(game), version, shortened(reason, LONGEST_REASON))
