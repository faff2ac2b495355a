"""A game as server-sent events."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import lru_cache

import orjson
from flask import Response

from app.api.context import reader, service
from app.api.event_source import HEADERS, MEDIA_TYPE
from app.api.views import view_json
from app.api.waiting import request_waiter
from app.db.errors import Unavailable
from app.games.loaded import LoadedGame
from app.live.games import Update
from sevens.engine.codecs.codec import Codec
from sevens.engine.events import Event
from sevens.engine.view import Extras

_COMMENT_SECONDS = 20

logger = logging.getLogger(__name__)


def stream_response(game_id: str, after: int | None) -> Response:
    now = service().repository.get(game_id)
    if now.game.is_over and after is not None and after >= now.game.version:
        return Response(status=204)
    player, extras_of = reader(), service().outages.extras
    seen = now, extras_of(now), player
    # Without an id, a stream that drops before its first event would resume from a later "now".
    opening = _message(b"view", view_json(*seen), now.game.version if after is None else None)
    # The missed events are written here, inside the request, so that the rate limiter counts them.
    if after is not None and after < now.game.version:
        opening += _batch(service().repository.events_after(now, after), *seen)
    if now.game.is_over:
        return Response(opening, headers=HEADERS, content_type=MEDIA_TYPE)
    start = max(now.game.version, after or 0)
    with ExitStack() as stack:
        waiter = stack.enter_context(request_waiter())
        updates = service().game_watcher.follow(waiter, now, start, _COMMENT_SECONDS)
        stack.enter_context(closing(updates))
        response = Response(
            _messages(opening, seen[:2], updates, extras_of, player),
            headers=HEADERS,
            content_type=MEDIA_TYPE,
        )
        response.call_on_close(stack.pop_all().close)
    return response


def _messages(
    opening: bytes,
    sent: tuple[LoadedGame, Extras],
    updates: Iterator[Update | None],
    extras_of: Callable[[LoadedGame], Extras],
    player: str | None,
) -> Iterator[bytes]:
    yield opening
    del opening  # A stream may stay open for days.
    try:
        for update in updates:
            if update is None:
                yield b": still here\n\n"
                continue
            events, loaded = update
            now = loaded, extras_of(loaded)
            # Another seat's new plan changes the game but not this view, and must go unnoticed.
            if events or (now != sent and view_json(*now, player) != view_json(*sent, player)):
                yield _batch(events, *now, player)
            sent = now
    except Unavailable as error:
        logger.warning("A stream was closed, as the database is unavailable: %s", error)


def _batch(
    events: Sequence[Event], loaded: LoadedGame, extras: Extras, player: str | None
) -> bytes:
    logged = [_log_message(loaded.game.codec, event) for event in events]
    return b"".join([*logged, _message(b"view", view_json(loaded, extras, player))])


# The streams of one game ask for the same event one after another.
@lru_cache(maxsize=256)
def _log_message(codec: Codec, event: Event) -> bytes:
    return _message(b"log", orjson.dumps(codec.write_event(event)), event.version)


def _message(name: bytes, data: bytes, version: int | None = None) -> bytes:
    identity = b"" if version is None else b"id: %d\n" % version
    return b"event: %b\n%bdata: %b\n\n" % (name, identity, data)
