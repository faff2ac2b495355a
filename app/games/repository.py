"""The repository of games. Every load and every change goes through it.

Writes use optimistic concurrency. A command decides on a state without holding a lock, and the
append succeeds only if the game's row still has that state's head hash and metadata revision.
If another writer came first, the command is decided again on the new state.
"""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from app.common import metrics
from app.common.background import attempt
from app.common.batching import Batcher
from app.common.errors import RULE_BREACHES, ApiError, breach_of_rules, not_found
from app.db.database import Database
from app.db.errors import Unavailable
from app.db.postgres import Postgres
from app.db.probes import confirm_earlier_commits
from app.games.changes import AfterCommit, Change, Projection
from app.games.choices import Choice, play_out
from app.games.loaded import GameCache, LoadedGame
from app.games.loading import GameReader
from app.games.store import logs
from app.games.store.logs import GameRow
from app.games.transaction import GameTransaction
from sevens.engine.errors import UnsupportedRuleset
from sevens.engine.events import Event
from sevens.engine.game import Game
from sevens.ids import is_id

MOST_RACES = 50

logger = logging.getLogger(__name__)


class GameRepository:
    def __init__(self, database: Database, cached_games: int) -> None:
        self.cache = GameCache(cached_games)
        self.projections: list[Projection] = []
        self.after_commit: list[AfterCommit] = []
        self._database = database
        self._reader = GameReader(database, self.cache)
        self._moves = Batcher(self._append_moves)

    def get(self, game_id: str) -> LoadedGame:
        """Return the game as the database has it now."""
        found = self._reader.load([game_id]).get(game_id) if is_id(game_id) else None
        if found is None:
            raise not_found("game")
        if isinstance(found, Exception):
            raise found
        return found

    def get_all(self, game_ids: Sequence[str]) -> list[LoadedGame]:
        """Like `get` for each id. Games that are missing or unreadable are left out."""
        games = []
        for game_id, found in (self._reader.load(game_ids) if game_ids else {}).items():
            if isinstance(found, LoadedGame):
                games.append(found)
            elif isinstance(found, UnsupportedRuleset):
                logger.warning("Game %s is unsupported: %s", game_id, found)
            else:
                logger.error("Game %s is damaged at %s", game_id, found)
        return games

    def get_many(self, rows: Sequence[GameRow]) -> list[LoadedGame]:
        """Return the games of a listing, in order. Its rows show which cached ones are current."""
        found = {
            row.id: known
            for row in rows
            if (known := self.cache.get(row.id)) and known.is_as_in(row) and not known.game.is_over
        }
        others = self.get_all([row.id for row in rows if row.id not in found])
        found |= {loaded.game.id: loaded for loaded in others}
        return [found[row.id] for row in rows if row.id in found]

    def events_after(self, loaded: LoadedGame, version: int) -> Sequence[Event]:
        """Return the events after a version, up to the version of `loaded`."""
        if (start := len(loaded.recent) - (loaded.game.version - version)) >= 0:
            return loaded.recent[start:]
        with self._database.connect() as connection:
            return logs.events_after(connection, loaded.key, loaded.game, version)

    def extends(self, loaded: LoadedGame, earlier: Game) -> bool:
        """Whether the log of `loaded` passes through an earlier state."""
        since = self.events_after(loaded, earlier.version - 1)
        return bool(since) and since[0].hash == earlier.hash

    def update(
        self,
        game_id: str,
        choose: Choice,
        confirm_repeat: bool = True,
        known: LoadedGame | None = None,
    ) -> LoadedGame:
        """Load the game, let `choose` pick an action, and save it. Retry after a conflict.

        `choose` returns None for a request that was already carried out. With `confirm_repeat`,
        that succeeds only if the earlier commit is as durable as a new one would be.
        """
        # The first try may use a stale state, because the append would then fail. An error or a
        # repeat makes no append, so it counts only when it comes from a fresh state.
        if cached := known or self.cache.get(game_id):
            with suppress(ApiError, *RULE_BREACHES):
                if (chosen := choose(cached)) and (after := self.save(play_out(cached, chosen))):
                    return after
        for _ in range(MOST_RACES):
            before = self.get(game_id)
            try:
                chosen = choose(before)
                if chosen is None:
                    if confirm_repeat:
                        confirm_earlier_commits(self._database)
                    return before
                change = play_out(before, chosen)
            except RULE_BREACHES as error:
                raise breach_of_rules(error) from None
            if after := self.save(change):
                return after
        raise Unavailable(f"game {game_id} kept changing during a write")

    def save(self, change: Change) -> LoadedGame | None:
        """Append a change and commit. Return None, with nothing written, after a conflict."""
        may_share_commit = change.is_plain_move and isinstance(self._database.dialect, Postgres)
        if may_share_commit and self._moves.submit([change]).get(change.after.key) is change:
            self._publish(change)
            return change.after
        with self.transaction() as transaction:
            appended = transaction.append([change])
        if not appended:
            metrics.CONFLICTS.inc()
            return None
        return appended[0].after

    @contextmanager
    def transaction(self) -> Iterator[GameTransaction]:
        """Change several games, or games and other rows, in one commit."""
        with self._database.transaction() as connection:
            transaction = GameTransaction(connection, self.projections)
            yield transaction
        for change in transaction.changes:
            self._publish(change)

    def _append_moves(self, moves: Sequence[Change]) -> dict[int, Change]:
        """Append many games' moves in one commit, and return each game's that was stored."""
        one_a_game = list({change.after.key: change for change in moves}.values())
        projections = [each for each in self.projections if any(map(each.when, one_a_game))]
        opening = self._database.transaction if projections else self._database.single_write
        try:
            with opening() as connection:
                # Waiting for one game's lock would hold up the others, and could deadlock.
                transaction = GameTransaction(connection, projections)
                appended = transaction.append(one_a_game, skip_locked=True)
        except Unavailable:
            raise
        except Exception:
            # One damaged game must not fail the others, so `save` goes on to try each alone.
            logger.exception("A batch of moves could not be appended")
            return {}
        return {change.after.key: change for change in appended}

    def _publish(self, change: Change) -> None:
        # The change is already stored, so a hook's failure is logged and never reaches the caller.
        self.cache.put(change.after)
        for hook in self.after_commit:
            attempt(partial(hook.run_if_due, change))
