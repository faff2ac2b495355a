"""Custom fields, and shorthands for fields with a description for OpenAPI.

The shorthands that take a description make required fields. `choice` and `whole_number` make
optional ones, as marshmallow does.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, post_dump, validate

from sevens.engine.cards import parse_card
from sevens.engine.rules import SEAT_COUNTS, SEATS
from sevens.engine.times import format_time
from sevens.ids import is_id

# The largest integer that every JSON reader holds exactly.
VERSIONS = range(2**53)

_DIRECTION_OVERRIDE = re.compile("[\u202a-\u202e\u2066-\u2069]")
# Letters and symbols that are drawn as nothing: the Hangul fillers, the blank Braille pattern, the
# object mark, blank hieroglyphs, the null notehead, and Unicode's reserve for more such characters.
_BLANK = re.compile(
    "[\u115f\u1160\u3164\uffa0\u2800\ufffc\U00013441\U00013442\U0001d159"
    "\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]"
)


class ResponseSchema(Schema):
    """The base of every schema that dumps a response."""

    class Meta:
        # OpenAPI then allows further fields, which a later release may add.
        unknown = EXCLUDE

    @post_dump
    def require_fields(self, dumped: dict[str, Any], **_: Any) -> dict[str, Any]:
        """Fail if the object lacks a required field, which marshmallow would silently omit."""
        for name, field in self.dump_fields.items():
            if field.required and name not in dumped:
                raise AttributeError(f"{type(self).__name__} found no {field.attribute or name}")
        return dumped


class Time(fields.DateTime):
    """Dumps milliseconds since 1970. A time that the library has already written stays as it is."""

    def _serialize(self, value: Any, *args: Any, **kwargs: Any) -> str | None:
        return value if value is None or isinstance(value, str) else format_time(value)


class Component(fields.Field[Any]):
    """A value whose type is one of the components that openapi.py adds, such as `Card`."""

    def __init__(self, component: str, **options: Any) -> None:
        super().__init__(**options)
        self.component = component


class TaggedUnion(Component):
    """An object whose `type` says which of several schemas it has."""

    def __init__(self, component: str, schemas: Mapping[str, type[Schema]]) -> None:
        super().__init__(component)
        self.schemas = {tag: schema() for tag, schema in schemas.items()}

    def _serialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        return self.schemas[value["type"]].dump(value)


class StrictBoolean(fields.Boolean):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("Must be true or false.")
        return value


class CardInput(fields.String):
    """A card in any spelling that the API accepts, loaded as the standard one."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        card = parse_card(value) if isinstance(value, str) else None
        if card is None:
            raise ValidationError("Not a card. Write rank and suit, like 10S, QH or AD.")
        return card


class Label(fields.String):
    """One line of text that a person typed, trimmed and normalised."""

    def __init__(self, description: str, example: str, longest: int = 40, **options: Any) -> None:
        length = validate.Length(1, longest, error=f"Must have 1 to {longest} characters.")
        super().__init__(validate=length, **about(description, example), **options)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        text = unicodedata.normalize("NFC", super()._deserialize(value, *args, **kwargs)).strip()
        categories = set(map(unicodedata.category, text))
        if categories & {"Cc", "Cs", "Zl", "Zp"} or _DIRECTION_OVERRIDE.search(text):
            raise ValidationError("Must be one line of valid Unicode, with no control character.")
        if set(map(unicodedata.category, _BLANK.sub("", text))) <= {"Cf", "Mn", "Zs"}:
            raise ValidationError("Must have a visible character.")
        return text


class Id(fields.String):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(**about(description, "b7xk2mq4wz5hn3fvj6cdr2ta"), **options)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, *args, **kwargs).strip().lower()
        if not is_id(text):
            raise ValidationError("Not an id, which has 24 letters and digits.")
        return text


def about(description: str, example: object = None) -> dict[str, Any]:
    """Return the keyword arguments that describe a field in OpenAPI."""
    examples = {} if example is None else {"examples": [example]}
    return {"metadata": {"description": description, **examples}}


def within(bounds: range) -> validate.Range:
    return validate.Range(bounds[0], bounds[-1], error="Must be from {min} to {max}.")


def whole_number(bounds: range, **options: Any) -> fields.Integer:
    return fields.Integer(strict=True, validate=within(bounds), **options)


def choice(values: Iterable[str], **options: Any) -> fields.String:
    return fields.String(validate=validate.OneOf(list(values)), **options)


def integer(description: str, example: int | None = None, **options: Any) -> fields.Integer:
    return fields.Integer(required=True, **about(description, example), **options)


def text(description: str, example: str | None = None, **options: Any) -> fields.String:
    return fields.String(required=True, **about(description, example), **options)


def time(description: str, **options: Any) -> Time:
    return Time(required=True, **about(description, "2026-01-31T09:30:00.123Z"), **options)


def digest(description: str, **options: Any) -> fields.String:
    return text(description, validate=validate.Regexp("^[0-9a-f]{64}$"), **options)


def seat_number(description: str = "The seat.", **options: Any) -> fields.Integer:
    return integer(description, validate=within(SEATS), **options)


def cards(description: str, required: bool = True) -> fields.List[Any]:
    return fields.List(Component("Card"), required=required, **about(description))


def number(description: str, example: float | None = None, **options: Any) -> fields.Float:
    return fields.Float(required=True, **about(description, example), **options)


def per_seat(item: fields.Field[Any], description: str) -> fields.List[Any]:
    length = validate.Length(SEAT_COUNTS[0], SEAT_COUNTS[-1])
    return fields.List(item, required=True, validate=length, **about(description))


def items_of(item: Any, description: str) -> fields.List[Any]:
    return fields.List(fields.Nested(item), required=True, **about(description))


def next_cursor() -> fields.String:
    return text("The `cursor` of the next page; null on the last.", allow_none=True)
