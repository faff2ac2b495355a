"""Reading games."""

from functools import partial
from http import HTTPStatus
from typing import Any

from flask import Response, jsonify

from app.api import event_source, stream
from app.api.blueprint import Blueprint
from app.api.context import count_against_quota, current_player, service, token_required
from app.api.problems import may_raise
from app.api.schemas.events import EventListSchema
from app.api.schemas.queries import (
    EventsQuerySchema,
    GamesQuerySchema,
    InboxQuerySchema,
    InvitationsQuerySchema,
    ResumeSchema,
    ReviewQuerySchema,
    StreamQuerySchema,
    ViewQuerySchema,
)
from app.api.schemas.reviews import ReviewSchema
from app.api.schemas.views import ViewPageSchema, ViewSchema
from app.api.views import page_response, past_view_response, view_response
from app.api.waiting import game_when, request_waiter
from app.games.commands.playing import seat_of
from app.games.queries.browsing import GamePage
from app.games.store.listings import InboxFilter
from app.live.games import awaited

blueprint = Blueprint("games", __name__, url_prefix="/v1", description="Reading games.")

# OpenAPI 3.1 cannot type a stream, and tools take its schema for that of each message.
_STREAM_MESSAGE = {"$ref": "#/components/schemas/StreamMessage"}


@blueprint.get("/games")
@blueprint.arguments(GamesQuerySchema, location="query")
@blueprint.conditional_response(ViewPageSchema)
def list_games(query: dict[str, Any]) -> Response:
    """List the games that their hosts made `listed`.

    `status=waiting` leaves out games whose free seats are all reserved.
    If a host has more than 10 games of one status, the older ones come after everyone else's.
    """
    page = service().browsing.lobby(query.get("status"), query["ruleset"], query["page"])
    return page_response(page)


@blueprint.get("/me/games")
@token_required
@blueprint.arguments(InboxQuerySchema, location="query")
@blueprint.conditional_response(ViewPageSchema)
def list_my_games(query: dict[str, Any]) -> Response:
    """List the games that the caller hosts or sits in. With `wait`, wait until there is one."""
    player = current_player()
    only = InboxFilter(query.get("status"), "turn" in query, query["ruleset"])
    read = partial(service().browsing.inbox, player, only, query["order"], query["page"])
    if not query["wait"]:
        return page_response(read())
    with request_waiter() as waiter:
        watcher = service().inbox_watcher
        page = watcher.wait(waiter, player, only, read, lambda page: page.games, query["wait"])
    return page_response(page)


@blueprint.get("/me/invitations")
@token_required
@blueprint.arguments(InvitationsQuerySchema, location="query")
@blueprint.conditional_response(ViewPageSchema)
def list_my_invitations(query: dict[str, Any]) -> Response:
    """List the games with a seat reserved for the caller, with at most 20 from strangers.

    With `wait`, wait until there is one. With `If-None-Match` too, the list must also have changed.
    """
    if query.get("status", "waiting") != "waiting":
        return page_response(GamePage([], None))  # Only a waiting game has reservations.
    player = current_player()
    read = partial(service().browsing.invitations, player, query["ruleset"], query["page"])
    if not query["wait"]:
        return page_response(read())

    def is_news(page: GamePage) -> bool:
        return bool(page.games) and page_response(page).status_code != HTTPStatus.NOT_MODIFIED

    with request_waiter() as waiter:
        page = service().invitation_watcher.wait(waiter, player, None, read, is_news, query["wait"])
    return page_response(page)


@blueprint.get("/games/<game_id>")
@blueprint.arguments(ViewQuerySchema, location="query")
@blueprint.conditional_response(ViewSchema)
@may_raise("not_seated")
def get_game(query: dict[str, Any], game_id: str) -> Response:
    """Get the caller's view of a game: now, as it was, or after waiting for a change."""
    if "at" in query:
        return past_view_response(service().history.at(game_id, query["at"]))
    mover = current_player() if "until" in query else None
    loaded = game_when(game_id, awaited(query.get("after", 0), mover), query["wait"])
    if mover and not loaded.game.is_over:
        seat_of(loaded, mover)  # Raises `not_seated`: such a caller's turn would never come.
    return view_response(loaded)


@blueprint.get("/games/<game_id>/events")
@blueprint.arguments(EventsQuerySchema, location="query")
@blueprint.response(200, EventListSchema)
def list_events(query: dict[str, Any], game_id: str) -> Response:
    """Get a game's log, which is the same for every reader."""
    loaded = game_when(game_id, awaited(query["after"], None), query["wait"])
    events = service().repository.events_after(loaded, query["after"])
    items = list(map(loaded.game.codec.write_event, events))
    # Unlike most responses, this skips its schema. routes/__init__.py says why.
    return jsonify(items=items, version=loaded.game.version)


@blueprint.get("/games/<game_id>/stream")
@blueprint.arguments(StreamQuerySchema, location="query")
@blueprint.arguments(ResumeSchema, location="headers")
@blueprint.response(200, _STREAM_MESSAGE, content_type=event_source.MEDIA_TYPE)
@blueprint.alt_response(204, description="The game is over, and no event is left.", success=True)
def stream_game(query: dict[str, int], headers: dict[str, int], game_id: str) -> Response:
    """Follow a game as server-sent events.

    `log` holds an Event and has its version as id. `view` holds the reader's View, and is sent on
    connecting, after each batch of events, and when it changes without one. `chat` holds a Message
    that was written since the stream opened, and goes only to seated players.

    The stream closes when the game is over. With `Accept: text/event-stream`, an outage gives an
    empty stream instead of 503, so that an EventSource reconnects.
    """
    return stream.stream_response(game_id, (query | headers).get("after"))


@blueprint.get("/games/<game_id>/review")
@token_required
@blueprint.arguments(ReviewQuerySchema, location="query")
@blueprint.response(200, ReviewSchema)
@may_raise("deal_not_ended")
def get_review(query: dict[str, int], game_id: str) -> dict[str, Any]:
    """Review a deal that has ended: what each move was worth, given what its seat knew."""
    items = service().reviews.of_deal(game_id, query["deal"], current_player())
    count_against_quota(1)
    return {"items": items}
