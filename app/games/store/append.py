"""Adds events to games' logs. Each game's row guards its log against every other writer."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import BigInteger, Connection, bindparam, case, insert, select, text, update

from app.db.queries import insert_if_new
from app.db.tables import deal_secrets, events, games
from app.games import deadlines
from app.games.changes import Change
from app.games.store import event_rows, summaries
from sevens.engine.events import Event
from sevens.engine.game import Game
from sevens.engine.hidden import Secrets


class Idempotency(NamedTuple):
    key_digest: bytes
    request_digest: bytes


# A move only puts the deadline off, so it leaves `due_at` alone and writes to no index. When that
# time comes, the clock finds nothing to do, and sets the right time. A game that gets a new status
# returns to the front of the lobby here, which spares `lobby.rank` a second write of its row.
_ON_POSTGRES = """
    WITH given AS (
        SELECT * FROM json_to_recordset(CAST(:games AS json)) AS given (
            game_key int, old_head bytea, old_stamp bigint, stamp bigint, status text,
            version int, head bytea, turn smallint, deadline bigint
        )
    ), advanced AS (
        UPDATE games SET stamp = given.stamp, status = given.status, version = given.version,
            head = given.head, turn = given.turn,
            lobby_rank = CASE WHEN games.status = given.status THEN lobby_rank ELSE 0 END,
            due_at = CASE WHEN due_at <= deadline THEN due_at ELSE deadline END
        FROM given
        WHERE key = game_key AND games.head = old_head AND games.stamp = old_stamp
            AND key = ANY(ARRAY(
                SELECT key FROM games WHERE key = ANY(ARRAY(SELECT game_key FROM given))
                ORDER BY key FOR NO KEY UPDATE {}
            ))
        RETURNING key
    ), inserted AS (
        INSERT INTO events
        SELECT * FROM json_populate_recordset(CAST(NULL AS events), CAST(:events AS json))
        WHERE game_key IN (SELECT key FROM advanced)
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
    .where(games.c.stamp == bindparam("old_stamp"))
    .values(due_at=case((games.c.due_at <= _DEADLINE, games.c.due_at), else_=_DEADLINE))
    .values(lobby_rank=case((_KEEPS_STATUS, games.c.lobby_rank), else_=0))
)
_INSERT_EVENTS = insert(events)


def append(connection: Connection, changes: Sequence[Change], skip_locked: bool) -> Collection[int]:
    """The keys of the games that were appended to: those still as their change found them."""
    if connection.dialect.name == "postgresql":
        rows = [row for change in changes for row in _event_rows(change)]
        parameters = {"games": _as_json(list(map(_advance, changes))), "events": _as_json(rows)}
        statement = _SKIPPING_LOCKED if skip_locked else _WAITING_FOR_LOCKS
        return connection.scalars(statement, parameters).all()
    appended = [change for change in changes if _advance_on_sqlite(connection, change)]
    if rows := [row for change in appended for row in _event_rows(change)]:
        connection.execute(_INSERT_EVENTS, rows)
    return [change.after.key for change in appended]


def create(
    connection: Connection,
    game: Game,
    log: Sequence[Event],
    secrets: Secrets,
    listed: bool,
    idempotency: Idempotency | None,
) -> int | None:
    """Store a new game, and return its key. None if its idempotency key has been used."""
    row = {"id": game.id, "listed": listed, "ruleset": game.rules.ruleset}
    row |= summaries.game_columns(game) | {"due_at": deadlines.first_look(game)}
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
    return key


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
        "old_stamp": before.stamp,
        "stamp": after.stamp,
        "deadline": deadlines.first_look(after.game),
    }


def _advance_on_sqlite(connection: Connection, change: Change) -> bool:
    values = _advance(change) | {"new_status": change.after.game.status}
    return bool(connection.execute(_ADVANCE_ON_SQLITE, values).rowcount)


def _event_rows(change: Change) -> list[dict[str, Any]]:
    codec, key = change.after.game.codec, change.after.key
    return [event_rows.to_row(codec, key, event) for event in change.events]


def _as_json(rows: object) -> str:
    return orjson.dumps(rows, default=lambda binary: "\\x" + binary.hex()).decode()
