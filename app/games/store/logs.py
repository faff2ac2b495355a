"""Reads games: their rows, events and secrets."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, exists, select

from app.db.queries import is_among
from app.db.tables import deal_secrets, events, games
from app.games.store import event_rows
from sevens.engine.events import Event
from sevens.engine.game import Game
from sevens.engine.hidden import Secrets


class GameRow(NamedTuple):
    key: int
    id: str
    listed: bool
    version: int
    head: bytes
    stamp: int


class StoredGame(NamedTuple):
    row: GameRow
    secrets: Secrets
    event_rows: Sequence[Sequence[Any]]

    def events(self) -> list[Event]:
        return event_rows.log_from_rows(self.event_rows)


ROW_COLUMNS = tuple(games.c[name] for name in GameRow._fields)

_ROWS = select(*ROW_COLUMNS).where(is_among(games.c.id, "ids"))
_ROWS_AND_ENDS = _ROWS.add_columns(
    ~exists().where(events.c.game_key == games.c.key, events.c.version > games.c.version)
)
_ROW_AND_NEWS = (
    select(*ROW_COLUMNS, *event_rows.COLUMNS)
    .outerjoin_from(
        games, events, (events.c.game_key == games.c.key) & (events.c.version > bindparam("after"))
    )
    .where(games.c.id == bindparam("id"))
    .order_by(events.c.version)
)
_EVENTS_BETWEEN = (
    select(*event_rows.COLUMNS)
    .where(events.c.game_key == bindparam("key"))
    .where(events.c.version > bindparam("after"), events.c.version <= bindparam("up_to"))
    .order_by(events.c.version)
)
_LOGS = (
    select(events.c.game_key, *event_rows.COLUMNS)
    .where(is_among(events.c.game_key, "keys"))
    .order_by(events.c.game_key, events.c.version)
)
_SECRETS = select(deal_secrets).where(is_among(deal_secrets.c.game_key, "keys"))


def game_rows(connection: Connection, game_ids: Collection[str]) -> list[GameRow]:
    return [GameRow(*row) for row in connection.execute(_ROWS, {"ids": game_ids})]


def rows_and_ends(
    connection: Connection, game_ids: Collection[str]
) -> dict[str, tuple[GameRow, bool]]:
    """Each game's row, and whether its log ends there, as it does unless it is damaged."""
    found = connection.execute(_ROWS_AND_ENDS, {"ids": game_ids})
    return {row.id: (GameRow(*row[:-1]), row[-1]) for row in found}


def news(connection: Connection, known: Game) -> tuple[GameRow, list[Event]] | None:
    """A game's row and its events since a known state, in one statement."""
    rows = connection.execute(_ROW_AND_NEWS, {"id": known.id, "after": known.version}).all()
    if not rows:
        return None
    split = len(ROW_COLUMNS)
    newer = [event_rows.from_row(known.codec, r[split:]) for r in rows if r[split] is not None]
    return GameRow(*rows[0][:split]), newer


def events_after(connection: Connection, key: int, known: Game, after: int) -> list[Event]:
    """The events after a version, up to a known state."""
    rows = connection.execute(_EVENTS_BETWEEN, {"key": key, "after": after, "up_to": known.version})
    return [event_rows.from_row(known.codec, row) for row in rows.all()]


def whole_games(connection: Connection, rows: Sequence[GameRow]) -> list[StoredGame]:
    """Each game's whole log, which may by now be longer than its row says."""
    keys = {"keys": [row.key for row in rows]}
    secrets: dict[int, dict[int, str]] = defaultdict(dict)
    logs: dict[int, list[Sequence[Any]]] = defaultdict(list)
    for key, deal, secret in connection.execute(_SECRETS, keys):
        # SQLite lets an edit put any type here; the commitment check then finds it.
        secrets[key][deal] = secret.hex() if isinstance(secret, bytes) else ""
    for event in connection.execute(_LOGS, keys).all():
        logs[event[0]].append(event[1:])
    return [StoredGame(row, secrets[row.key], logs[row.key]) for row in rows]
