"""Appends events to games' logs, on the condition that each game's row has not changed.

The condition compares head hashes. Versions would not do: after a restore, a stale server could
append to another history that has reached the same version.
"""

from collections.abc import Collection, Sequence
from typing import Any

import orjson
from sqlalchemy import BigInteger, Connection, bindparam, case, insert, select, text, update

from app.common.idempotency import Idempotency
from app.db import tables
from app.db.queries import insert_if_new, insert_or_set
from app.db.tables import deal_secrets, events, games
from app.games import deadlines, snapshots
from app.games.changes import Change
from app.games.snapshots import Snapshot
from app.games.store import event_rows, summaries
from sevens.engine.events import Event
from sevens.engine.game import Game
from sevens.engine.hidden import Secrets

# One statement updates the games' rows, and writes their events and snapshots.
#
# A move only postpones the deadline, so it leaves `due_at` alone and writes to no index. When that
# time comes, the scheduler finds nothing to do, and sets the right time. A game whose status
# changes returns to the front of the lobby here, which spares `lobby.rank` a second write.
_ON_POSTGRES = """
    WITH given AS (
        SELECT * FROM json_to_recordset(CAST(:games AS json)) AS given (
            game_key int, old_head bytea, old_revision bigint, revision bigint, status text,
            version int, head bytea, turn smallint, deadline bigint, snapshot bytea
        )
    ), advanced AS (
        UPDATE games SET metadata_revision = revision, status = given.status,
            version = given.version, head = given.head, turn = given.turn,
            lobby_rank = CASE WHEN games.status = given.status THEN lobby_rank ELSE 0 END,
            due_at = CASE WHEN due_at <= deadline THEN due_at ELSE deadline END
        FROM given
        WHERE key = game_key AND games.head = old_head AND metadata_revision = old_revision
            AND key = ANY(ARRAY(
                SELECT key FROM games WHERE key = ANY(ARRAY(SELECT game_key FROM given))
                ORDER BY key FOR NO KEY UPDATE {}
            ))
        RETURNING key, given.version, snapshot
    ), inserted AS (
        INSERT INTO events
        SELECT * FROM json_populate_recordset(CAST(NULL AS events), CAST(:events AS json))
        WHERE game_key IN (SELECT key FROM advanced)
    ), snapshotted AS (
        INSERT INTO snapshots SELECT * FROM advanced WHERE snapshot IS NOT NULL
        ON CONFLICT (game_key) DO UPDATE SET version = excluded.version, state = excluded.state
    )
    SELECT key FROM advanced
"""
_WAITING_FOR_LOCKS = text(_ON_POSTGRES.format(""))
_SKIPPING_LOCKED = text(_ON_POSTGRES.format("SKIP LOCKED"))

_DEADLINE = bindparam("deadline", type_=BigInteger)
_KEEPS_STATUS = games.c.status == bindparam("new_status")
_ADVANCE_ON_SQLITE = (
    update(games)
    .where(games.c.key == bindparam("game_key"), games.c.head == bindparam("old_head"))
    .where(games.c.metadata_revision == bindparam("old_revision"))
    .values(metadata_revision=bindparam("revision"))
    .values(due_at=case((games.c.due_at <= _DEADLINE, games.c.due_at), else_=_DEADLINE))
    .values(lobby_rank=case((_KEEPS_STATUS, games.c.lobby_rank), else_=0))
)
_INSERT_EVENTS = insert(events)


def append(connection: Connection, changes: Sequence[Change], skip_locked: bool) -> Collection[int]:
    """Return the keys of the games that were appended to. The others had changed meanwhile."""
    if connection.dialect.name == "postgresql":
        rows = [row for change in changes for row in _event_rows(change)]
        advanced = [_advance(change) | {"snapshot": _snapshot(change)} for change in changes]
        parameters = {"games": _as_json(advanced), "events": _as_json(rows)}
        statement = _SKIPPING_LOCKED if skip_locked else _WAITING_FOR_LOCKS
        return connection.scalars(statement, parameters).all()
    appended = [change for change in changes if _advance_on_sqlite(connection, change)]
    if rows := [row for change in appended for row in _event_rows(change)]:
        connection.execute(_INSERT_EVENTS, rows)
    for change in appended:
        if snapshot := _snapshot(change):
            put_snapshot(connection, change.after.key, change.after.game.version, snapshot)
    return [change.after.key for change in appended]


def create(
    connection: Connection,
    game: Game,
    log: Sequence[Event],
    secrets: Secrets,
    listed: bool,
    idempotency: Idempotency | None,
) -> int | None:
    """Store a new game and return its key, or None if its idempotency key has been used."""
    row = {"id": game.id, "listed": listed, "ruleset": game.rules.ruleset}
    row |= summaries.game_columns(game) | {"due_at": deadlines.check_after_change(game)}
    if idempotency:
        row["idempotency_digest"], row["request_digest"] = idempotency
    key: int | None = connection.scalar(
        insert_if_new(connection, games).returning(games.c.key), row
    )
    if key is None:
        return None
    connection.execute(
        insert(deal_secrets),
        [
            {"game_key": key, "deal": deal, "secret": bytes.fromhex(secret)}
            for deal, secret in secrets.items()
        ],
    )
    connection.execute(_INSERT_EVENTS, [event_rows.to_row(game.codec, key, each) for each in log])
    put_snapshot(connection, key, game.version, snapshots.encode(Snapshot(game, secrets)))
    return key


def put_snapshot(connection: Connection, key: int, version: int, state: bytes) -> None:
    upsert = insert_or_set(connection, tables.snapshots, "version", "state")
    connection.execute(upsert, {"game_key": key, "version": version, "state": state})


def created_with(connection: Connection, key_digest: bytes) -> tuple[str, bytes] | None:
    """The id and request digest of the game that an idempotency key created."""
    query = select(games.c.id, games.c.request_digest)
    row = connection.execute(query.where(games.c.idempotency_digest == key_digest)).first()
    return (row.id, row.request_digest) if row else None


def _advance(change: Change) -> dict[str, Any]:
    before, after = change.before, change.after
    assert before, "a new game is stored by `create`"
    return summaries.game_columns(after.game) | {
        "game_key": after.key,
        "old_head": bytes.fromhex(before.game.hash),
        "old_revision": before.metadata_revision,
        "revision": after.metadata_revision,
        "deadline": deadlines.check_after_change(after.game),
    }


def _snapshot(change: Change) -> bytes | None:
    before, after = change.before, change.after
    if before and snapshots.is_due(before.game, after.game):
        return snapshots.encode(Snapshot(after.game, after.secrets))
    return None


def _advance_on_sqlite(connection: Connection, change: Change) -> bool:
    values = _advance(change) | {"new_status": change.after.game.status}
    return bool(connection.execute(_ADVANCE_ON_SQLITE, values).rowcount)


def _event_rows(change: Change) -> list[dict[str, Any]]:
    codec, key = change.after.game.codec, change.after.key
    return [event_rows.to_row(codec, key, event) for event in change.events]


def _as_json(rows: object) -> str:
    return orjson.dumps(rows, default=lambda binary: "\\x" + binary.hex()).decode()
