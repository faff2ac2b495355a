"""A game's view as JSON, and as an answer with an ETag."""

from importlib.metadata import version
from weakref import WeakKeyDictionary

import orjson
from flask import Response

from app.api.caching import JSON, digest, is_known, long_answer
from app.api.context import reader, service
from app.api.lean_flask import WholeAnswer
from app.common import clock
from app.common.background import giving_way
from app.games.deadlines import Outage
from app.games.loaded import LoadedGame
from app.games.queries.browsing import GamePage
from app.games.queries.history import PastGame
from app.games.store.outlines import Outline
from sevens.engine.view import Extras, own_view, public_view, with_all_hands

# A release may add fields to a view, so its number is part of every ETag.
_RELEASE = version("sevens-server")
_PRIVATE = "private, no-cache"

# Every seat and spectator is told of each move, and this part of the view is the same for all.
_public_json: WeakKeyDictionary[LoadedGame, tuple[Extras, bytes]] = WeakKeyDictionary()


def view_json(loaded: LoadedGame, extras: Extras, player: str | None) -> bytes:
    game, (cached_for, public) = loaded.game, _public_json.get(loaded, (None, b""))
    if cached_for != extras:
        # The slice also lets go of orjson's buffer, which is many times the size of its text.
        public = orjson.dumps(public_view(game, loaded.names, loaded.listed, extras))[:-1]
        _public_json[loaded] = extras, public
    own = own_view(game, game.seat_of(player), loaded.plan_of(player))
    return b'%b,"you":%b}' % (public, orjson.dumps(own))


def view_answer(loaded: LoadedGame) -> Response:
    player, outages = reader(), service().outages
    etag = _etag_of(loaded.outline(player), outages.latest)
    if is_known(etag):
        return _answer(etag)
    return _answer(etag, view_json(loaded, outages.extras(loaded), player))


def answer_without_replay(game_id: str) -> Response | None:
    """304, if the game is not cached and the caller has its view already."""
    outline = service().repository.outline_if_not_cached(game_id, reader())
    etag = outline and _etag_of(outline, service().outages.latest)
    return _answer(etag) if etag and is_known(etag) else None


def past_view_answer(past: PastGame) -> Response:
    body = _past_view_json(past, reader())
    etag = f"{past.game.version}-{digest(body)}"
    return _answer(etag, None if is_known(etag) else body)


def page_answer(page: GamePage) -> Response:
    player, extras = reader(), service().outages.extras
    views = [view_json(loaded, extras(loaded), player) for loaded in giving_way(page.games)]
    body = b'{"items":[%b],"next":%b}' % (b",".join(views), orjson.dumps(page.next))
    return long_answer(body, digest(body), _PRIVATE)


def _past_view_json(past: PastGame, player: str | None) -> bytes:
    game = past.game
    public = public_view(game, past.names, past.listed, past.extras)
    if past.shows_hands:
        public = with_all_hands(public, game)
    return orjson.dumps({**public, "you": own_view(game, game.seat_of(player))})


def _answer(etag: str, body: bytes | None = None) -> Response:
    headers = [("Cache-Control", _PRIVATE), ("Vary", "Authorization"), ("ETag", f'"{etag}"')]
    return WholeAnswer(body, 304 if body is None else 200, headers, content_type=JSON)


def _etag_of(outline: Outline, latest_outage: Outage | None) -> str:
    # The deadline is not in the outline, but follows from it and the outages.
    timing = None
    if outline.status == "playing":
        are_away = [until > clock.estimate() for *_, until in outline.people if until]
        timing = latest_outage, are_away
    else:
        outline = outline._replace(people=[(seat, name, None) for seat, name, _ in outline.people])
    return f"{outline.version}-{digest(orjson.dumps((_RELEASE, outline, timing), default=tuple))}"
