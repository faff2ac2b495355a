"""Table chat, in requests and responses."""

import re
from typing import Any

from marshmallow import Schema

from app.api.schemas.fields import (
    Label,
    ResponseSchema,
    about,
    integer,
    items_of,
    next_cursor,
    seat_number,
    text,
    time,
    whole_number,
)
from app.messages.store import NUMBERS

_BREAKS = re.compile("[\t\n\v\f\r\x85\u2028\u2029]+")


class _Line(Label):
    """Pasted text often has line breaks or tabs, which become spaces."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        flat = _BREAKS.sub(" ", value) if isinstance(value, str) else value
        return super()._deserialize(flat, *args, **kwargs)


class NewMessageSchema(Schema):
    text = _Line("Plain text. A line break becomes a space.", "Good luck!", 500, required=True)


class MessageSchema(ResponseSchema):
    id = integer("A later message of the same game has a higher id.", 3, attribute="number")
    seat = seat_number("The writer's seat.")
    at = time("When it was written.")
    text = text("Plain text, as its writer typed it. Never show it as markup.", "Good luck!")


class MessageListSchema(ResponseSchema):
    items = items_of(MessageSchema, "Messages, oldest first.")
    next = integer("The `after` of the next request. It is never null.", 3)


class ReadMarkSchema(Schema):
    up_to = whole_number(NUMBERS, required=True, **about("The id of the last message read.", 3))


class UnreadSchema(ResponseSchema):
    game = text("The game's id.", "m4zq7hx2kfw5n3bvj6cdr2ta", attribute="game_id")
    count = integer("How many of its messages the caller has not read.", 2, attribute="messages")


class UnreadPageSchema(ResponseSchema):
    items = items_of(UnreadSchema, "Games, newest first.")
    next = next_cursor()
