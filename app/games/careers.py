"""The projection that keeps careers' totals, and their audit."""

from collections.abc import Iterator, Sequence

from app.db.database import Connection, Database
from app.games.changes import Change
from app.games.loaded import LoadedGame
from app.games.store import careers

_PLAYERS_A_BATCH = 100


def changes_careers(change: Change) -> bool:
    """Whether the game starts or stops counting: it finishes, or is voided or unvoided after."""
    return _counts(change.before) != _counts(change.after)


def write_careers(connection: Connection, changes: Sequence[Change]) -> None:
    """Update the players' totals from `members` and `voids`, which must be written first."""
    careers.add_or_subtract(connection, [change.after.key for change in changes])


def audit_careers(database: Database, repair: bool) -> Iterator[str]:
    """Yield each player whose totals differ from their games' listings. Repair listings first."""
    last_id = ""
    while True:
        with database.consistent_read() as connection:
            player_ids = careers.player_ids_after(connection, last_id, _PLAYERS_A_BATCH)
            if not player_ids:
                return
            wrong = careers.wrong_among(connection, player_ids)
        for player_id in sorted(wrong):
            if repair:
                with database.transaction() as connection:
                    careers.rebuild(connection, player_id)
            yield player_id
        last_id = player_ids[-1]


def _counts(loaded: LoadedGame | None) -> bool:
    return loaded is not None and loaded.game.status == "finished" and not loaded.metadata.void
