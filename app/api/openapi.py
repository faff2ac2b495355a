"""Builds the OpenAPI document from the routes and their schemas."""

from collections import defaultdict
from copy import deepcopy
from functools import cache
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

import flask_smorest
from flask import Flask

from app.api.blueprint import Blueprint
from app.api.context import Route
from app.api.problems import CODES, MEDIA_TYPE, document_of
from app.api.schemas.events import TAGGED_UNIONS
from app.api.schemas.fields import Component
from app.api.schemas.notices import NoticeSchema
from app.api.schemas.problems import ProblemSchema
from sevens.engine.cards import DECK
from sevens.engine.events import Json
from sevens.engine.rules import SEATS

_DESCRIPTION = (
    "Play Sevens over HTTP. A game is an append-only, hash-chained log, and its view is that log "
    "replayed. Reading needs no token. After a 5xx or no answer, send the request again."
)
_SERVERS = [{"url": "/", "description": "The server that gives this document."}]
_PATH_PARAMETERS: dict[str, Json] = {
    "game_id": {"description": "The game's id."},
    "club_id": {"description": "The club's id."},
    "player_id": {"description": "The player's id."},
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


class _Api(flask_smorest.Api):  # type: ignore[misc]
    # A `default` response would make every status a documented one.
    DEFAULT_ERROR_RESPONSE_NAME = None

    def _register_responses(self) -> None:
        """Errors are documented by `_problems`, as the problem documents that they are."""


@cache
def document_for(blueprints: tuple[Blueprint, ...]) -> Json:
    app = Flask(__name__, static_folder=None)
    app.config.update(
        API_TITLE="Sevens", API_VERSION=version("sevens-server"), OPENAPI_VERSION="3.1.0"
    )
    general = {"info": {"description": _DESCRIPTION}, "servers": _SERVERS, "webhooks": _WEBHOOKS}
    api = _Api(app, spec_kwargs=general)
    api.ma_plugin.converter.add_attribute_function(_component_reference)
    _add_components(api.spec.components)
    for blueprint in blueprints:
        api.register_blueprint(blueprint)
    document: Json = api.spec.to_dict()
    del document["components"]["schemas"]["PaginationMetadata"]  # flask-smorest's; ours differ.
    for rule in app.url_map.iter_rules():
        path = api.flask_plugin.flaskpath2openapi(rule.rule)
        for method, operation in document["paths"].get(path, {}).items():
            if method.upper() in (rule.methods or ()):
                route = app.view_functions[rule.endpoint]
                _restore_arguments(operation, route, api.ma_plugin.resolver)
                _complete(operation, path, route)
    for item in document["paths"].values():
        for parameter in item.get("parameters", ()):
            parameter.update(_PATH_PARAMETERS[parameter["name"]])
    return document


def _reference(name: str) -> str:
    return f"#/components/schemas/{name}"


def _component_reference(converter: object, field: object, ret: Json) -> Json:
    if not isinstance(field, Component):
        return {}
    reference = {"$ref": _reference(field.component)}
    ret.pop("type", None)  # apispec types a field that may be null as only null.
    return {"anyOf": [reference, {"type": "null"}]} if field.allow_none else reference


def _add_components(components: Any) -> None:
    components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    components.schema("Problem", schema=ProblemSchema)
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
    components.schema(
        "StreamMessage",
        {
            "description": "One server-sent event.",
            "oneOf": [{"$ref": _reference(name)} for name in ("LogMessage", "ViewMessage")],
        },
    )
    for union, members in TAGGED_UNIONS.items():
        mapping = {}
        for tag, schema in members.items():
            name = schema.__name__.removesuffix("Schema")
            components.schema(name, schema=schema)
            mapping[tag] = _reference(name)
        components.schema(
            union,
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


def _restore_arguments(operation: Json, route: Route, resolver: Any) -> None:
    """flask-smorest lets the parameters given to `doc` replace those of a route's schemas."""
    declared = getattr(route, "_apidoc", {})
    if "parameters" in declared.get("manual_doc", {}):
        arguments = deepcopy(declared.get("arguments", {}).get("parameters", []))
        operation["parameters"] = resolver.resolve_parameters(arguments) + operation["parameters"]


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
    if operation["responses"].pop("422", None):
        codes.add("invalid_request")
    operation["operationId"] = route.__name__
    operation["responses"] = dict(sorted((operation["responses"] | _problems(codes)).items()))


def _problems(codes: set[str]) -> dict[str, Json]:
    by_status = defaultdict(list)
    for code, kind in CODES.items():
        if code in codes:
            by_status[kind.status].append(code)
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
