"""Sends views of games, with ETags.

The engine builds a view as a JSON document, and it goes out without passing through `ViewSchema`.
Dumping it again takes about 0.2 ms a view, which halves the moves that live tables can make.
"""

from weakref import WeakKeyDictionary

import orjson
from flask import Response

from app.api.caching import JSON, compressible_response, digest, is_not_modified
from app.api.context import reader, service
from app.common.cooperative import cooperative
from app.games.loaded import LoadedGame
from app.games.queries.browsing import GamePage
from app.games.queries.history import PastGame
from sevens.engine.view import Extras, own_view, public_view, with_all_hands

_PRIVATE = "private, no-cache"

# The JSON of everything but `you` is the same for all readers, so it is kept with the cached game.
# That saves a third of the time of a list of 50 games.
_public_json: WeakKeyDictionary[LoadedGame, tuple[Extras, bytes]] = WeakKeyDictionary()


def view_json(loaded: LoadedGame, extras: Extras, player: str | None) -> bytes:
    """Return the view of `player`, or of a spectator if that is None."""
    game = loaded.game
    cached_for, public = _public_json.get(loaded, (None, b""))
    if cached_for != extras:
        # The slice drops the closing brace. It also frees orjson's buffer, which is much larger.
        public = orjson.dumps(public_view(game, loaded.names, loaded.listed, extras))[:-1]
        _public_json[loaded] = extras, public
    own = own_view(game, game.seat_of(player), loaded.plan_of(player))
    return b'%b,"you":%b}' % (public, orjson.dumps(own))


def view_response(loaded: LoadedGame) -> Response:
    body = view_json(loaded, service().outages.extras(loaded), reader())
    return _with_etag(body, loaded.game.version)


def past_view_response(past: PastGame) -> Response:
    return _with_etag(_past_view_json(past, reader()), past.game.version)


def page_response(page: GamePage) -> Response:
    player, extras = reader(), service().outages.extras
    views = [view_json(loaded, extras(loaded), player) for loaded in cooperative(page.games)]
    body = b'{"items":[%b],"next":%b}' % (b",".join(views), orjson.dumps(page.next))
    return compressible_response(body, _PRIVATE)


def _past_view_json(past: PastGame, player: str | None) -> bytes:
    game = past.game
    public = public_view(game, past.names, past.listed, past.extras)
    if past.shows_hands:
        public = with_all_hands(public, game)
    return orjson.dumps({**public, "you": own_view(game, game.seat_of(player))})


def _with_etag(body: bytes, version: int) -> Response:
    # The ETag comes from the body, so it tells a reader nothing that their view does not.
    etag = f"{version}-{digest(body)}"
    headers = {"Cache-Control": _PRIVATE, "Vary": "Authorization", "ETag": f'"{etag}"'}
    if is_not_modified(etag):
        return Response(status=304, headers=headers)
    return Response(body, headers=headers, content_type=JSON)
