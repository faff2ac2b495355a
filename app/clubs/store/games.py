"""A club's games: who met in them, and whether they have ended."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, bindparam, func, select, text, update

from app.db.queries import is_among, newest_first
from app.db.tables import club_games, games
from app.games.loaded import LoadedGame
from app.games.store.logs import ROW_COLUMNS, GameRow
from sevens.engine.times import Millis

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


def write(connection: Connection, changed: Sequence[LoadedGame]) -> None:
    rows = [
        {
            "key": loaded.key,
            "people": " ".join(_people_of(loaded)),
            "ended_at": loaded.game.ended_at,
            "is_struck": loaded.metadata.is_struck,
        }
        for loaded in changed
    ]
    connection.execute(update(club_games).where(club_games.c.game_key == bindparam("key")), rows)


def with_ids(connection: Connection, game_ids: Collection[str]) -> dict[GameRow, str]:
    """Return these games' rows, with their statuses."""
    query = select(games.c.status, *ROW_COLUMNS).where(is_among(games.c.id, "ids"))
    return {GameRow(*row): status for status, *row in connection.execute(query, {"ids": game_ids})}


def count_struck(connection: Connection, club_key: int) -> int:
    query = select(func.count()).where(
        club_games.c.club_key == club_key, text("club_games.is_struck")
    )
    return connection.scalar(query) or 0


def endings(connection: Connection, club_key: int) -> dict[str, Millis | None]:
    """Return when each of a club's games has ended, by its id."""
    query = select(club_games).where(club_games.c.club_key == club_key)
    return {row.game_id: row.ended_at for row in connection.execute(query)}


def set_ending(
    connection: Connection, game_key: int, old: Millis | None, new: Millis | None
) -> None:
    """Correct a stored ending, unless the game has ended since `old` was read."""
    own = update(club_games).where(club_games.c.game_key == game_key)
    same = own.where(club_games.c.ended_at.is_not_distinct_from(old))
    connection.execute(same.values(ended_at=new))


def _people_of(loaded: LoadedGame) -> list[str]:
    is_cancelled = loaded.game.status == "cancelled"
    return [] if is_cancelled else [*loaded.game.players, *loaded.reservations]
