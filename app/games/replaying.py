"""Rebuilds a game's state from stored rows: from the first event, or from a later state."""

from app.games import snapshots
from app.games.snapshots import BadSnapshot, Snapshot
from app.games.store import event_rows
from app.games.store.logs import StoredGame, Tail
from sevens.engine.events import Event
from sevens.engine.game import Game
from sevens.engine.replay import BadLog, replay
from sevens.engine.shuffle import commitment


def replay_stored(stored: StoredGame) -> tuple[Game, list[Event]]:
    """Replay a whole log. Return the state and the events, or raise `BadLog`."""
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


def replay_tail(start: Snapshot, tail: Tail) -> tuple[Game, list[Event]]:
    """Replay the events after `start`. Raise `BadLog` unless they lead to the row's head hash."""
    codec = start.game.codec
    events = [event_rows.from_row(codec, row) for row in tail.event_rows]
    game = replay(events, start.secrets, start.game)
    if (game.id, bytes.fromhex(game.hash)) != (tail.row.id, tail.row.head):
        raise BadLog(game.version, "the log does not end at the hash that the game's row holds")
    return game, events


def replay_snapshot(tail: Tail) -> tuple[Snapshot, list[Event]]:
    """Bring the stored snapshot up to date, or raise `BadSnapshot`."""
    assert tail.snapshot is not None
    start = snapshots.decode(tail.snapshot)
    try:
        game, events = replay_tail(start, tail)
    except Exception:
        # A wrong state can make the engine raise anything, and the text could name a hidden card.
        raise BadSnapshot("the later events do not follow from it") from None
    return Snapshot(game, start.secrets), events
