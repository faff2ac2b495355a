"""Clubs, their members and their rounds."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, exists, func, insert, select, update

from app.common.idempotency import Idempotency
from app.db.queries import insert_if_new, newest_first
from app.db.tables import absences, clubs, memberships, players, result_counts, rounds
from app.games.commands.hosting import NewGame
from app.games.metadata import ClubLabel
from sevens.engine.codecs import codec_of
from sevens.engine.events import Json
from sevens.engine.times import Millis


class Club(NamedTuple):
    key: int
    id: str
    name: str
    organiser: str | None
    rules: Json
    turn_seconds: int
    join_code: str

    def new_game(self, bots: Sequence[str], invite: Sequence[str]) -> NewGame:
        rules = codec_of(self.rules["ruleset"]).read_rules(self.rules)
        label = ClubLabel(self.key, self.id, self.name, self.organiser)
        return NewGame(False, rules, self.turn_seconds, tuple(bots), tuple(invite), label)


class Member(NamedTuple):
    key: int
    id: str
    name: str
    joined_at: Millis


class Round(NamedTuple):
    number: int
    games: list[str]


_CLUBS = select(*clubs.c[Club._fields])
_MEMBERS = select(
    memberships.c.key, players.c.id, players.c.name, memberships.c.joined_at
).join_from(memberships, players)


def club(connection: Connection, club_id: str, locks: bool = False) -> Club | None:
    """Return a club, and lock it if asked. Lock players before clubs, and clubs before games."""
    query = _CLUBS.where(clubs.c.id == club_id)
    row = connection.execute(query.with_for_update(key_share=True) if locks else query).first()
    return _club(row) if row else None


def created_with(connection: Connection, key_digest: bytes) -> tuple[Club, bytes] | None:
    """Return the club that an idempotency key created, and the digest of that request."""
    query = _CLUBS.add_columns(clubs.c.request_digest)
    row = connection.execute(query.where(clubs.c.idempotency_digest == key_digest)).first()
    return (_club(row[:-1]), row[-1]) if row else None


def add(connection: Connection, new: Club, idempotency: Idempotency | None) -> Club | None:
    """Return the club with its key, or None if the idempotency key has been used."""
    row = new._asdict() | {"rules": json.dumps(new.rules)}
    row["idempotency_digest"], row["request_digest"] = idempotency or (None, b"")
    del row["key"]
    key = connection.scalar(insert_if_new(connection, clubs).returning(clubs.c.key), row)
    if key is None:
        return None
    connection.execute(insert(result_counts), {"club_key": key, "writes": 0})
    return new._replace(key=key)


def save(connection: Connection, changed: Club) -> None:
    values = {name: getattr(changed, name) for name in ("name", "organiser", "join_code")}
    connection.execute(update(clubs).where(clubs.c.key == changed.key).values(values))


def all_clubs(connection: Connection) -> list[Club]:
    return list(map(_club, connection.execute(_CLUBS.order_by(clubs.c.key))))


def of_player(connection: Connection, player_id: str, before: int | None, limit: int) -> list[Club]:
    query = _CLUBS.join_from(memberships, clubs).where(memberships.c.player_id == player_id)
    return list(map(_club, newest_first(connection, query, memberships.c.club_key, before, limit)))


def members(connection: Connection, key: int, before: int | None, limit: int) -> list[Member]:
    """Return a page of members, the newest first."""
    query = _MEMBERS.where(memberships.c.club_key == key)
    return [
        Member(*row) for row in newest_first(connection, query, memberships.c.key, before, limit)
    ]


def members_at_home(connection: Connection, key: int, now: Millis) -> list[str]:
    is_away = exists().where(absences.c.player_id == players.c.id, absences.c.until > now)
    query = _MEMBERS.where(memberships.c.club_key == key, ~is_away, ~players.c.is_banned)
    query = query.order_by(memberships.c.key)
    return [row.id for row in connection.execute(query)]


def add_member(connection: Connection, key: int, player_id: str, now: Millis) -> None:
    row = {"club_key": key, "player_id": player_id, "joined_at": now}
    connection.execute(insert_if_new(connection, memberships), row)


def remove_member(connection: Connection, key: int, player_id: str) -> bool:
    own = delete(memberships).where(memberships.c.player_id == player_id)
    return bool(connection.execute(own.where(memberships.c.club_key == key)).rowcount)


def round_created_with(connection: Connection, key_digest: bytes) -> tuple[Round, None] | None:
    """Return the round that an idempotency key created. Its request has no body to digest."""
    query = select(rounds).where(rounds.c.idempotency_digest == key_digest)
    row = connection.execute(query).first()
    return (Round(row.number, row.games.split()), None) if row else None


def rounds_of(connection: Connection, key: int) -> list[Round]:
    query = select(rounds).where(rounds.c.club_key == key).order_by(rounds.c.number)
    return [Round(row.number, row.games.split()) for row in connection.execute(query)]


def count_rounds(connection: Connection, key: int) -> int:
    return connection.scalar(select(func.max(rounds.c.number)).where(rounds.c.club_key == key)) or 0


def add_round(
    connection: Connection, key: int, new: Round, idempotency: Idempotency | None
) -> None:
    row = {"club_key": key, "number": new.number, "games": " ".join(new.games)}
    connection.execute(
        insert(rounds), row | {"idempotency_digest": idempotency and idempotency.key_digest}
    )


def _club(row: Sequence[Any]) -> Club:
    stored = Club(*row)
    return stored._replace(rules=json.loads(row[Club._fields.index("rules")]))
