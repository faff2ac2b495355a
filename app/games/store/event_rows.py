"""Events as rows of the events table, and back."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from app.db.tables import events
from sevens.engine.actions import Action, Move
from sevens.engine.codecs import codec_named_in
from sevens.engine.codecs.codec import Codec
from sevens.engine.errors import MalformedEvent
from sevens.engine.events import Event
from sevens.engine.hashing import canon
from sevens.engine.replay import BadLog
from sevens.engine.times import LATEST

COLUMNS = tuple(
    events.c[name] for name in ("version", "at", "hash", "effects", "action", "details")
)

# The `action` column is a letter for the type, a letter for `by`, the seat and the card, with a
# dash for a missing `by` or seat: `Pp210S` is "played, by player, seat 2, 10S". Other fields are
# JSON in `details`. These letters are stored, so they never change.
_TYPES = {
    "C": "created",
    "J": "joined",
    "L": "left",
    "X": "cancelled",
    "P": "played",
    "S": "passed",
    "R": "resigned",
}
_ACTORS = {
    "-": None,
    "p": "player",
    "l": "plan",
    "b": "bot",
    "c": "clock",
    "h": "host",
    "r": "rules",
}
# SQLite lets an edit put a value of any type in any column.
_UNREADABLE = (MalformedEvent, LookupError, ValueError, TypeError, AttributeError, RecursionError)
_LETTERS = {name: letter for letter, name in (_TYPES | _ACTORS).items()}


def to_row(codec: Codec, game_key: int, event: Event) -> dict[str, Any]:
    if isinstance(event.action, Move):
        action, details = code_of(codec, event.action), None
    else:
        action, details = _code_and_details(codec, event.action)
    return {
        "game_key": game_key,
        "version": event.version,
        "at": event.at,
        "action": action,
        "hash": bytes.fromhex(event.hash),
        "details": canon(details) if details else None,
        "effects": canon(list(map(codec.write_effect, event.effects))) if event.effects else None,
    }


def log_from_rows(rows: Sequence[Sequence[Any]]) -> list[Event]:
    """A whole log, read by the codec that its first event names. May raise `UnsupportedRuleset`."""
    if not rows:
        raise BadLog(1, "the log is empty")
    version, *_, code, details = rows[0]
    try:
        codec = codec_named_in(_fields(code, details))
    except _UNREADABLE as error:
        raise BadLog(version, f"its row cannot be read: {error}") from None
    return [from_row(codec, row) for row in rows]


def from_row(codec: Codec, row: Sequence[Any]) -> Event:
    """Read a row of `COLUMNS`, or raise `BadLog`."""
    version, at, digest, effects, code, details = row
    try:
        if not 0 <= at <= LATEST:
            raise ValueError("its time is out of range")
        action = codec.read_action(_fields(code, details)) if details else action_of(codec, code)
        parsed = codec.read_effects(json.loads(effects)) if effects else ()
        return Event(version, at, action, parsed, digest.hex())
    except _UNREADABLE as error:
        raise BadLog(version, f"its row cannot be read: {error}") from None


def _fields(code: str, details: str | None = None) -> dict[str, object]:
    seat = None if code[2] == "-" else int(code[2])
    fields: dict[str, object] = {
        "type": _TYPES[code[0]],
        "by": _ACTORS[code[1]],
        "seat": seat,
        "card": code[3:] or None,
    }
    present = {name: value for name, value in fields.items() if value is not None}
    return {**present, **json.loads(details)} if details else present


def _code_and_details(codec: Codec, action: Action) -> tuple[str, dict[str, Any]]:
    details = codec.write_action(action)
    letters = _LETTERS[details.pop("type")] + _LETTERS[details.pop("by", None)]
    return f"{letters}{details.pop('seat', '-')}{details.pop('card', '')}", details


# There are only some 2,000 different moves.
@lru_cache(maxsize=4096)
def code_of(codec: Codec, move: Move) -> str:
    return _code_and_details(codec, move)[0]


@lru_cache(maxsize=4096)
def action_of(codec: Codec, code: str) -> Action:
    return codec.read_action(_fields(code))
