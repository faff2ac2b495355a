"""A game as server-sent events."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from functools import lru_cache

import orjson
from flask import Response

from app.api.context import reader, service
from app.api.event_source import HEADERS, MEDIA_TYPE
from app.api.schemas.messages import MessageSchema
from app.api.views import view_json
from app.api.waiting import request_waiter
from app.db.errors import Unavailable
from app.games.loaded import LoadedGame
from app.live.games import Update
from app.wiring import Service
from sevens.engine.codecs.codec import Codec
from sevens.engine.events import Event
from sevens.engine.view import Extras

_COMMENT_SECONDS = 20
_MESSAGE = MessageSchema()

logger = logging.getLogger(__name__)


def stream_response(game_id: str, after: int | None) -> Response:
    now = service().repository.get(game_id)
    if now.game.is_over and after is not None and after >= now.game.version:
        return Response(status=204)
    player = reader()
    seen = now, service().outages.extras(now), player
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
            _messages(service(), opening, seen[:2], updates, player),
            headers=HEADERS,
            content_type=MEDIA_TYPE,
        )
        response.call_on_close(stack.pop_all().close)
    return response


def _messages(
    service: Service,
    opening: bytes,
    sent: tuple[LoadedGame, Extras],
    updates: Iterator[Update | None],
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
            now = loaded, service.outages.extras(loaded)
            # Clients close the stream at the game's last view, so the chat goes first.
            if chat := _chat_between(service, sent[0], loaded, player):
                yield chat
            # Another seat's new plan changes the game but not this view, and must go unnoticed.
            if events or (now != sent and view_json(*now, player) != view_json(*sent, player)):
                yield _batch(events, *now, player)
            sent = now
    except Unavailable as error:
        logger.warning("A stream was closed, as the database is unavailable: %s", error)


def _chat_between(service: Service, old: LoadedGame, new: LoadedGame, player: str | None) -> bytes:
    after, newest = old.metadata.last_message, new.metadata.last_message
    if newest <= after or player is None or player not in new.game.players:
        return b""
    # A still newer message may have been written since `new` was loaded. It goes with the next one.
    found = service.table_chat.read(new, player, after, limit=newest - after)
    documents = [_MESSAGE.dump(each) for each in found if each.number <= newest]
    return b"".join(_message(b"chat", orjson.dumps(each)) for each in documents)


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
