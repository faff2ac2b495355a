"""A flask-smorest blueprint that reads every body as JSON and reports bad input as an ApiError."""

import json
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any, NoReturn

import flask_smorest
from cachetools import LRUCache
from flask import Request
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser

from app.api.body import read_body
from app.api.context import Route
from app.api.problems import may_raise
from app.api.request import this_request
from app.common.errors import ApiError, invalid

_MOST_ERRORS = 20
_NO_FIELDS = Schema()
_ETAG = {"ETag": {"description": "Changes with the body.", "schema": {"type": "string"}}}


class _Parser(FlaskParser):
    def __init__(self) -> None:
        super().__init__()
        self._queries: LRUCache[tuple[Schema, bytes], dict[str, Any]] = LRUCache(256)

    def parse(self, argmap: Any, req: Request | None = None, **options: Any) -> Any:
        """Remember recent query strings, because clients send the same few again and again."""
        if options.get("location") != "query":
            return super().parse(argmap, req, **options)
        key = argmap, this_request().query_string
        if (parsed := self._queries.get(key)) is None:
            parsed = self._queries[key] = super().parse(argmap, req, **options)
        return dict(parsed)

    def load_json(self, req: Request, schema: Schema) -> dict[str, Any]:
        """Parse the body whatever its Content-Type, so that a bare `curl -d` works."""
        body = read_body()
        try:
            document = json.loads(body, parse_constant=_reject_constant) if body.strip() else {}
        except RecursionError:
            raise ApiError("malformed_json", "The body is nested too deeply.") from None
        except ValueError as error:
            reason = str(error).partition(";")[0]  # What follows is advice to Python programmers.
            raise ApiError("malformed_json", f"The body is not valid JSON: {reason}.") from None
        if not isinstance(document, dict):
            raise invalid({"body": ["Must be a JSON object."]})
        return document

    def handle_error(self, error: ValidationError, *args: Any, **kwargs: Any) -> NoReturn:
        (by_field,) = error.messages_dict.values()  # webargs nests them under their location.
        raise invalid(dict(list(_flattened(by_field))[:_MOST_ERRORS]))


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = _Parser()

    def arguments(self, schema: type[Schema], **options: Any) -> Any:
        # Given a class, webargs would build the schema again for each request, at 6% of a move.
        return super().arguments(schema(), **options)

    def conditional_response(self, schema: type[Schema]) -> Callable[[Route], Route]:
        """Document a route that responds 200 with an ETag, or 304."""
        found = self.response(200, schema, headers=_ETAG)
        unchanged = self.alt_response(304, description="It still has this ETag.", success=True)
        return lambda route: found(unchanged(route))

    def no_body(self, route: Route) -> Route:
        """Make any field in the body an error, for a write that takes none."""

        @wraps(route)
        def checked(*args: Any, **kwargs: Any) -> Any:
            self.ARGUMENTS_PARSER.parse(_NO_FIELDS, location="json")
            return route(*args, **kwargs)

        return may_raise("malformed_json", "too_large", "invalid_request")(checked)


def _reject_constant(name: str) -> NoReturn:
    """Python's parser accepts NaN and Infinity, which are not JSON."""
    raise ValueError(f"{name} is not a JSON value")


def _flattened(messages: Any, path: str = "") -> Iterator[tuple[str, list[str]]]:
    """Yield marshmallow's nested messages with paths like `rules.chips.0`."""
    if isinstance(messages, list):
        yield path, messages
        return
    for name, nested in messages.items():
        # The name of an unknown field is the caller's text, and may not even be encodable.
        printable = str(name)[:60].encode(errors="backslashreplace").decode()
        parts = [path] if name == "_schema" else [path, printable]
        yield from _flattened(nested, ".".join(filter(None, parts)) or "body")
