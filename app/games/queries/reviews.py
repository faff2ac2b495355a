"""Reviews of ended deals, which another process works out."""

import logging

from cachetools import LRUCache
from gevent.lock import Semaphore

from app.common.errors import ApiError, invalid, over_limit
from app.games.loaded import LoadedGame
from app.games.queries.history import History
from app.games.repository import GameRepository
from sevens.bots.program import Failure, Program
from sevens.engine.events import Json

_MOST_SECONDS = 60
_MOST_WAITING = 8
_MOST_WAITING_A_PLAYER = 2
_KEPT = 100

logger = logging.getLogger(__name__)


class Reviews:
    def __init__(self, repository: GameRepository, history: History) -> None:
        self._repository = repository
        self._history = history
        # Not the process of `Searches`, whose moves would wait behind a review.
        self.program = Program.of_function(
            "sevens.bots.review:review_deal", seconds=_MOST_SECONDS, in_background=True
        )
        self._one_at_a_time = Semaphore()
        self._waiting: list[str] = []
        self._kept: LRUCache[str, list[Json]] = LRUCache(_KEPT)

    def of_deal(self, game_id: str, deal: int, player: str) -> list[Json]:
        loaded = self._repository.get(game_id)
        game = loaded.game
        if deal > game.rules.deals:
            raise invalid({"deal": [f"The game has deals 1 to {game.rules.deals}."]})
        if deal > len(game.results):
            raise ApiError("deal_not_ended", "Its hands are still hidden. Ask again when it ends.")
        if (
            len(self._waiting) >= _MOST_WAITING
            or self._waiting.count(player) >= _MOST_WAITING_A_PLAYER
        ):
            raise over_limit("Other reviews are under way. Try again in a moment.", retry_after=2)
        self._waiting.append(player)
        try:
            return self._review(loaded, deal)
        except Failure as failure:
            logger.error("The review of game %s %s", game_id, failure.reason)
            raise ApiError("internal_error", "The review failed. Send the request again.") from None
        finally:
            self._waiting.remove(player)

    def _review(self, loaded: LoadedGame, deal: int) -> list[Json]:
        log, states = self._history.checked(loaded)
        end = next(game for game in states if len(game.results) == deal)
        # By the hash, since after a restore the same deal can end in another way.
        if (items := self._kept.get(end.hash)) is not None:
            return items
        with self._one_at_a_time:
            if end.hash not in self._kept:
                events = list(map(end.codec.write_event, log[: end.version]))
                self._kept[end.hash] = self.program.ask({"events": events, "deal": deal})
            return self._kept[end.hash]
