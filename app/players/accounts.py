"""Creating, finding, listing and renaming players."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from app.common import clock
from app.common.errors import bad_token, not_found
from app.common.paging import PageRequest, fetch_ranked_page
from app.db.database import Connection, Database
from app.players.absences import DAYS_A_YEAR, Allowance, allowance_of
from app.players.profile_changes import ProfileChanges
from app.players.store import open_players
from app.players.store import players as store
from app.players.store.open_players import OpenPlayer
from app.players.store.players import Player
from app.players.store.tokens import add_token
from app.players.tokens import draw_token
from sevens.engine.times import Millis
from sevens.ids import is_id, new_id


class Account(NamedTuple):
    """A player as they see themselves."""

    id: str
    name: str
    created_at: Millis
    away_until: Millis | None = None
    away_days_left: int = DAYS_A_YEAR
    open_to_invitations: bool = False

    def with_allowance(self, allowance: Allowance) -> "Account":
        return self._replace(away_until=allowance.away_until, away_days_left=allowance.days_left)


class SignedIn(NamedTuple):
    account: Account
    token: str


class Accounts:
    def __init__(self, database: Database, profiles: ProfileChanges) -> None:
        self._database = database
        self._profiles = profiles

    def register(self, name: str, label: str = "first") -> SignedIn:
        """Create a player, and return them with their first token."""
        row, token = draw_token(new_id(), label, "all", clock.now())
        player = Player(row.player_id, name, row.created_at)
        with self._database.transaction() as connection:
            store.add_player(connection, player)
            add_token(connection, row)
        return SignedIn(Account(*player), token)

    def player(self, player_id: str) -> Player:
        with self._database.connect() as connection:
            if is_id(player_id) and (player := store.player(connection, player_id)):
                return player
        raise not_found("player")

    def me(self, player_id: str) -> Account:
        now = clock.now()
        with self._database.connect() as connection:
            if player := store.player(connection, player_id):
                return account_of(connection, player, now)
        raise bad_token()

    def edit(
        self, player_id: str, name: str | None = None, open_to_invitations: bool | None = None
    ) -> Account:
        now = clock.now()
        # Only a name is shown in games, so only a new name revises them.
        opening = self._profiles.transaction(player_id) if name else self._database.transaction()
        with opening as connection:
            if name:
                store.rename(connection, player_id, name)
            player = store.lock_player(connection, player_id)
            if open_to_invitations:
                open_players.add(connection, player_id, now)
            elif open_to_invitations is not None:
                open_players.remove(connection, player_id)
            return account_of(connection, player, now)

    def open_players(
        self, reader: str | None, page: PageRequest
    ) -> tuple[Sequence[OpenPlayer], str | None]:
        with self._database.connect() as connection:
            return fetch_ranked_page("open", page, partial(open_players.page, connection, reader))


def account_of(connection: Connection, player: Player, now: Millis) -> Account:
    allowance = allowance_of(connection, player.id, now)
    return Account(*player, *allowance, open_players.is_open(connection, player.id))
