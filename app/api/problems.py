"""Turns every exception into an RFC 9457 problem document."""

import logging
from collections.abc import Callable
from http import HTTPStatus

from flask import Flask, Response, jsonify, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from app.api import event_source
from app.api.context import Route
from app.api.error_codes import CODES
from app.api.schemas.problems import ProblemSchema
from app.common.errors import ApiError, bad_token
from app.db.errors import PlayerErased, Unavailable
from sevens.engine.errors import UnsupportedRuleset
from sevens.engine.events import Json
from sevens.engine.replay import BadLog

MEDIA_TYPE = "application/problem+json"

_SCHEMA = ProblemSchema()

logger = logging.getLogger(__name__)


# Python's own phrases for these depend on its version.
TITLES = {status.value: status.phrase for status in HTTPStatus} | {
    413: "Content Too Large",
    414: "URI Too Long",
    422: "Unprocessable Content",
}


def may_raise(*codes: str) -> Callable[[Route], Route]:
    """Document the error codes of a route, besides those that openapi.py gives to every route."""

    def mark(route: Route) -> Route:
        vars(route)["problem_codes"] = (*getattr(route, "problem_codes", ()), *codes)
        return route

    return mark


def document_of(status: int, code: str, detail: str | None = None) -> Json:
    detail = detail or CODES[code].meaning
    return {"status": status, "title": TITLES[status], "code": code, "detail": detail}


def problem(error: ApiError) -> Response:
    status = CODES[error.code].status
    response = jsonify(_SCHEMA.dump(document_of(status, error.code, error.detail) | error.extra))
    response.status_code = status
    response.content_type = MEDIA_TYPE
    if status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        response.headers["Retry-After"] = str(error.extra.get("retry_after", 1))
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
