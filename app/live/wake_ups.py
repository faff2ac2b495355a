"""A game's wake-up, which carries its last moves so that another worker needs no query.

It is `game:hash:metadata_revision:version:time.move,time.move`.
"""

from app.games.loaded import LoadedGame
from app.games.store.event_rows import action_of, code_of
from sevens.engine.actions import Move
from sevens.engine.decide import decide
from sevens.engine.errors import IllegalEvent
from sevens.engine.hidden import Hidden

# More than one change holds, since two workers' wake-ups can overtake each other.
_MOST_MOVES = 6
_HASH_DIGITS = 32


def wake_up_for(loaded: LoadedGame) -> str:
    game, moves = loaded.game, list[str]()
    for event in reversed(loaded.recent[-_MOST_MOVES:]):
        if not isinstance(event.action, Move):
            break
        moves.insert(0, f"{event.at}.{code_of(game.codec, event.action)}")
    head = game.hash[:_HASH_DIGITS]
    return f"{game.id}:{head}:{loaded.metadata_revision}:{game.version}:{','.join(moves)}"


def caught_up(known: LoadedGame, news: str) -> LoadedGame | None:
    """`known` with the moves that it lacks, or None if only the database can tell.

    `news` is what follows the game's id. The moves are decided anew, and must lead to its hash.
    """
    try:
        head, metadata_revision, version, carried = news.split(":")
        if int(metadata_revision) != known.metadata_revision:
            return None
        game, hidden, events = known.game, Hidden(known.secrets), []
        if (missing := int(version) - game.version) <= 0:
            return known if any(event.hash.startswith(head) for event in known.recent) else None
        for move in carried.split(",")[-missing:]:
            at, code = move.split(".")
            game, event = decide(game, action_of(game.codec, code), int(at), hidden)
            events.append(event)
    except (ValueError, LookupError, IllegalEvent):
        return None
    return known.advanced(game, events) if game.hash[:_HASH_DIGITS] == head else None
