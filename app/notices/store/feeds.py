"""Notices, and their positions in each player's feed.

A feed's `head` is its highest position, and its `floor` is the highest that has been pruned.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import get_args

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Select,
    Text,
    bindparam,
    case,
    delete,
    exists,
    func,
    literal_column,
    select,
    update,
)

from app.db.queries import insert_if_new, insert_or_set, is_among
from app.db.tables import feeds, games, members, notices, players
from app.games.store.logs import ROW_COLUMNS, GameRow
from app.notices.notice import Notice, NoticeType
from sevens.engine.times import Millis


def _has_unnumbered(
    player: ColumnElement[str], more_than: ColumnElement[int] | int = 0
) -> ColumnElement[bool]:
    # For a plain EXISTS, Postgres may scan the whole table in the hope of an early match.
    unnumbered = select(notices.c.at).where(
        notices.c.player_id == player, notices.c.position.is_(None)
    )
    by_index = unnumbered.order_by(notices.c.position, notices.c.at).offset(more_than).limit(1)
    return by_index.scalar_subquery().is_not(None)


_PLAYER = bindparam("player", type_=Text)
_OWN = notices.c.player_id == _PLAYER
_OWN_FEED = feeds.c.player_id == _PLAYER
_TURNS_WITHOUT_NOTICE = (
    select(*ROW_COLUMNS)
    .join_from(members, games)
    .where(members.c.status == literal_column("'playing'"), members.c.seat == games.c.turn)
    .where(
        ~exists().where(
            notices.c.player_id == members.c.player_id,
            notices.c.game_id == games.c.id,
            notices.c.still_at == games.c.version,
        )
    )
)
_OWN_TURNS_WITHOUT_NOTICE = _TURNS_WITHOUT_NOTICE.where(members.c.player_id == _PLAYER)
_IS_NUMBERED = select(exists().where(_OWN_FEED) & ~_has_unnumbered(_PLAYER))
_OLDEST_UNNUMBERED = (
    select(notices.c.id, notices.c.at, notices.c.version, notices.c.type)
    .where(_OWN, notices.c.position.is_(None))
    .order_by(notices.c.at)
    .limit(bindparam("limit"))
    .subquery()
)
_TYPE_ORDER = case(
    {t: rank for rank, t in enumerate(get_args(NoticeType))}, value=_OLDEST_UNNUMBERED.c.type
)
_NUMBERED = select(
    _OLDEST_UNNUMBERED.c.id,
    func.row_number()
    .over(order_by=[_OLDEST_UNNUMBERED.c.at, _OLDEST_UNNUMBERED.c.version, _TYPE_ORDER])
    .label("number"),
).subquery()
_SET_POSITIONS = (
    update(notices)
    .where(notices.c.id == _NUMBERED.c.id)
    .values(position=bindparam("base", type_=BigInteger) + _NUMBERED.c.number)
)
_AFTER = (
    select(notices.c.position, *notices.c[Notice._fields])
    .where(_OWN, notices.c.position > bindparam("after"))
    .order_by(notices.c.position)
    .limit(bindparam("limit"))
)
_FLOOR_AND_POSITION_EXISTS = select(
    feeds.c.floor, exists().where(_OWN, notices.c.position == bindparam("after"))
).where(_OWN_FEED)
_HEADS_AND_NEWS = (
    select(
        players.c.id,
        feeds.c.head,
        _has_unnumbered(players.c.id)
        | _TURNS_WITHOUT_NOTICE.where(members.c.player_id == players.c.id).exists(),
    )
    .join_from(players, feeds)
    .where(is_among(players.c.id, "ids"))
)
_RECENTLY_NOTIFIED = (
    select(notices.c.player_id)
    .where(notices.c.written_at.between(bindparam("since"), bindparam("until")))
    .distinct()
).subquery()
_WITH_BACKLOG = select(_RECENTLY_NOTIFIED).where(
    _has_unnumbered(_RECENTLY_NOTIFIED.c.player_id, more_than=bindparam("most"))
)


def add(connection: Connection, new: Sequence[Notice]) -> Collection[str]:
    """Store the notices, and return the ids of those that were not already stored."""
    rows = [notice._asdict() | {"written_at": notice.at} for notice in new]
    adding = insert_if_new(connection, notices).returning(notices.c.id)
    return connection.scalars(adding, rows).all() if rows else ()


def add_turns(connection: Connection, turns: Sequence[tuple[Notice, int]], now: Millis) -> None:
    """Store each `your_turn` with its game's version, which a resignation can raise mid-turn."""
    if rows := [turn._asdict() | {"written_at": now, "still_at": at} for turn, at in turns]:
        connection.execute(insert_or_set(connection, notices, "still_at"), rows)


def hosts_of(connection: Connection, keys: Collection[int]) -> Sequence[tuple[str, str, int]]:
    """Each game's host, id and version, unless its host is erased."""
    query = select(players.c.id, games.c.id, games.c.version).join_from(members, games)
    hosts = query.join(players).where(members.c.is_host, ~players.c.erased)
    return connection.execute(hosts.where(is_among(games.c.key, "keys")), {"keys": keys}).all()


