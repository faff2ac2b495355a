"""Walks through the games, a batch at a time, beside live play."""

from collections.abc import Iterator

from app.admin.store import scanning
from app.admin.store.scanning import GameFilter, Scanned
from app.db.database import Database

_BATCH = 50


def scan(
    database: Database, only: GameFilter, with_snapshots: bool = False
) -> Iterator[list[Scanned]]:
    """Yield batches of games, oldest first. Each batch comes from one consistent read."""
    last_key = 0
    while True:
        with database.consistent_read() as connection:
            batch = scanning.games_after(connection, only, last_key, _BATCH, with_snapshots)
        if not batch:
            return
        yield batch
        last_key = batch[-1].stored.row.key
