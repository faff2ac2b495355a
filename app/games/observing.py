"""The log lines and metrics that follow a commit."""

import logging
from functools import cache

from app.common import metrics
from app.games.changes import Change
from sevens.engine.actions import Passed, Played
from sevens.engine.times import SECOND

_moves_by = cache(metrics.MOVES.labels)

logger = logging.getLogger(__name__)


def log_timeout(change: Change) -> None:
    event, before = change.events[0], change.before and change.before.game
    assert before, "the clock creates no game"
    fields = {
        "game": before.id,
        "version": event.version,
        "type": event.action.type,
        "seat": before.turn,
        "player": before.player_on_turn,
        "waited_seconds": round((event.at - before.turn_began) / SECOND),
    }
    logger.info("timeout", extra={"fields": fields})


def count_moves(change: Change) -> None:
    for event in change.events:
        if isinstance(event.action, (Played, Passed)):
            _moves_by(event.action.by).inc()
