"""Replays every game from its first event, and checks its listing and its snapshot."""

from collections.abc import Iterator
from typing import NamedTuple

from app.admin.scan import scan
from app.admin.store import scanning
from app.admin.store.scanning import GameFilter, Scanned
from app.common import clock
from app.db.database import Database
from app.games.deadlines import LONGEST_UNWATCHED
from app.games.replaying import replay_snapshot, replay_stored
from app.games.snapshots import BadSnapshot
from app.games.store import summaries
from sevens.engine.errors import UnsupportedRuleset
from sevens.engine.events import Json
from sevens.engine.game import Game
from sevens.engine.replay import BadLog


class Finding(NamedTuple):
    game: str
    fault: str
    repaired: bool = False
    is_unsupported: bool = False
    """It could not be checked, and may well be sound."""


def count_games(database: Database) -> int:
    with database.connect() as connection:
        return scanning.count_games(connection)


def audit_games(database: Database, repair: bool = False) -> Iterator[Finding | None]:
    """Yield, for each game, what is wrong with it or None."""
    for batch in scan(database, GameFilter(), with_snapshots=True):
        for scanned in batch:
            yield _audit(database, scanned, repair)
    with database.connect() as connection:
        orphans = scanning.keys_without_row(connection)
    for key in orphans:
        yield Finding(f"with key {key}", "its row in the games table is missing")


def _audit(database: Database, scanned: Scanned, repair: bool) -> Finding | None:
    stored = scanned.stored
    try:
        game, _ = replay_stored(stored)
    except BadLog as error:
        return Finding(stored.row.id, str(error))
    except UnsupportedRuleset as error:
        return Finding(stored.row.id, str(error), is_unsupported=True)
    if not game.is_over and any(row["place"] for row in scanned.members):
        return Finding(game.id, "the log is cut short: the game has results, but its log no end")
    fault = _fault_in_derived_rows(scanned, game)
    is_repaired = False
    # A missing snapshot is no fault, but a game loads faster with one.
    if repair and (fault or not (scanned.tail and scanned.tail.snapshot)):
        with database.transaction() as connection:
            is_repaired = scanning.rebuild(connection, stored, game)
    return Finding(game.id, f"its log is sound, but {fault}", is_repaired) if fault else None


def _fault_in_derived_rows(scanned: Scanned, game: Game) -> str | None:
    if wrong := _wrong_in_summary(scanned, game):
        return f"its listing has the wrong {wrong}"
    if scanned.tail is None or scanned.tail.snapshot is None:
        return None
    try:
        state, _ = replay_snapshot(scanned.tail)
    except BadSnapshot as error:
        return f"its snapshot is damaged: {error}"
    return None if state == (game, scanned.stored.secrets) else "its snapshot has the wrong state"


def _wrong_in_summary(scanned: Scanned, game: Game) -> str:
    expected = summaries.game_columns(game) | {"ruleset": game.rules.ruleset}
    wrong = [name for name, value in expected.items() if scanned.row[name] != value]
    if not _is_due_in_time(scanned.row["due_at"], game):
        wrong.append("due time")
    members = summaries.member_rows(scanned.stored.row.key, game)
    if _by_player(members) != _by_player(scanned.members):
        wrong.append("members")
    return ", ".join(wrong)


def _by_player(members: list[Json]) -> dict[str, Json]:
    return {row["player_id"]: row for row in members}


def _is_due_in_time(due_at: object, game: Game) -> bool:
    if game.deadline is None:
        return due_at is None
    # A scheduler's claim, a holiday or an outage can postpone the due time.
    latest = clock.now() + LONGEST_UNWATCHED
    return isinstance(due_at, int) and due_at <= max(game.deadline, latest)
