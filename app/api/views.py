"""A game's view as JSON, and as an answer with an ETag."""

from weakref import WeakKeyDictionary

import orjson
from flask import Response

from app.api.caching import JSON, compressible_response, digest, is_known
from app.api.context import reader, service
from app.common.cooperative import cooperative
from app.games.loaded import LoadedGame
from app.games.queries.browsing import GamePage
from app.games.queries.history import PastGame
from sevens.engine.view import Extras, own_view, public_view, with_all_hands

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


def view_response(loaded: LoadedGame) -> Response:
    body = view_json(loaded, service().outages.extras(loaded), reader())
    return _tagged(body, loaded.game.version)


def past_view_response(past: PastGame) -> Response:
    return _tagged(_past_view_json(past, reader()), past.game.version)


def page_response(page: GamePage) -> Response:
    player, extras = reader(), service().outages.extras
    views = [view_json(loaded, extras(loaded), player) for loaded in cooperative(page.games)]
    body = b'{"items":[%b],"next":%b}' % (b",".join(views), orjson.dumps(page.next))
    return compressible_response(body, digest(body), _PRIVATE)


def _past_view_json(past: PastGame, player: str | None) -> bytes:
    game = past.game
    public = public_view(game, past.names, past.listed, past.extras)
    if past.shows_hands:
        public = with_all_hands(public, game)
    return orjson.dumps({**public, "you": own_view(game, game.seat_of(player))})


def _tagged(body: bytes, version: int) -> Response:
    # The ETag comes from the body, so it tells a reader nothing that their view does not.
    etag = f"{version}-{digest(body)}"
    headers = {"Cache-Control": _PRIVATE, "Vary": "Authorization", "ETag": f'"{etag}"'}
    if is_known(etag):
        return Response(status=304, headers=headers)
    return Response(body, headers=headers, content_type=JSON)
