"""Blocking. The chat, invitations and matchmaking each check for a block where they need to."""

from collections.abc import Sequence
from functools import partial

from app.common.errors import invalid, not_found, over_limit
from app.common.paging import PageRequest, fetch_page
from app.db.database import Database
from app.players.store import blocks
from app.players.store.blocks import Blocked
from app.players.store.players import lock_player, lock_unless_erased
from sevens.ids import is_id

MOST_BLOCKED = 1000


class Blocks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, player_id: str, other_id: str) -> None:
        if other_id == player_id:
            raise invalid({"player_id": ["You cannot block yourself."]})
        with self._database.transaction() as connection:
            lock_player(connection, player_id, shared=True)
            if not (is_id(other_id) and lock_unless_erased(connection, other_id)):
                raise not_found("player")
            blocks.add(connection, player_id, other_id)
            if blocks.count(connection, player_id) > MOST_BLOCKED:
                raise over_limit(f"A player may block {MOST_BLOCKED:,} others. Unblock one.")

    def remove(self, player_id: str, other_id: str) -> None:
        if not is_id(other_id):
            raise not_found("player")
        with self._database.single_write() as connection:
            blocks.remove(connection, player_id, other_id)

    def page(self, player_id: str, page: PageRequest) -> tuple[Sequence[Blocked], str | None]:
        with self._database.connect() as connection:
            return fetch_page("blocks", page, partial(blocks.page, connection, player_id))
