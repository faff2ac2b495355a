"""The check behind `/readyz`."""

from app.common.batching import Batcher
from app.db.database import Database
from app.db.probes import require_writable


class Readiness:
    def __init__(self, database: Database) -> None:
        # Anyone can ask without a token, so those who ask together share one write.
        self._probe: Batcher[None, None] = Batcher(lambda _: require_writable(database))

    def require(self) -> None:
        """Raise `Unavailable` unless the database can commit a write."""
        self._probe.submit([])
