"""Stores a game's metadata: its invitations, club, rematch and void."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    exists,
    insert,
    or_,
    select,
    update,
)

from app.db.queries import insert_if_new, insert_or_set, is_among, newest_first
from app.db.tables import (
    club_games,
    clubs,
    games,
    invitations,
    members,
    memberships,
    rematches,
    voids,
)
from app.games.metadata import NO_METADATA, ClubLabel, GameMetadata, Invitation, Void
from app.games.store.logs import ROW_COLUMNS, GameRow
from app.players.store.blocks import has_blocked

_STRANGERS_LISTED = 20
_GAMES_REMEMBERED = 1000

_SUCCESSOR = games.alias()
_HAS_REMATCH = exists().where(
    rematches.c.game_key == games.c.key,
    rematches.c.successor_key == _SUCCESSOR.c.key,
    _SUCCESSOR.c.status != "cancelled",
)
_IS_REMATCH = exists().where(rematches.c.successor_key == games.c.key)
_LABEL = clubs.c[ClubLabel._fields]
_METADATA = (
    select(games.c.key, _HAS_REMATCH, _IS_REMATCH, voids.c.reason, voids.c.at)
    .add_columns(club_games.c.round, club_games.c.is_struck, games.c.fill_at, games.c.last_message)
    .add_columns(invitations.c.player_id, *invitations.c[Invitation._fields], *_LABEL)
    .outerjoin_from(games, invitations)
    .outerjoin(voids, voids.c.game_key == games.c.key)
    .outerjoin(club_games, club_games.c.game_key == games.c.key)
    .outerjoin(clubs, clubs.c.key == club_games.c.club_key)
    .where(is_among(games.c.key, "keys"))
)
IS_RESERVED_FOR_PLAYER = (
    invitations.c.player_id == bindparam("player")
) & invitations.c.seat.is_not(None)
_IS_FROM_BLOCKED = has_blocked(bindparam("player"), invitations.c.invited_by) | exists().where(
    members.c.game_key == games.c.key,
    members.c.is_host,
    has_blocked(bindparam("player"), members.c.player_id),
)
# A member who misses a league's round places last, so a block does not hide a round's invitation.
_IS_IN_ROUND = exists().where(club_games.c.game_key == games.c.key, club_games.c.round.is_not(None))
_STILL_INVITED = (
    select(*ROW_COLUMNS)
    .join_from(invitations, games)
    .where(IS_RESERVED_FOR_PLAYER, games.c.status == "waiting", ~_IS_FROM_BLOCKED | _IS_IN_ROUND)
)


class Successor(NamedTuple):
    key: int
    id: str
    status: str


def of_games(connection: Connection, keys: Collection[int]) -> Mapping[int, GameMetadata]:
    found = dict.fromkeys(keys, NO_METADATA)
    invited: dict[int, dict[str, Invitation]] = defaultdict(dict)
    split = len(Invitation._fields)
    for row in connection.execute(_METADATA, {"keys": keys}):
        key, has_rematch, is_rematch, reason, voided_at, *row_rest = row
        round_number, is_struck, fill_at, last_message, player, *rest = row_rest
        void = None if reason is None else Void(reason, voided_at)
        club = ClubLabel(*rest[split:]) if rest[split] else None
        if player:
            invited[key][player] = Invitation(*rest[:split])
        metadata = GameMetadata(
            invitations=invited[key],
            club=club,
            has_rematch=bool(has_rematch),
            void=void,
            is_rematch=bool(is_rematch),
            round=round_number,
            is_struck=bool(is_struck),
            fill_at=fill_at,
            last_message=last_message or 0,
        )
        if any(metadata):
            found[key] = metadata
    return found


def put_invitations(connection: Connection, key: int, changed: Mapping[str, Invitation]) -> None:
    if rows := [row._asdict() | {"game_key": key, "player_id": p} for p, row in changed.items()]:
        connection.execute(insert_or_set(connection, invitations, *Invitation._fields), rows)


def remove_invitations(connection: Connection, keys: Collection[int]) -> None:
    of_games = delete(invitations).where(is_among(invitations.c.game_key, "keys"))
    connection.execute(of_games, {"keys": keys})


def mark_reserved(connection: Connection, key: int, is_reserved: bool) -> None:
    connection.execute(update(games).where(games.c.key == key).values(is_reserved=is_reserved))


def set_void(connection: Connection, key: int, void: Void | None) -> None:
    connection.execute(delete(voids).where(voids.c.game_key == key))
    if void:
        connection.execute(insert(voids), void._asdict() | {"game_key": key})


def forget_player(connection: Connection, player_id: str) -> None:
    connection.execute(delete(invitations).where(invitations.c.player_id == player_id))
    sent = update(invitations).where(invitations.c.invited_by == player_id)
    connection.execute(sent.values(invited_by=None))


def reserving(connection: Connection, player_id: str) -> Sequence[int]:
    """The keys of the games that keep a seat for the player."""
    query = select(invitations.c.game_key).where(IS_RESERVED_FOR_PLAYER)
    return connection.scalars(query, {"player": player_id}).all()


def end_reservations(connection: Connection, player_id: str, keys: Collection[int]) -> None:
    """Call `profiles.revise` on the games first."""
    own = update(invitations).where(
        invitations.c.player_id == player_id, is_among(invitations.c.game_key, "keys")
    )
    reopening = update(games).where(is_among(games.c.key, "keys"))
    connection.execute(own.values(seat=None), {"keys": keys})
    connection.execute(reopening.values(is_reserved=False), {"keys": keys})


def invited_to(
    connection: Connection, player_id: str, ruleset: str | None, before: int | None, limit: int
) -> list[GameRow]:
    own = _STILL_INVITED.params(player=player_id)
    if ruleset:
        own = own.where(games.c.ruleset == ruleset)
    of_strangers = (
        own.with_only_columns(invitations.c.game_key)
        .where(invitations.c.from_stranger)
        .order_by(invitations.c.at.desc(), invitations.c.game_key.desc())
        .limit(_STRANGERS_LISTED)
    )
    newest = connection.scalars(of_strangers).all()
    rows = [
        GameRow(*row)
        for only in (~invitations.c.from_stranger, invitations.c.game_key.in_(newest))
        for row in newest_first(connection, own.where(only), invitations.c.game_key, before, limit)
    ]
    return sorted(set(rows), reverse=True)[:limit]


def with_invitations(
    connection: Connection, waiting: set[tuple[str, None]]
) -> set[tuple[str, None]]:
    """Return those of the players for whom some game keeps a seat."""
    query = (
        select(invitations.c.player_id)
        .distinct()
        .where(is_among(invitations.c.player_id, "ids"), invitations.c.seat.is_not(None))
    )
    return {
        (player, None) for player in connection.scalars(query, {"ids": [p for p, _ in waiting]})
    }


def are_acquainted(connection: Connection, one: str, other: str) -> bool:
    """Whether two players share a club, or one of the latest games of either."""
    own_clubs = select(memberships.c.club_key).where(memberships.c.player_id == one).correlate(None)
    shared = [
        exists().where(memberships.c.player_id == other, memberships.c.club_key.in_(own_clubs))
    ]
    # Anyone can sit down for a moment at a table that waits.
    has_begun = members.c.status.not_in(["waiting", "cancelled"])
    for player, partner in ((one, other), (other, one)):
        own = select(members.c.game_key).where(members.c.player_id == player)
        latest = own.order_by(members.c.game_key.desc()).limit(_GAMES_REMEMBERED).correlate(None)
        shared.append(
            exists().where(
                members.c.player_id == partner, members.c.game_key.in_(latest), has_begun
            )
        )
    return bool(connection.scalar(select(or_(*shared))))


def lock_club(connection: Connection, key: int) -> ClubLabel:
    """Lock a club against changes. To avoid deadlocks, lock players first and games last."""
    query = select(*_LABEL).where(clubs.c.key == key).with_for_update(read=True)
    return ClubLabel(*connection.execute(query).one())


def members_among(connection: Connection, club_key: int, player_ids: Collection[str]) -> set[str]:
    query = select(memberships.c.player_id).where(
        memberships.c.club_key == club_key, is_among(memberships.c.player_id, "ids")
    )
    return set(connection.scalars(query, {"ids": player_ids}))


def is_member(connection: Connection, club_key: int, player_id: str) -> bool:
    return bool(members_among(connection, club_key, [player_id]))


def is_void(game_key: ColumnElement[int]) -> ColumnElement[bool]:
    return select(1).where(voids.c.game_key == game_key).exists()


def add_to_club(
    connection: Connection, club_key: int, key: int, game_id: str, round_number: int | None
) -> None:
    row = {"club_key": club_key, "game_key": key, "game_id": game_id, "round": round_number}
    connection.execute(insert(club_games), row | {"people": ""})


def successor_of(connection: Connection, key: int) -> Successor | None:
    query = select(games.c.key, games.c.id, games.c.status).where(
        rematches.c.game_key == key, rematches.c.successor_key == games.c.key
    )
    row = connection.execute(query).first()
    return Successor(*row) if row else None


def set_successor(connection: Connection, key: int, old: Successor | None, new: int) -> bool:
    """Return False if somebody else has replaced `old` first."""
    if old is None:
        writing = insert_if_new(connection, rematches).values(game_key=key, successor_key=new)
        return connection.scalar(writing.returning(rematches.c.game_key)) is not None
    same = update(rematches).where(
        rematches.c.game_key == key, rematches.c.successor_key == old.key
    )
    return bool(connection.execute(same.values(successor_key=new)).rowcount)
