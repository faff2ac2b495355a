"""Applies one command to many games, with one commit for each batch of them."""

import logging
from collections.abc import Sequence

from app.common.cooperative import cooperative
from app.games.choices import Choice, play_out
from app.games.repository import GameRepository
from app.games.store.logs import GameRow
from sevens.engine.replay import BadLog

# One resignation can let the bots play a whole game, and a batch's events are written without a
# pause, so a larger batch would stall the worker.
BATCH_SIZE = 20

logger = logging.getLogger(__name__)


def update_all(repository: GameRepository, rows: Sequence[GameRow], choose: Choice) -> None:
    """Do what `choose` picks in each game. An unreadable game is logged and left as it is."""
    for start in range(0, len(rows), BATCH_SIZE):
        games = repository.get_many(rows[start : start + BATCH_SIZE])
        changes = [
            play_out(game, chosen) for game in cooperative(games) if (chosen := choose(game))
        ]
        if not changes:
            continue
        with repository.transaction() as transaction:
            saved = {change.after.key for change in transaction.append(changes)}
        # A busy game may move during every batch, so after a conflict it is retried alone.
        for change in changes:
            if change.after.key not in saved:
                _update_alone(repository, change.after.game.id, choose)


def _update_alone(repository: GameRepository, game_id: str, choose: Choice) -> None:
    try:
        repository.update(game_id, choose, confirm_repeat=False)
    except BadLog as error:
        logger.error("Game %s is damaged at %s", game_id, error)
