"""A club's rounds, and when the scheduler must next look at each."""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, insert, select, update

from app.common.idempotency import Idempotency
from app.db.queries import newest_first
from app.db.tables import clubs, rounds
from sevens.engine.times import Millis

Table = list[str | None]
"""The invited player for each seat, or None for a bot."""


class Round(NamedTuple):
    number: int
    games: list[str]
    seating: list[Table]
    """A table for each game. It is empty for a round from before this was kept."""

    @property
    def key(self) -> int:
        return self.number


class Due(NamedTuple):
    club_id: str
    club_key: int
    number: int
    due_at: Millis


_ROUNDS = select(*rounds.c[Round._fields])


def add(
    connection: Connection,
    club_key: int,
    new: Round,
    due_at: Millis,
    idempotency: Idempotency | None,
) -> None:
    row = {"club_key": club_key, "number": new.number, "games": " ".join(new.games)}
    row["idempotency_digest"], row["request_digest"] = idempotency or (None, None)
    connection.execute(insert(rounds), row | {"seating": json.dumps(new.seating), "due_at": due_at})


def created_with(connection: Connection, key_digest: bytes) -> tuple[Round, bytes | None] | None:
    """Return the round that an idempotency key created, and the digest of that request."""
    query = _ROUNDS.add_columns(rounds.c.request_digest)
    row = connection.execute(query.where(rounds.c.idempotency_digest == key_digest)).first()
    return (_round(row), row.request_digest) if row else None


def page(connection: Connection, club_key: int, before: int | None, limit: int) -> list[Round]:
    query = _ROUNDS.where(rounds.c.club_key == club_key)
    return list(map(_round, newest_first(connection, query, rounds.c.number, before, limit)))


def numbered(connection: Connection, club_key: int, number: int) -> Round:
    return page(connection, club_key, number + 1, 1)[0]


def count(connection: Connection, club_key: int) -> int:
    query = select(func.max(rounds.c.number)).where(rounds.c.club_key == club_key)
    return connection.scalar(query) or 0


def due_by(connection: Connection, time: Millis, limit: int) -> list[Due]:
    query = select(clubs.c.id, *rounds.c["club_key", "number", "due_at"]).join_from(rounds, clubs)
    first = query.where(rounds.c.due_at <= time).order_by(rounds.c.due_at).limit(limit)
    return list(map(Due._make, connection.execute(first)))


def make_due(connection: Connection, which: Collection[tuple[int, int]], now: Millis) -> None:
    """`which` has clubs' keys and rounds' numbers. Sorting gives the locks a fixed order."""
    for club_key, number in sorted(which):
        own = update(rounds).where(rounds.c.club_key == club_key, rounds.c.number == number)
        connection.execute(own.values(due_at=now))


def reschedule(connection: Connection, seen: Due, to: Millis | None) -> bool:
    """Return False if the round's time has changed since it was seen."""
    same = update(rounds).where(
        rounds.c.club_key == seen.club_key,
        rounds.c.number == seen.number,
        rounds.c.due_at == seen.due_at,
    )
    return bool(connection.execute(same.values(due_at=to)).rowcount)


def _round(row: Sequence[Any]) -> Round:
    return Round(row[0], row[1].split(), json.loads(row[2]))
