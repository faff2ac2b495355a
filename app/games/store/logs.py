"""Reads games: their rows, snapshots, events and secrets."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Boolean, Connection, bindparam, select, text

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
    metadata_revision: int


class StoredGame(NamedTuple):
    row: GameRow
    secrets: Secrets
    event_rows: Sequence[Sequence[Any]]

    def events(self) -> list[Event]:
        return event_rows.log_from_rows(self.event_rows)


class Tail(NamedTuple):
    """A game's row, and the events that follow its snapshot or a cached state."""

    row: GameRow
    snapshot: bytes | None
    event_rows: list[Sequence[Any]]


ROW_COLUMNS = tuple(games.c[name] for name in GameRow._fields)

_ROWS = select(*ROW_COLUMNS).where(is_among(games.c.id, "ids"))
# `cached` maps each game's id to its cached version, or to null. With plain joins to `cached` and
# to `events`, Postgres would expect many rows, and could choose to scan whole tables.
_TAILS_ON_POSTGRES = text("""
    SELECT games.key, games.id, listed, games.version, head, metadata_revision, state, later.*
    FROM games
    CROSS JOIN CAST(CAST(:cached AS jsonb) ->> games.id AS integer) AS cached_version
    LEFT JOIN snapshots ON snapshots.game_key = games.key AND cached_version IS NULL
    LEFT JOIN LATERAL (
        SELECT version, at, hash, effects, action, details FROM events
        WHERE game_key = games.key AND version > coalesce(cached_version, snapshots.version)
        ORDER BY version
    ) AS later ON true
    WHERE games.id = ANY(ARRAY(SELECT jsonb_object_keys(CAST(:cached AS jsonb))))
    ORDER BY later.version
""")
_TAILS_ON_SQLITE = text("""
    SELECT games.key, games.id, listed, games.version, head, metadata_revision, state,
        events.version, at, hash, effects, action, details
    FROM json_each(:cached) AS cached
    JOIN games ON games.id = cached.key
    LEFT JOIN snapshots ON snapshots.game_key = games.key AND cached.value IS NULL
    LEFT JOIN events ON events.game_key = games.key
        AND events.version > coalesce(cached.value, snapshots.version)
    ORDER BY events.version
""").columns(listed=Boolean)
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


def tails(connection: Connection, cached_versions: Mapping[str, int | None]) -> list[Tail]:
    """Read, in one statement, what it takes to bring each of these games up to date.

    For a game that is cached, that is the events after the cached version. For one that is not, it
    is the snapshot and the events after that. If it has no snapshot, only its row is read.
    """
    found: dict[int, Tail] = {}
    statement = _TAILS_ON_SQLITE if connection.dialect.name == "sqlite" else _TAILS_ON_POSTGRES
    for row in connection.execute(statement, {"cached": json.dumps(cached_versions)}).all():
        if row[0] not in found:
            found[row[0]] = Tail(GameRow(*row[:6]), row[6], [])
        if row[7] is not None:
            found[row[0]].event_rows.append(row[7:])
    return list(found.values())


def events_after(connection: Connection, key: int, known: Game, after: int) -> list[Event]:
    """Read the events after a version, up to a known state."""
    rows = connection.execute(_EVENTS_BETWEEN, {"key": key, "after": after, "up_to": known.version})
    return [event_rows.from_row(known.codec, row) for row in rows.all()]


def whole_games(connection: Connection, rows: Sequence[GameRow]) -> list[StoredGame]:
    """Read each game's whole log, which may by now be longer than its row says."""
    keys = {"keys": [row.key for row in rows]}
    secrets: dict[int, dict[int, str]] = defaultdict(dict)
    logs: dict[int, list[Sequence[Any]]] = defaultdict(list)
    for key, deal, secret in connection.execute(_SECRETS, keys):
        # SQLite lets an edit put any type here; the commitment check then finds it.
        secrets[key][deal] = secret.hex() if isinstance(secret, bytes) else ""
    for event in connection.execute(_LOGS, keys).all():
        logs[event[0]].append(event[1:])
    return [StoredGame(row, secrets[row.key], logs[row.key]) for row in rows]
