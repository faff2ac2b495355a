"""Messages, and how far each player has read them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Text,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from app.common.idempotency import Idempotency
from app.db.queries import insert_or_set, is_among, newest_first
from app.db.tables import games, members, messages, players, unread
from app.players.store.blocks import PlayerId, has_blocked
from sevens.engine.times import Millis

NUMBERS = range(2**31)


class Message(NamedTuple):
    number: int
    seat: int
    text: str
    at: Millis


class Written(NamedTuple):
    """A message as the operator sees it."""

    game_id: str
    number: int
    at: Millis
    player_id: str
    name: str
    text: str


class Unread(NamedTuple):
    key: int
    game_id: str
    messages: int


class Awaited(NamedTuple):
    game_key: int
    after: int


def _is_seated(player: PlayerId, *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    theirs = members.c.player_id == player, members.c.game_key == messages.c.game_key
    return exists().where(*theirs, *conditions).correlate_except(members)


_READER = bindparam("reader", type_=Text)
_MESSAGES = select(*messages.c[Message._fields])
# A message names only a seat, so it is hidden once its writer has left that seat to somebody else.
_IS_SHOWN = _is_seated(messages.c.player_id, members.c.seat == messages.c.seat) & ~has_blocked(
    _READER, messages.c.player_id
)
_PAGE = (
    _MESSAGES.where(messages.c.game_key == bindparam("key"), _IS_SHOWN)
    .where(messages.c.number > bindparam("after"))
    .order_by(messages.c.number)
    .limit(bindparam("limit"))
)
_UNREAD = (
    select(unread.c.game_key, func.min(games.c.id), func.count())
    .join_from(unread, games)
    .join(messages, messages.c.game_key == unread.c.game_key)
    .where(unread.c.player_id == _READER)
    .where(messages.c.number > unread.c.read_up_to, messages.c.player_id != _READER)
    .where(_IS_SHOWN, _is_seated(_READER, members.c.seat.is_not(None)))
    .group_by(unread.c.game_key)
)


def next_number(connection: Connection, game_key: int) -> int:
    """This locks the game's row, so messages commit in the order of their numbers."""
    counting = update(games).values(last_message=func.coalesce(games.c.last_message, 0) + 1)
    returning = counting.where(games.c.key == game_key).returning(games.c.last_message)
    number: int = connection.execute(returning).scalar_one()
    return number


def add(
    connection: Connection,
    game_key: int,
    writer: str,
    message: Message,
    idempotency: Idempotency | None,
) -> None:
    row = message._asdict() | {"game_key": game_key, "player_id": writer}
    row["idempotency_digest"], row["request_digest"] = idempotency or (None, None)
    connection.execute(insert(messages), row)


def add_unread(connection: Connection, game_key: int, number: int, readers: Sequence[str]) -> None:
    mark = {"game_key": game_key, "read_up_to": number - 1, "newest": number}
    if rows := [mark | {"player_id": each} for each in readers]:
        connection.execute(insert_or_set(connection, unread, "newest"), rows)


def created_with(connection: Connection, key_digest: bytes) -> tuple[Message, bytes | None] | None:
    """Return the message that an idempotency key created, and the digest of that request."""
    query = _MESSAGES.add_columns(messages.c.request_digest)
    row = connection.execute(query.where(messages.c.idempotency_digest == key_digest)).first()
    return (Message(*row[:-1]), row.request_digest) if row else None


def times_since(connection: Connection, writer: str, since: Millis, now: Millis) -> list[Millis]:
    """Return when the player wrote each of their messages in this span, oldest first."""
    query = select(messages.c.at).where(messages.c.player_id == writer)
    in_span = query.where(messages.c.at > since, messages.c.at <= now)
    return list(connection.scalars(in_span.order_by(messages.c.at)))


def page(
    connection: Connection, game_key: int, reader: str, after: int, limit: int
) -> list[Message]:
    asked = {"key": game_key, "reader": reader, "after": after, "limit": limit}
    return list(map(Message._make, connection.execute(_PAGE, asked)))


def with_news(
    connection: Connection, waiting: set[tuple[str, Awaited]]
) -> set[tuple[str, Awaited]]:
    """Return those of the waiting readers whose game has a later message."""
    query = select(games.c.key, games.c.last_message).where(is_among(games.c.key, "keys"))
    rows = connection.execute(query, {"keys": {awaited.game_key for _, awaited in waiting}})
    newest = {key: number or 0 for key, number in rows}
    return {(p, each) for p, each in waiting if newest.get(each.game_key, 0) > each.after}


def unread_games(
    connection: Connection, reader: str, before: int | None, limit: int
) -> list[Unread]:
    query = _UNREAD.params(reader=reader)
    rows = newest_first(connection, query, unread.c.game_key, before, limit)
    return list(map(Unread._make, rows))


def mark_read(connection: Connection, game_key: int, reader: str, up_to: int) -> None:
    own = (unread.c.player_id == reader) & (unread.c.game_key == game_key)
    connection.execute(delete(unread).where(own, unread.c.newest <= up_to))
    advancing = update(unread).where(own, unread.c.read_up_to < up_to)
    connection.execute(advancing.values(read_up_to=up_to))


def written(connection: Connection, subject: str) -> list[Written]:
    """Return all the messages of a game or of a player, oldest first."""
    columns = games.c.id, *messages.c["number", "at", "player_id"], players.c.name, messages.c.text
    query = select(*columns).join_from(messages, games).join(players).where(_belongs_to(subject))
    rows = connection.execute(query.order_by(messages.c.at, messages.c.number))
    return list(map(Written._make, rows))


def remove(connection: Connection, subject: str, numbers: Collection[int] | None) -> int:
    """Remove these messages of a game, or all of a game's or a player's. Return how many."""
    chosen = [] if numbers is None else [messages.c.number.in_(numbers)]
    return connection.execute(delete(messages).where(_belongs_to(subject), *chosen)).rowcount


def forget_player(connection: Connection, player_id: str) -> None:
    for table in (unread, messages):
        connection.execute(delete(table).where(table.c.player_id == player_id))


def _belongs_to(subject: str) -> ColumnElement[bool]:
    game = select(games.c.key).where(games.c.id == subject).correlate(None).scalar_subquery()
    return (messages.c.player_id == subject) | (messages.c.game_key == game)
