"""Searches for `expert`'s moves in another process, and saves them.

A search is not stored. If one is lost, the game comes due, and `Timeouts` has a quick bot move.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from weakref import WeakValueDictionary

import gevent
import orjson
from cachetools import LRUCache
from gevent.lock import Semaphore

from app.common import clock, metrics
from app.common.background import attempt
from app.games import automatic, deadlines
from app.games.changes import Change
from app.games.loaded import LoadedGame
from app.games.repository import GameRepository
from sevens.bots.program import Failure, Program
from sevens.engine.actions import Move, move_of
from sevens.engine.game import Game
from sevens.engine.view import view

# This is long past the move's own deadline, and only ends a process that hangs.
_MOST_SECONDS = 20
_LOGS_KEPT = 200

logger = logging.getLogger(__name__)


def needs_search(change: Change) -> bool:
    return bool(change.events) and automatic.is_experts_turn(change.after.game)


class Searches:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository
        self.program = Program.of_function(
            "sevens.bots.expert:expert", seconds=_MOST_SECONDS, in_background=True
        )
        self._queue = Semaphore()
        self._own_queues: WeakValueDictionary[str | None, Semaphore] = WeakValueDictionary()
        self._logs: LRUCache[str, tuple[Game, list[orjson.Fragment]]] = LRUCache(_LOGS_KEPT)

    def begin(self, change: Change) -> None:
        gevent.spawn(attempt, partial(self._move, change.after))

    def _move(self, loaded: LoadedGame) -> None:
        game = loaded.game
        found = self._search(loaded)
        metrics.SEARCHES.labels("found" if found else "failed").inc()
        move = found or automatic.quick_move(game)
        self._repository.update(
            game.id, lambda now: move if now.game.hash == game.hash else None, confirm_repeat=False
        )

    def _search(self, loaded: LoadedGame) -> Move | None:
        game, deal = loaded.game, loaded.game.deal
        assert deal, "the game must be in play"
        try:
            with self._turn_of(automatic.next_person(game)):
                if _is_late(game):
                    return None
                seen = view(game, deal.turn, {}, listed=False)
                card = self.program.ask({"view": seen, "events": self._log(loaded)})
            if card not in deal.legal_moves():
                raise Failure("chose an illegal move")
        except Failure as failure:
            where = f"in game {game.id} at version {game.version}"
            logger.error("The expert bot %s %s", failure.reason, where)
            return None
        return None if _is_late(game) else move_of(deal.turn, card, "bot")

    @contextmanager
    def _turn_of(self, player: str | None) -> Iterator[None]:
        """Players take turns: each has one search in the shared queue, however many games wait."""
        own_queue = self._own_queues.setdefault(player, Semaphore())
        with own_queue, self._queue:
            yield

    def _log(self, loaded: LoadedGame) -> list[orjson.Fragment]:
        """Return the log as JSON. It is cached, since reading it costs more than a move does."""
        game = loaded.game
        earlier, written = self._logs.get(game.id, (None, []))
        if not (earlier and self._repository.extends(loaded, earlier)):
            written = []
        news = map(game.codec.write_event, self._repository.events_after(loaded, len(written)))
        # orjson's own bytes hold on to a buffer many times their size.
        written = [*written, *(orjson.Fragment(orjson.dumps(event).decode()) for event in news)]
        self._logs[game.id] = game, written
        return written


def _is_late(game: Game) -> bool:
    return clock.now() >= (deadlines.search_deadline(game) or 0)
