"""Builds the OpenAPI document from the routes and their schemas."""

from collections import defaultdict
from functools import cache
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

import flask_smorest
from apispec import BasePlugin
from flask import Flask

from app.api.blueprint import Blueprint
from app.api.context import Route
from app.api.error_codes import CODES
from app.api.problems import MEDIA_TYPE, document_of
from app.api.schemas.events import EFFECT, EVENT
from app.api.schemas.fields import Component
from app.api.schemas.notices import NoticeSchema
from app.api.schemas.problems import ProblemSchema
from sevens.engine.cards import DECK
from sevens.engine.events import Json
from sevens.engine.rules import SEATS

_DESCRIPTION = (
    "Play Sevens over HTTP. A game is an append-only, hash-chained log, and its view is that log "
    "replayed. Reading needs no token. After a 5xx or no response, send the request again."
)
_TOKENS = (
    "`POST /v1/players` gives a token. An app gets one for somebody else's player by OAuth 2, "
    "whose endpoints are named at `/.well-known/oauth-authorization-server`."
)
_SERVERS = [{"url": "/", "description": "The server that gives this document."}]
_PATH_PARAMETERS: dict[str, Json] = {
    "game_id": {"description": "The game's id."},
    "club_id": {"description": "The club's id."},
    "player_id": {"description": "The player's id."},
    "passkey_id": {"description": "The passkey's id."},
    "token_id": {"description": "The token's id."},
    "seat": {
        "description": "The seat.",
        "schema": {"type": "integer", "minimum": 0, "maximum": SEATS[-1]},
    },
}
_WEBHOOKS = {
    "notice": {
        "post": {
            "operationId": "receive_notice",
            "summary": "Sent at least once, and signed as Standard Webhooks specifies.",
            "security": [],
            "requestBody": {
                "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Notice"}}}
            },
            "responses": {
                "2XX": {"description": "Delivered."},
                "410": {"description": "Disables the webhook until it is set again."},
                "default": {"description": "Retried for a day, and not before any `Retry-After`."},
            },
        }
    }
}
_RETRY_AFTER = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}
_IF_NONE_MATCH = {
    "name": "If-None-Match",
    "in": "header",
    "description": "The ETag of the response that you have.",
    "schema": {"type": "string"},
}


class _Api(flask_smorest.Api):  # type: ignore[misc]
    ERROR_SCHEMA = ProblemSchema
    # A `default` response would make every status a documented one.
    DEFAULT_ERROR_RESPONSE_NAME = None


class _ConventionsPlugin(BasePlugin):
    """Adds to each operation what flask-smorest cannot infer: its security and its errors."""

    def __init__(self, app: Flask) -> None:
        self._app = app

    def operation_helper(
        self, path: str | None = None, operations: Json | None = None, **kwargs: Any
    ) -> None:
        assert path and operations
        route = self._app.view_functions[kwargs["rule"].endpoint]
        for operation in operations.values():
            _complete(operation, path, route)


@cache
def document_for(blueprints: tuple[Blueprint, ...]) -> Json:
    """Build the document once a process, on an application that serves nothing.

    Building it takes longer than all the rest of `create_app`, which most tests call.
    """
    app = Flask(__name__, static_folder=None)
    app.config.update(
        API_TITLE="Sevens",
        API_VERSION=version("sevens-server"),
        OPENAPI_VERSION="3.1.0",
        API_SPEC_OPTIONS={
            "info": {"description": _DESCRIPTION},
            "servers": _SERVERS,
            "webhooks": _WEBHOOKS,
        },
    )
    api = _Api(app, spec_kwargs={"extra_plugins": [_ConventionsPlugin(app)]})
    api.ma_plugin.converter.add_attribute_function(_component_reference)
    _add_components(api.spec.components)
    for blueprint in blueprints:
        api.register_blueprint(blueprint)
    document: Json = api.spec.to_dict()
    # flask-smorest adds this schema even if no route uses its pagination.
    document["components"]["schemas"].pop("PaginationMetadata", None)
    for item in document["paths"].values():
        for parameter in item.get("parameters", ()):
            parameter.update(_PATH_PARAMETERS.get(parameter["name"], {}))
    return document