def turns_without_notice(connection: Connection, player_id: str) -> list[GameRow]:
    return [
        GameRow(*row)
        for row in connection.execute(_OWN_TURNS_WITHOUT_NOTICE, {"player": player_id})
    ]


def is_numbered(connection: Connection, player_id: str) -> bool:
    return bool(connection.scalar(_IS_NUMBERED, {"player": player_id}))


def lock(connection: Connection, player_id: str) -> int:
    """Lock the feed, creating it if necessary, and return its head."""
    row = {"player_id": player_id, "floor": 0, "head": 0}
    connection.execute(insert_if_new(connection, feeds), row)
    return lock_existing(connection, [player_id])[player_id]


def lock_existing(connection: Connection, player_ids: Collection[str]) -> dict[str, int]:
    query = select(feeds).where(is_among(feeds.c.player_id, "ids")).order_by(feeds.c.player_id)
    rows = connection.execute(query.with_for_update(), {"ids": player_ids})
    return {row.player_id: row.head for row in rows}


def number_oldest(connection: Connection, player_id: str, base: int, most: int) -> int:
    """Give the oldest unnumbered notices the positions above `base`, and return how many."""
    given = {"player": player_id, "base": base, "limit": most}
    if count := connection.execute(_SET_POSITIONS, given).rowcount:
        connection.execute(
            update(feeds).where(_OWN_FEED), {"player": player_id, "head": base + count}
        )
    return count


def with_backlog(connection: Connection, since: Millis, until: Millis, most: int) -> Sequence[str]:
    """The players who got a notice in that time, and have more than `most` that are unnumbered."""
    return connection.scalars(_WITH_BACKLOG, {"since": since, "until": until, "most": most}).all()


def bounds(connection: Connection, player_id: str) -> tuple[int, int]:
    query = select(feeds.c.floor, feeds.c.head).where(_OWN_FEED)
    floor, head = connection.execute(query, {"player": player_id}).first() or (0, 0)
    return floor, head


def after(
    connection: Connection, player_id: str, position: int, limit: int
) -> list[tuple[int, Notice]]:
    rows = connection.execute(_AFTER, {"player": player_id, "after": position, "limit": limit})
    return [(row[0], Notice(*row[1:])) for row in rows]


def is_complete_after(connection: Connection, player_id: str, position: int) -> bool:
    """Whether the position belongs to this feed, and nothing after it has been pruned."""
    row = connection.execute(
        _FLOOR_AND_POSITION_EXISTS, {"player": player_id, "after": position}
    ).first()
    floor, has_position = row or (0, False)
    return position == floor or (position > floor and bool(has_position))


def with_news(connection: Connection, readers: set[tuple[str, int]]) -> set[tuple[str, int]]:
    """Select the readers, each a player and a position, who have something to read."""
    rows = connection.execute(_HEADS_AND_NEWS, {"ids": {player for player, _ in readers}})
    read_to = {player: None if has_new else head for player, head, has_new in rows}
    return {(player, position) for player, position in readers if read_to.get(player) != position}


def oldest(connection: Connection, written_by: Millis, limit: int) -> dict[str, str]:
    """Map the ids of the oldest notices to their players."""
    query = select(notices.c.id, notices.c.player_id).where(notices.c.written_at <= written_by)
    # The notice of a turn that still waits is kept, or the feed would add it again.
    waits = exists().where(games.c.id == notices.c.game_id, games.c.version == notices.c.still_at)
    rows = connection.execute(query.where(~waits).order_by(notices.c.written_at).limit(limit))
    return {row.id: row.player_id for row in rows}


def remove(connection: Connection, ids: Collection[str]) -> dict[str, list[int | None]]:
    """Delete the notices, and return their positions by player."""
    unlocked = _unlocked(select(notices.c.id).where(is_among(notices.c.id, "ids")))
    removing = delete(notices).where(notices.c.id.in_(unlocked))
    by_player = defaultdict(list)
    rows = connection.execute(
        removing.returning(notices.c.player_id, notices.c.position), {"ids": ids}
    )
    for player_id, position in rows:
        by_player[player_id].append(position)
    return by_player


def raise_floor(connection: Connection, player_id: str, floor: int) -> None:
    lower = update(feeds).where(feeds.c.player_id == player_id, feeds.c.floor < floor)
    head = case((feeds.c.head < floor, floor), else_=feeds.c.head)
    connection.execute(lower.values(floor=floor, head=head))


def remove_feed(connection: Connection, player_id: str) -> None:
    connection.execute(delete(feeds).where(_OWN_FEED), {"player": player_id})
    connection.execute(delete(notices).where(_OWN), {"player": player_id})


def remove_some(connection: Connection, player_id: str, most: int) -> int:
    some = _unlocked(select(notices.c.id).where(_OWN).limit(most))
    removing = delete(notices).where(notices.c.id.in_(some))
    return connection.execute(removing, {"player": player_id}).rowcount


def _unlocked(query: Select[str]) -> Select[str]:
    return query.with_for_update(skip_locked=True).correlate(None)


def forget_member(connection: Connection, player_id: str) -> None:
    """Take a player out of other people's notices, which must stay for their cursors' sake."""
    connection.execute(
        update(notices).where(notices.c.member_id == player_id).values(member_id=None)
    )
