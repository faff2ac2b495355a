"""The kinds of field that a codec is made of. Each reads untrusted JSON, and writes it back."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from sevens.engine.errors import MalformedEvent
from sevens.engine.events import Json

_SURROGATE = re.compile("[\ud800-\udfff]")


class Field(NamedTuple):
    read: Callable[[object, str], Any]
    """Takes the JSON value, and what to call it in an error."""
    write: Callable[[Any], Any] = lambda value: value


def _integer(raw: object, name: str) -> int:
    if type(raw) is not int:
        raise MalformedEvent(f"{name} is not an integer")
    return raw


def _text(raw: object, name: str) -> str:
    if not isinstance(raw, str) or _SURROGATE.search(raw):
        raise MalformedEvent(f"{name} is not text")
    return raw


def _boolean(raw: object, name: str) -> bool:
    if type(raw) is not bool:
        raise MalformedEvent(f"{name} is not true or false")
    return raw


BOOLEAN = Field(_boolean)
INTEGER = Field(_integer)
TEXT = Field(_text)


def one_of(*choices: str) -> Field:
    def read(raw: object, name: str) -> object:
        if raw not in choices:
            raise MalformedEvent(f"{name} is not one of {', '.join(choices)}")
        return raw

    return Field(read)


def nullable(field: Field) -> Field:
    return Field(
        lambda raw, name: None if raw is None else field.read(raw, name),
        lambda value: None if value is None else field.write(value),
    )


def list_of(item: Field, item_name: str | None = None) -> Field:
    def read(raw: object, name: str) -> tuple[Any, ...]:
        if not isinstance(raw, list):
            raise MalformedEvent(f"{name} is not a list")
        return tuple(item.read(each, item_name or f"an entry of {name}") for each in raw)

    return Field(read, lambda values: list(map(item.write, values)))


def object_of(kind: type, fields: Mapping[str, Field]) -> Field:
    """An object with exactly these fields. Any other field of the class keeps its default."""
    writers = [(name, field.write) for name, field in fields.items()]

    def read(raw: object, what: str) -> object:
        given = as_object(raw, what)
        if missing := fields.keys() - given.keys():
            raise MalformedEvent(f"{what} has no {min(missing)}")
        if unknown := given.keys() - fields.keys():
            raise MalformedEvent(f"{what} has the unknown field {min(unknown)!r}")
        return kind(**{name: field.read(given[name], name) for name, field in fields.items()})

    return Field(read, lambda value: {name: write(getattr(value, name)) for name, write in writers})


def tagged(kinds: Mapping[Any, Mapping[str, Field]]) -> Field:
    """One of several objects, told apart by the `type` that each class declares."""
    by_tag = {kind.type: object_of(kind, fields) for kind, fields in kinds.items()}

    def read(raw: object, what: str) -> object:
        given = dict(as_object(raw, what))
        tag = _text(given.pop("type", None), f"the type of {what}")
        if tag not in by_tag:
            raise MalformedEvent(f"{what} has the unknown type {tag!r}")
        return by_tag[tag].read(given, tag)

    return Field(read, lambda value: {"type": value.type, **by_tag[value.type].write(value)})


def as_object(raw: object, what: str) -> Json:
    if not isinstance(raw, dict):
        raise MalformedEvent(f"{what} is not an object")
    return raw
