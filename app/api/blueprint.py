"""A blueprint that reads every body as JSON, strictly, and refuses with problem documents."""

import json
from collections.abc import Callable, Iterator
from functools import cache, wraps
from typing import Any, NoReturn

import flask_smorest
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser

from app.api.body import read_body
from app.api.context import Route
from app.api.problems import may_raise
from app.common.errors import ApiError, invalid

_MOST_ERRORS = 20
_NO_FIELDS = Schema()
_ETAG = {"ETag": {"description": "Changes with the body.", "schema": {"type": "string"}}}
_IF_NONE_MATCH = {
    "name": "If-None-Match",
    "in": "header",
    "description": "The ETag of the answer that you have.",
    "schema": {"type": "string"},
}


class _Parser(FlaskParser):
    def handle_error(self, error: ValidationError, *args: Any, **kwargs: Any) -> NoReturn:
        (by_field,) = error.messages_dict.values()
        raise _refusal(by_field)


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = _Parser()

    def arguments(self, schema: type[Schema], **options: Any) -> Any:
        # Given a class, webargs would build the schema anew for each request.
        built = schema()
        documenting = super().arguments(built, **options)
        if "location" in options:
            return documenting

        def reading_body(route: Route) -> Route:
            @wraps(documenting(route))
            def with_body(*args: Any, **kwargs: Any) -> Any:
                return route(*args, _loaded_body(built), **kwargs)

            return with_body

        return reading_body

    def tagged_response(self, schema: type[Schema]) -> Callable[[Route], Route]:
        """200 with an ETag, or 304."""
        found = self.response(200, schema, headers=_ETAG)
        unchanged = self.alt_response(304, description="It still has this ETag.", success=True)
        return lambda route: self.doc(parameters=[_IF_NONE_MATCH])(found(unchanged(route)))

    def no_body(self, route: Route) -> Route:
        """The route takes no fields, so any that is sent is an error."""

        @wraps(route)
        def checked(*args: Any, **kwargs: Any) -> Any:
            _loaded_body(_NO_FIELDS)
            return route(*args, **kwargs)

        return may_raise("malformed_json", "too_large", "invalid_request")(checked)


def _loaded_body(schema: Schema) -> Any:
    body = read_body()
    try:
        document = json.loads(body, cls=_strict_decoder) if body.strip() else {}  # type: ignore[arg-type]
    except RecursionError:
        raise ApiError("malformed_json", "The body is nested too deeply.") from None
    except ValueError as error:
        reason = str(error).partition(";")[0]  # What follows is advice to Python programmers.
        raise ApiError("malformed_json", f"The body is not valid JSON: {reason}.") from None
    if not isinstance(document, dict):
        raise invalid({"body": ["Must be a JSON object."]})
    try:
        return schema.load(document)
    except ValidationError as error:
        raise _refusal(error.messages) from None


def _refusal(messages: Any) -> ApiError:
    return invalid(dict(list(_flattened(messages))[:_MOST_ERRORS]))


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON value")


# `json.loads` would make one for each request.
@cache
def _strict_decoder() -> json.JSONDecoder:
    return json.JSONDecoder(parse_constant=_no_constant)


def _flattened(messages: Any, path: str = "") -> Iterator[tuple[str, list[str]]]:
    """Marshmallow's nested messages, keyed like `rules.chips.0`."""
    if isinstance(messages, list):
        yield path, messages
        return
    for name, nested in messages.items():
        # The name of an unknown field is the caller's text, and may not even be encodable.
        printable = str(name)[:60].encode(errors="backslashreplace").decode()
        parts = [path] if name == "_schema" else [path, printable]
        yield from _flattened(nested, ".".join(filter(None, parts)) or "body")
