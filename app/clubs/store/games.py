"""A club's games: who met in them, and their results."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, text, update

from app.db.queries import newest_first
from app.db.tables import club_games, games, result_counts
from app.games.store.game_metadata import is_void
from app.games.store.logs import ROW_COLUMNS, GameRow
from sevens.engine.times import Millis


class Ending(NamedTuple):
    ended_at: Millis | None
    result: str | None


class Result(NamedTuple):
    """A game's placings. Results sort in the order in which they are rated."""

    ended_at: Millis
    game_id: str
    text: str


# Spelled as in the partial index, or SQLite would not use it.
_IS_OPEN = text("club_games.ended_at IS NULL")
_ROWS = select(*ROW_COLUMNS).join_from(club_games, games, club_games.c.game_key == games.c.key)


def page(
    connection: Connection, club_key: int, status: str | None, before: int | None, limit: int
) -> list[GameRow]:
    query = _ROWS.where(club_games.c.club_key == club_key)
    if status:
        query = query.where(games.c.status == status)
    if status in ("waiting", "playing"):
        query = query.where(_IS_OPEN)  # This lets it use the index of open games.
    rows = newest_first(connection, query, club_games.c.game_key, before, limit)
    return [GameRow(*row) for row in rows]


def open_keys(connection: Connection, club_key: int) -> Sequence[int]:
    query = select(club_games.c.game_key).where(club_games.c.club_key == club_key, _IS_OPEN)
    return connection.scalars(query).all()


def waiting(connection: Connection, club_key: int) -> list[GameRow]:
    query = _ROWS.where(club_games.c.club_key == club_key, _IS_OPEN, games.c.status == "waiting")
    return [GameRow(*row) for row in connection.execute(query)]


def latest_tables(connection: Connection, club_key: int, most: int) -> list[list[str]]:
    query = select(club_games.c.people).where(club_games.c.club_key == club_key)
    rows = newest_first(connection, query, club_games.c.game_key, None, most)
    return [people.split() for (people,) in rows]


def write(connection: Connection, by_key: Mapping[int, tuple[Sequence[str], Ending]]) -> None:
    """Store each game's people and its ending."""
    rows = [
        {"key": key, "people": " ".join(people), **ending._asdict()}
        for key, (people, ending) in by_key.items()
    ]
    connection.execute(update(club_games).where(club_games.c.game_key == bindparam("key")), rows)


def endings(connection: Connection, club_key: int, first: int, last: int) -> dict[int, Ending]:
    """Return the stored endings of a club's games whose keys are in a range."""
    query = select(club_games).where(
        club_games.c.club_key == club_key, club_games.c.game_key.between(first, last)
    )
    return {row.game_key: Ending(row.ended_at, row.result) for row in connection.execute(query)}


def replace_ending(connection: Connection, game_key: int, old: Ending, new: Ending) -> None:
    """Correct a stored ending, unless the game has ended since `old` was read."""
    own = update(club_games).where(club_games.c.game_key == game_key)
    same = own.where(club_games.c.ended_at.is_not_distinct_from(old.ended_at))
    connection.execute(same.values(new._asdict()))


def count_writes(connection: Connection, club_keys: Iterable[int]) -> None:
    """Add one to a club's count of writes for each time that its key is given."""
    # Sorted, so that two transactions lock the rows in the same order.
    if rows := [{"key": key} for key in sorted(club_keys)]:
        own = update(result_counts).where(result_counts.c.club_key == bindparam("key"))
        connection.execute(own.values(writes=result_counts.c.writes + 1), rows)


def writes(connection: Connection, club_key: int) -> int:
    query = select(result_counts.c.writes).where(result_counts.c.club_key == club_key)
    return connection.scalar(query) or 0


def results_after(connection: Connection, club_key: int, time: Millis) -> list[Result]:
    query = select(club_games.c.ended_at, club_games.c.game_id, club_games.c.result).where(
        club_games.c.club_key == club_key,
        club_games.c.ended_at > time,
        club_games.c.result.is_not(None),
        ~is_void(club_games.c.game_key),
    )
    # Sorted here, since Postgres would compare ids by its locale.
    return sorted(map(Result._make, connection.execute(query)))
