"""Clubs and their members."""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from app.common.idempotency import Idempotency
from app.db.queries import insert_if_new, is_among, newest_first
from app.db.tables import absences, clubs, ledger_heads, memberships, players
from app.games.commands.hosting import NewGame
from app.games.metadata import ClubLabel
from sevens.engine.codecs import codec_of
from sevens.engine.events import Json
from sevens.engine.times import Millis
from sevens.seasons.ledger import ClubFormat


class Club(NamedTuple):
    key: int
    id: str
    name: str
    organiser: str | None
    rules: Json
    turn_seconds: int
    join_code: str
    format: ClubFormat = "ladder"
    organiser_plays: bool = True
    accept_seconds: int | None = None
    is_entry_open: bool = True
    rounds_left: int = 0
    """How many more rounds will start by themselves."""

    @property
    def seats(self) -> int:
        return len(self.rules["chips"])

    @property
    def seconds_to_accept(self) -> int:
        return self.accept_seconds or self.turn_seconds

    def new_game(self, bots: Sequence[str], invite: Sequence[str]) -> NewGame:
        rules = codec_of(self.rules["ruleset"]).read_rules(self.rules)
        label = ClubLabel(self.key, self.id, self.name, self.organiser, self.format)
        return NewGame(False, rules, self.turn_seconds, tuple(bots), tuple(invite), label)


class Member(NamedTuple):
    key: int
    id: str
    name: str
    joined_at: Millis
    is_provisional: bool


_CHANGEABLE = ("name", "organiser", "join_code", "organiser_plays", "is_entry_open", "rounds_left")
_CLUBS = select(*clubs.c[Club._fields])
_MEMBERS = select(
    memberships.c.key,
    players.c.id,
    players.c.name,
    memberships.c.joined_at,
    memberships.c.is_provisional,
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
    connection.execute(insert(ledger_heads), {"club_key": key, "length": 0, "hash": new.id})
    return new._replace(key=key)


def save(connection: Connection, changed: Club) -> None:
    values = {name: getattr(changed, name) for name in _CHANGEABLE}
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


def entrants(connection: Connection, club: Club, now: Millis) -> list[str]:
    """Return the members whom a round would invite now."""
    is_away = exists().where(absences.c.player_id == players.c.id, absences.c.until > now)
    query = _MEMBERS.where(memberships.c.club_key == club.key, ~is_away, ~players.c.is_banned)
    ids = [row.id for row in connection.execute(query.order_by(memberships.c.key))]
    return [each for each in ids if club.organiser_plays or each != club.organiser]


def add_member(
    connection: Connection, key: int, player_id: str, now: Millis, is_provisional: bool = False
) -> None:
    row = {"club_key": key, "player_id": player_id, "joined_at": now}
    connection.execute(
        insert_if_new(connection, memberships), row | {"is_provisional": is_provisional}
    )


def established_among(connection: Connection, key: int, player_ids: Collection[str]) -> set[str]:
    query = select(memberships.c.player_id).where(_is_one_of(key), ~memberships.c.is_provisional)
    return set(connection.scalars(query, {"ids": player_ids}))


def establish(connection: Connection, key: int, player_ids: Collection[str]) -> None:
    """A locked row is of somebody who is leaving. Waiting for it could deadlock."""
    own = select(memberships.c.key).where(_is_one_of(key), memberships.c.is_provisional)
    unlocked = own.correlate(None).with_for_update(key_share=True, skip_locked=True)
    changing = update(memberships).where(memberships.c.key.in_(unlocked))
    connection.execute(changing.values(is_provisional=False), {"ids": player_ids})


def remove_member(connection: Connection, key: int, player_id: str) -> bool:
    own = delete(memberships).where(memberships.c.player_id == player_id)
    return bool(connection.execute(own.where(memberships.c.club_key == key)).rowcount)


def _is_one_of(key: int) -> ColumnElement[bool]:
    return (memberships.c.club_key == key) & is_among(memberships.c.player_id, "ids")


def _club(row: Sequence[Any]) -> Club:
    stored = Club(*row)
    return stored._replace(rules=json.loads(row[Club._fields.index("rules")]))