def _reference(name: str) -> str:
    return f"#/components/schemas/{name}"


def _component_reference(converter: object, field: object, ret: Json) -> Json:
    """Tell apispec to describe a `Component` field by a reference."""
    if not isinstance(field, Component):
        return {}
    reference = {"$ref": _reference(field.component)}
    ret.pop("type", None)  # apispec types a field that may be null as only null.
    return {"anyOf": [reference, {"type": "null"}]} if field.allow_none else reference


def _add_components(components: Any) -> None:
    components.security_scheme(
        "token", {"type": "http", "scheme": "bearer", "description": _TOKENS}
    )
    components.schema("Notice", schema=NoticeSchema)
    components.schema(
        "Card",
        {
            "type": "string",
            "description": "Rank, then suit. Lists of cards are in deck order, except in a plan.",
            "pattern": "^(A|[2-9]|10|J|Q|K)[SHDC]$",
            "examples": [DECK[9]],
        },
    )
    components.schema("LogMessage", _stream_message("log", "Event", required=["id"]))
    components.schema("ViewMessage", _stream_message("view", "View", required=[]))
    components.schema("ChatMessage", _stream_message("chat", "Message", required=[]))
    components.schema(
        "StreamMessage",
        {
            "description": "One server-sent event.",
            "oneOf": [{"$ref": _reference(f"{name}Message")} for name in ("Log", "View", "Chat")],
        },
    )
    for union in (EFFECT, EVENT):
        mapping = {}
        for tag, schema in union.schemas.items():
            name = type(schema).__name__.removesuffix("Schema")
            components.schema(name, schema=schema)
            mapping[tag] = _reference(name)
        components.schema(
            union.component,
            {
                "oneOf": [{"$ref": reference} for reference in mapping.values()],
                "discriminator": {"propertyName": "type", "mapping": mapping},
            },
        )


def _stream_message(event: str, content: str, required: list[str]) -> Json:
    return {
        "type": "object",
        "required": ["event", "data", *required],
        "properties": {
            "event": {"type": "string", "enum": [event]},
            "id": {"type": "string", "description": "The version to resume after."},
            "data": {
                "type": "string",
                "contentMediaType": "application/json",
                "contentSchema": {"$ref": _reference(content)},
            },
        },
    }


def _complete(operation: Json, path: str, route: Route) -> None:
    codes = set(getattr(route, "problem_codes", ()))
    if path.startswith("/v1/"):
        codes |= {"unauthorized", "rate_limited", "internal_error", "unavailable"}
        anonymous: list[Json] = [] if hasattr(route, "needs_token") else [{}]
        operation["security"] = [{"token": []}, *anonymous]
    else:
        operation["security"] = []
    if "{" in path:
        codes.add("not_found")
    if "requestBody" in operation:
        codes |= {"malformed_json", "too_large"}
    responses = {str(status): response for status, response in operation["responses"].items()}
    if "422" in responses:
        codes.add("invalid_request")
    if "304" in responses:
        operation.setdefault("parameters", []).append(_IF_NONE_MATCH)
    operation["operationId"] = route.__name__
    operation["responses"] = dict(sorted((responses | _problems(codes)).items()))


def _problems(codes: set[str]) -> dict[str, Json]:
    by_status = defaultdict(list)
    for code, (status, _) in CODES.items():
        if code in codes:
            by_status[status].append(code)
    return {str(status): _problem(status, found) for status, found in by_status.items()}


def _problem(status: int, codes: list[str]) -> Json:
    example = document_of(status, codes[0])
    response: Json = {
        "description": " ".join(f"`{code}`: {CODES[code].meaning}" for code in codes),
        "content": {MEDIA_TYPE: {"schema": {"$ref": _reference("Problem")}, "example": example}},
    }
    if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        response["headers"] = _RETRY_AFTER
    return response
