"""Lists of games, and a player's results over them."""

from functools import partial
from typing import Literal, NamedTuple

from app.common.batching import Batcher
from app.common.paging import KEY_BYTES, PageRequest, Position, fetch_page, fetch_ranked_page
from app.db.database import Database
from app.games.loaded import LoadedGame
from app.games.repository import GameRepository
from app.games.scheduler.outages import Outages
from app.games.store import careers, game_metadata, listings, lobby
from app.games.store.careers import Career
from app.games.store.listings import InboxFilter
from app.games.store.logs import GameRow
from sevens.engine.times import LATEST

Order = Literal["created", "deadline", "ended"]

# Lists run from the highest rank down, so a game's rank is minus its deadline.
_NO_DEADLINE = -LATEST - 1


class GamePage(NamedTuple):
    games: list[LoadedGame]
    next: str | None


class Browsing:
    def __init__(self, database: Database, repository: GameRepository, outages: Outages) -> None:
        self._database = database
        self._repository = repository
        self._outages = outages
        self._turns = Batcher(self._read_turns)

    def lobby(self, status: str | None, ruleset: str | None, page: PageRequest) -> GamePage:
        with self._database.connect() as connection:
            ranked = partial(lobby.page, connection, status, ruleset)
            rows, cursor = fetch_ranked_page("lobby", page, ranked, size=KEY_BYTES)
        return GamePage(self._repository.get_many(rows), cursor)

    def inbox(self, player_id: str, only: InboxFilter, order: Order, page: PageRequest) -> GamePage:
        if order == "deadline":
            by_deadline = partial(self._by_deadline, player_id, only)
            rows, cursor = fetch_ranked_page("deadline", page, by_deadline)
        elif order == "ended":
            with self._database.connect() as connection:
                by_ending = partial(listings.inbox_by_ending, connection, player_id, only)
                rows, cursor = fetch_ranked_page("ended", page, by_ending)
        elif only.my_turn and only.status in (None, "playing"):
            rows, cursor = fetch_page("inbox", page, partial(self._on_turn, player_id, only))
        else:
            with self._database.connect() as connection:
                newest = partial(listings.inbox, connection, player_id, only)
                rows, cursor = fetch_page("inbox", page, newest)
        return GamePage(self._repository.get_many(rows), cursor)

    def invitations(self, player_id: str, ruleset: str | None, page: PageRequest) -> GamePage:
        with self._database.connect() as connection:
            newest = partial(game_metadata.invited_to, connection, player_id, ruleset)
            rows, cursor = fetch_page("invitations", page, newest)
        found = self._repository.get_many(rows)
        return GamePage([loaded for loaded in found if player_id in loaded.reservations], cursor)

    def career(self, player_id: str) -> Career:
        with self._database.connect() as connection:
            return careers.career(connection, player_id)

    def open_games(self, player_id: str) -> set[str]:
        with self._database.connect() as connection:
            return listings.open_games(connection, player_id)

    def _on_turn(
        self, player_id: str, only: InboxFilter, before: int | None, limit: int
    ) -> list[GameRow]:
        """Clients poll for this most, so it is batched. The limit on open games keeps it short."""
        rows = [
            row
            for row, ruleset in self._turns.submit([player_id])[player_id].items()
            if only.ruleset in (None, ruleset) and (before is None or row.key < before)
        ]
        return sorted(rows, reverse=True)[:limit]

    def _read_turns(self, player_ids: list[str]) -> dict[str, dict[GameRow, str]]:
        with self._database.connect() as connection:
            return listings.on_turn(connection, player_ids)

    def _by_deadline(
        self, player_id: str, only: InboxFilter, before: Position | None, limit: int
    ) -> list[tuple[int, GameRow]]:
        last_rank, last_key = before or (None, None)
        is_past_play = last_rank == _NO_DEADLINE
        below = last_key if is_past_play else None
        ranked = [] if is_past_play else self._ranked_in_play(player_id, only)
        ranked = [(rank, row) for rank, row in ranked if not before or (rank, row.key) < before]
        if len(ranked) < limit and not only.is_only_in_play:
            with self._database.connect() as connection:
                others = listings.inbox_not_in_play(connection, player_id, only, below, limit)
            # A game that has just ended could be in both parts.
            listed = {row.key for _, row in ranked}
            ranked += [(_NO_DEADLINE, row) for row in others if row.key not in listed]
        return ranked[:limit]

    def _ranked_in_play(self, player_id: str, only: InboxFilter) -> list[tuple[int, GameRow]]:
        """Load every game in play, since no row holds its deadline. Open games are limited."""
        with self._database.connect() as connection:
            rows = {row.key: row for row in listings.inbox_in_play(connection, player_id, only)}
        games = self._repository.get_many(list(rows.values()))
        deadlines = {loaded.key: self._outages.deadline(loaded) for loaded in games}
        ranked = [(-deadline, rows[key]) for key, deadline in deadlines.items() if deadline]
        return sorted(ranked, reverse=True)
