"""Reads every game with the rows that are derived from its log, and rebuilds those."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select, update

from app.db.queries import is_among
from app.db.tables import club_games, clubs, deal_secrets, events, games, members, rematches
from app.games.deadlines import check_after_change
from app.games.snapshots import Snapshot, encode
from app.games.store import summaries
from app.games.store.append import put_snapshot
from app.games.store.logs import GameRow, StoredGame, Tail, tails, whole_games
from app.games.store.profiles import new_revision
from sevens.engine.game import Game
from sevens.engine.times import Millis


class Scanned(NamedTuple):
    """A game's log, and every row that is derived from it."""

    stored: StoredGame
    row: dict[str, Any]
    members: list[dict[str, Any]]
    tail: Tail | None
    """The snapshot and the events after it, if they were asked for."""


class GameFilter(NamedTuple):
    player_id: str | None = None
    since: Millis | None = None
    """Only games with an event at or after this time."""
    club_id: str | None = None
    until: Millis | None = None
    """Only games with no event at or after this time."""

    def conditions(self) -> Iterator[ColumnElement[bool]]:
        if self.player_id is not None:
            theirs = select(members.c.game_key).where(members.c.player_id == self.player_id)
            yield games.c.key.in_(theirs)
        if self.club_id is not None:
            its = select(club_games.c.game_key).join(clubs).where(clubs.c.id == self.club_id)
            yield games.c.key.in_(its)
        # These are negated, so that a game whose last event is missing is included, and reported.
        last = select(1).where(
            events.c.game_key == games.c.key, events.c.version == games.c.version
        )
        if self.since is not None:
            yield ~last.where(events.c.at < self.since).exists()
        if self.until is not None:
            yield ~last.where(events.c.at >= self.until).exists()


def count_games(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(games)) or 0


def games_after(
    connection: Connection, only: GameFilter, key: int, limit: int, with_snapshots: bool
) -> list[Scanned]:
    query = select(games).where(games.c.key > key, *only.conditions())
    rows = connection.execute(query.order_by(games.c.key).limit(limit)).mappings().all()
    heads = [GameRow(*(row[name] for name in GameRow._fields)) for row in rows]
    stored = whole_games(connection, heads)
    by_game = defaultdict(list)
    of_batch = select(members).where(is_among(members.c.game_key, "keys"))
    for member in connection.execute(of_batch, {"keys": [head.key for head in heads]}):
        by_game[member.game_key].append(member._asdict())
    found = tails(connection, {str(head.id): None for head in heads}) if with_snapshots else ()
    tail_of = {tail.row.key: tail for tail in found}
    return [
        Scanned(game, dict(row), by_game[game.row.key], tail_of.get(game.row.key))
        for game, row in zip(stored, rows, strict=True)
    ]


def has_club(connection: Connection, club_id: str) -> bool:
    query = select(clubs.c.key).where(clubs.c.id == club_id)
    return connection.scalar(query) is not None


def successors(connection: Connection, keys: Collection[int]) -> dict[int, str]:
    """The id of each game's rematch, by its own key."""
    query = select(rematches.c.game_key, games.c.id).where(
        is_among(rematches.c.game_key, "keys"), rematches.c.successor_key == games.c.key
    )
    return {row.game_key: row.id for row in connection.execute(query, {"keys": keys})}


def keys_without_row(connection: Connection) -> list[int]:
    """Games that have secrets, and so had a log, but have lost their row."""
    has_row = select(1).where(games.c.key == deal_secrets.c.game_key).exists()
    return list(connection.scalars(select(deal_secrets.c.game_key).where(~has_row).distinct()))


def rebuild(connection: Connection, stored: StoredGame, game: Game) -> bool:
    """Rewrite a game's listing and snapshot. Return False if it has changed since it was read."""
    row = stored.row
    unchanged = update(games).where(games.c.key == row.key, games.c.head == row.head)
    rebuilt = unchanged.values(
        **summaries.game_columns(game),
        due_at=check_after_change(game),
        ruleset=game.rules.ruleset,
        # Servers then drop any state that they have cached from a wrong snapshot.
        metadata_revision=new_revision(),
    )
    if not connection.execute(rebuilt).rowcount:
        return False
    summaries.write_members(connection, row.key, game)
    put_snapshot(connection, row.key, game.version, encode(Snapshot(game, stored.secrets)))
    return True
