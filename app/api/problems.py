"""Every error as an RFC 9457 problem document."""

import logging
from collections.abc import Callable
from http import HTTPStatus
from typing import NamedTuple

from flask import Flask, Response, jsonify, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from app.api import event_source
from app.api.context import Route
from app.common.errors import ApiError, bad_token
from app.db.errors import PlayerErased, Unavailable
from sevens.engine.errors import UnsupportedRuleset
from sevens.engine.events import Json
from sevens.engine.replay import BadLog

MEDIA_TYPE = "application/problem+json"

logger = logging.getLogger(__name__)


class Kind(NamedTuple):
    status: int
    meaning: str


CODES = {
    "malformed_json": Kind(400, "The body is not JSON."),
    "malformed_request": Kind(400, "The request is not HTTP that this server can read."),
    "unauthorized": Kind(401, "The token is missing or not valid."),
    "not_seated": Kind(403, "The caller has no seat in this game."),
    "not_host": Kind(403, "The caller did not create this game."),
    "not_member": Kind(403, "The caller is not a member of this club."),
    "not_organiser": Kind(403, "The caller is not this club's organiser."),
    "forbidden": Kind(403, "The token's scope does not allow this."),
    "not_found": Kind(404, "There is nothing with this id, or at this path."),
    "method_not_allowed": Kind(405, "The path does not take this method."),
    "stale_version": Kind(409, "The game is at another version, given as `version`."),
    "not_your_turn": Kind(409, "Another seat is on turn."),
    "game_not_playing": Kind(409, "The game has not begun, or is over."),
    "game_not_waiting": Kind(409, "The game has begun, was cancelled, or seats nobody else."),
    "game_not_finished": Kind(409, "The game has not been played to its end."),
    "deal_not_ended": Kind(409, "The deal is open, or was never begun."),
    "seat_taken": Kind(409, "Somebody else has this seat, or the caller may not take one."),
    "already_joined": Kind(409, "The caller joined with another seat or entropy."),
    "resigned": Kind(409, "The caller has resigned."),
    "card_not_in_hand": Kind(409, "The caller does not hold this card."),
    "card_not_playable": Kind(409, "The table does not take this card yet."),
    "must_play": Kind(409, "Under this game's rules, nobody chooses to pass."),
    "wrong_deal": Kind(409, "The plan is not for the current deal."),
    "last_token": Kind(409, "A player's only token of scope `all` cannot be revoked."),
    "club_full": Kind(409, "The club has 200 members."),
    "everyone_away": Kind(409, "Every member of the club is away."),
    "cursor_expired": Kind(410, "Notices may be missing after this cursor."),
    "too_large": Kind(413, "The body is over 64 KB."),
    "uri_too_long": Kind(414, "The path and query are over 4,094 bytes."),
    "invalid_request": Kind(422, "A field is wrong; `errors` says which and why."),
    "rate_limited": Kind(429, "A limit was reached. Try again after `Retry-After` seconds."),
    "headers_too_large": Kind(431, "There are over 100 headers, or one is over 8,190 bytes."),
    "internal_error": Kind(500, "The server failed. The request is safe to send again."),
    "unavailable": Kind(503, "The database cannot do this now, or the server is overloaded."),
}
# Python's own phrases for these depend on its version.
TITLES = {status.value: status.phrase for status in HTTPStatus} | {
    413: "Content Too Large",
    414: "URI Too Long",
    422: "Unprocessable Content",
}


def may_raise(*codes: str) -> Callable[[Route], Route]:
    """Document the codes that a route gives besides those common to all."""

    def mark(route: Route) -> Route:
        vars(route)["problem_codes"] = (*getattr(route, "problem_codes", ()), *codes)
        return route

    return mark


def document_of(status: int, code: str, detail: str | None = None) -> Json:
    detail = detail or CODES[code].meaning
    return {"status": status, "title": TITLES[status], "code": code, "detail": detail}


def problem(refusal: ApiError) -> Response:
    status = CODES[refusal.code].status
    response = jsonify(document_of(status, refusal.code, refusal.detail) | refusal.extra)
    response.status_code = status
    response.content_type = MEDIA_TYPE
    if status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        response.headers["Retry-After"] = str(refusal.extra.get("retry_after", 1))
    return response


def handle_errors(app: Flask) -> None:
    app.register_error_handler(ApiError, problem)
    app.register_error_handler(PlayerErased, lambda _: problem(bad_token()))
    app.register_error_handler(NotFound, _no_such_path)
    app.register_error_handler(MethodNotAllowed, _wrong_method)
    app.register_error_handler(Unavailable, _unavailable)
    app.register_error_handler(BadLog, _damaged)
    app.register_error_handler(UnsupportedRuleset, _unsupported)
    app.register_error_handler(HTTPException, _unexpected)
    app.register_error_handler(Exception, _unexpected)


def _no_such_path(error: NotFound) -> Response:
    return problem(ApiError("not_found", "There is nothing at this path. /docs lists the routes."))


def _wrong_method(error: MethodNotAllowed) -> Response:
    allowed = ", ".join(sorted(error.valid_methods or ()))
    response = problem(ApiError("method_not_allowed", f"This path takes {allowed}."))
    response.headers["Allow"] = allowed
    return response


def _unavailable(error: Unavailable) -> Response:
    logger.warning("The database is unavailable: %s", error)
    if event_source.is_asking(request.environ):
        return event_source.come_back_soon("the database is unavailable")
    return problem(ApiError("unavailable", "The database cannot do this now. Send it again."))


def _damaged(error: BadLog) -> Response:
    logger.error("A game is damaged at %s", error)
    detail = "This game's stored log is damaged. Ask the operator to run `sevens audit`."
    return problem(ApiError("internal_error", detail))


def _unsupported(error: UnsupportedRuleset) -> Response:
    logger.warning("A game is unsupported: %s", error)
    detail = "This game's ruleset is unsupported on this server. Ask the operator to upgrade it."
    return problem(ApiError("internal_error", detail, reason="unsupported_ruleset"))


def _unexpected(error: Exception) -> Response:
    logger.error("%s failed", request.endpoint, exc_info=error)
    return problem(ApiError("internal_error", CODES["internal_error"].meaning))
