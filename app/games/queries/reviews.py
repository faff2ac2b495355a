"""Reviews of ended deals. A separate process computes them, one at a time."""

import logging

from cachetools import LRUCache
from gevent.lock import Semaphore

from app.common.errors import ApiError, invalid, over_limit
from app.games.queries.history import History
from app.games.repository import GameRepository
from sevens.bots.program import Failure, Program
from sevens.engine.events import Json

_MOST_SECONDS = 60
_MOST_QUEUED_A_PLAYER = 2
# Enough for a class of 40 in which everyone asks for two.
_MOST_QUEUED = 100
_CACHED = 100

logger = logging.getLogger(__name__)


class Reviews:
    def __init__(self, repository: GameRepository, history: History) -> None:
        self._repository = repository
        self._history = history
        # `Searches` has a process of its own, so that no bot's move waits behind a review.
        self.program = Program.of_function(
            "sevens.bots.review:review_deal", seconds=_MOST_SECONDS, in_background=True
        )
        self._one_at_a_time = Semaphore()
        # For each request that waits: its player, and the hash at the end of its deal.
        self._queued: list[tuple[str, str]] = []
        self._cache: LRUCache[str, list[Json]] = LRUCache(_CACHED)

    def of_deal(self, game_id: str, deal: int, player: str) -> list[Json]:
        loaded = self._repository.get(game_id)
        game = loaded.game
        if deal > game.rules.deals:
            raise invalid({"deal": [f"The game has deals 1 to {game.rules.deals}."]})
        if deal > len(game.results):
            raise ApiError("deal_not_ended", "Its hands are still hidden. Ask again when it ends.")
        log, states = self._history.checked(loaded)
        end = next(state for state in states if len(state.results) == deal)
        # The key is the hash, because after a restore the same deal can end in another way.
        if (items := self._cache.get(end.hash)) is not None:
            return items
        self._check_queue(player, end.hash)
        self._queued.append((player, end.hash))
        try:
            with self._one_at_a_time:
                if end.hash not in self._cache:
                    events = list(map(end.codec.write_event, log[: end.version]))
                    self._cache[end.hash] = self.program.ask({"events": events, "deal": deal})
                return self._cache[end.hash]
        except Failure as failure:
            logger.error("The review of game %s %s", game_id, failure.reason)
            raise ApiError("internal_error", "The review failed. Send the request again.") from None
        finally:
            self._queued.remove((player, end.hash))

    def _check_queue(self, player: str, deal_hash: str) -> None:
        """The limits count deals, since asking for one that is already queued adds no work."""
        deals = {queued for _, queued in self._queued}
        own = {queued for asker, queued in self._queued if asker == player}
        is_full = len(deals) >= _MOST_QUEUED or len(own) >= _MOST_QUEUED_A_PLAYER
        if is_full and deal_hash not in deals:
            raise over_limit("Other reviews are under way. Try again in a moment.", retry_after=2)
