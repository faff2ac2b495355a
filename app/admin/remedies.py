"""What the operator can put right. A remedy is stored with its reason, and touches no log."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from app.admin.store import remedies
from app.admin.store.remedies import Remedy
from app.common import clock
from app.common.errors import ApiError
from app.db.database import Connection, Database
from app.db.errors import Unavailable
from app.games.choices import NewMetadata, play_out
from app.games.metadata import Void
from app.games.repository import MOST_RACES, GameRepository
from app.messages import store as messages
from app.players.profile_changes import ProfileChanges
from app.players.store import players
from app.players.tokens import Tokens

AFTER_A_RESTORE = "The server was restored from a backup, so hands of this game may be known."
_TOKEN_LABEL = "From the operator"


class Remedies:
    def __init__(
        self,
        database: Database,
        profiles: ProfileChanges,
        tokens: Tokens,
        repository: GameRepository,
    ) -> None:
        self._database = database
        self._profiles = profiles
        self._tokens = tokens
        self._repository = repository

    def given_to(self, subject: str) -> list[Remedy]:
        with self._database.connect() as connection:
            return remedies.of_subject(connection, subject)

    def is_banned(self, player_id: str) -> bool:
        with self._database.connect() as connection:
            return players.is_banned(connection, player_id)

    def new_token(self, player_id: str, reason: str, revokes_others: bool) -> str:
        remedy = Remedy(player_id, "token", reason, clock.now())
        with self._recorded(remedy) as connection:
            if players.is_banned(connection, player_id):
                raise ApiError("forbidden", "A banned player's token would not work. Unban first.")
            if revokes_others:
                self._tokens.revoke_all(connection, player_id)
            return self._tokens.create(connection, player_id, _TOKEN_LABEL, "all", remedy.at)[1]

    def rename(self, player_id: str, name: str, reason: str) -> None:
        with self._recorded(Remedy(player_id, "rename", reason, clock.now())) as connection:
            players.rename(connection, player_id, name)

    def set_banned(self, player_id: str, is_banned: bool, reason: str) -> None:
        remedy = Remedy(player_id, "ban" if is_banned else "unban", reason, clock.now())
        with self._recorded(remedy) as connection:
            players.set_banned(connection, player_id, is_banned)

    def set_void(self, game_id: str, is_void: bool, reason: str) -> bool:
        """Void a game, change the reason, or unvoid it. Return False if nothing had to change."""
        for _ in range(MOST_RACES):
            before, now = self._repository.get(game_id), clock.now()
            old, new = before.metadata.void, Void(reason, now) if is_void else None
            if (old and old.reason) == (new and new.reason):
                return False
            change = play_out(before, NewMetadata(before.metadata._replace(void=new)))
            with self._repository.transaction() as transaction:
                if transaction.append([change]):
                    remedy = Remedy(game_id, "void" if is_void else "unvoid", reason, now)
                    remedies.add(transaction.connection, remedy)
                    return True
        raise Unavailable(f"game {game_id} kept changing during a write")

    def messages_of(self, subject: str) -> list[messages.Written]:
        with self._database.connect() as connection:
            return messages.written(connection, subject)

    def remove_messages(self, subject: str, numbers: Collection[int] | None, reason: str) -> int:
        """Remove some of a game's messages, or all of a game's or a player's. Return how many."""
        remedy = Remedy(subject, "remove messages", reason, clock.now())
        with self._database.transaction() as connection:
            if removed := messages.remove(connection, subject, numbers):
                remedies.add(connection, remedy)
        return removed

    def exposed_by_a_restore(self) -> list[str]:
        """Return the open games that are not void. A waiting game already has its secrets too."""
        with self._database.connect() as connection:
            return remedies.open_games_not_void(connection)

    @contextmanager
    def _recorded(self, remedy: Remedy) -> Iterator[Connection]:
        with self._profiles.transaction(remedy.subject) as connection:
            yield connection
            remedies.add(connection, remedy)
