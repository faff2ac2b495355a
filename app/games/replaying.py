"""Rebuilds a stored game from its log."""

from app.games.store.logs import StoredGame
from sevens.engine.events import Event
from sevens.engine.game import Game
from sevens.engine.replay import BadLog, replay
from sevens.engine.shuffle import commitment


def replay_stored(stored: StoredGame) -> tuple[Game, list[Event]]:
    """A stored game's state and log, or `BadLog` if it is damaged."""
    row, log = stored.row, stored.events()
    game = replay(log, stored.secrets)
    for deal, committed in enumerate(game.created.commitments, start=1):
        if commitment(stored.secrets.get(deal, "")) != committed:
            raise BadLog(1, f"the stored secret of deal {deal} is missing or wrong")
    if game.id != row.id:
        raise BadLog(1, "it is another game's log")
    # The row was read first, so the log may be past its head, but must pass through it.
    if isinstance(row.version, int) and game.version < row.version:
        raise BadLog(game.version + 1, f"the log is cut short: it had {row.version} events")
    if not any(bytes.fromhex(event.hash) == row.head for event in reversed(log)):
        raise BadLog(game.version, "the log does not have the hash that the game's row holds")
    return game, log
