"""Each club's ledger, and its head."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from app.db.tables import ledger, ledger_heads
from sevens.engine.events import Json
from sevens.engine.hashing import canon
from sevens.seasons.ledger import BadLedger, digest_of, with_hash


class Head(NamedTuple):
    length: int
    hash: str


class Row(NamedTuple):
    game_id: str
    entry: str
    """It is JSON."""


def head(connection: Connection, club_key: int, locks: bool = False) -> Head:
    query = select(*ledger_heads.c[Head._fields]).where(ledger_heads.c.club_key == club_key)
    row = connection.execute(query.with_for_update() if locks else query).first()
    if row is None:
        raise BadLedger("its head is missing")
    return Head(*row)


def append(connection: Connection, club_key: int, new: Iterable[tuple[str, Json]]) -> None:
    """Number and chain entries, each of which comes with its game's id."""
    (length, last_hash), rows = head(connection, club_key, locks=True), []
    for game_id, facts in new:
        length += 1
        entry = with_hash(facts | {"number": length, "game": digest_of(game_id)}, last_hash)
        last_hash = entry["hash"]
        rows.append(
            {"club_key": club_key, "number": length, "game_id": game_id, "entry": canon(entry)}
        )
    connection.execute(insert(ledger), rows)
    own = update(ledger_heads).where(ledger_heads.c.club_key == club_key)
    connection.execute(own.values(length=length, hash=last_hash))


def after(
    connection: Connection, club_key: int, number: int, limit: int | None = None
) -> list[Row]:
    query = select(*ledger.c[Row._fields]).where(
        ledger.c.club_key == club_key, ledger.c.number > number
    )
    return list(map(Row._make, connection.execute(query.order_by(ledger.c.number).limit(limit))))
