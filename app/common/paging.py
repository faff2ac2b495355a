"""Pages of a list that runs from the highest key down, and the cursors between them."""

import base64
import hashlib
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from app.common.errors import invalid

Position = tuple[int, int]
"""Where a row stands in a ranked list: its rank, and then its key."""

KEY_BYTES = 4
_POSITION_BYTES = 10
_FOLLOWED_BYTES = 8
_KEYS = 2**31


class Keyed(Protocol):
    @property
    def key(self) -> int: ...


Row = TypeVar("Row", bound=Keyed)


class PageRequest(NamedTuple):
    limit: int
    cursor: str | None = None


def fetch_page(
    list_name: str, request: PageRequest, fetch: Callable[[int | None, int], Sequence[Row]]
) -> tuple[Sequence[Row], str | None]:
    """The rows of one page and the next cursor. `fetch` takes a key to stay below, and a count."""
    before = None if request.cursor is None else _number_in(list_name, request.cursor, KEY_BYTES)
    rows = fetch(before, request.limit + 1)
    page = rows[: request.limit]
    return page, _cursor(list_name, page[-1].key, KEY_BYTES) if len(rows) > len(page) else None


def fetch_ranked_page(
    list_name: str,
    request: PageRequest,
    fetch: Callable[[Position | None, int], Sequence[tuple[int, Row]]],
    size: int = _POSITION_BYTES,
) -> tuple[Sequence[Row], str | None]:
    """The same for a list that runs from the highest rank down. `fetch` gives each row's rank.

    `size` is the bytes of a cursor's position. With `KEY_BYTES`, which holds the ranks 0 and -1, a
    cursor that `fetch_page` once gave stays valid.
    """
    before = None
    if request.cursor is not None:
        before = divmod(_number_in(list_name, request.cursor, size), _KEYS)
    ranked = fetch(before, request.limit + 1)
    page = [row for _, row in ranked[: request.limit]]
    if len(ranked) == len(page):
        return page, None
    rank, last = ranked[request.limit - 1]
    return page, _cursor(list_name, rank * _KEYS + last.key, size)


def cursor_at(list_name: str, position: int) -> str:
    """For a list that is followed upwards."""
    return _cursor(list_name, position, _FOLLOWED_BYTES)


def position_in(list_name: str, cursor: str, field: str) -> int:
    return _number_in(list_name, cursor, _FOLLOWED_BYTES, field)


def _cursor(list_name: str, number: int, size: int) -> str:
    packed = number.to_bytes(size, signed=True)
    # As long as fills the last group of base64, so that a cursor has no `=`.
    checksum = hashlib.sha256(list_name.encode() + packed).digest()[: 5 + (1 - size) % 3]
    return base64.urlsafe_b64encode(packed + checksum).decode()


def _number_in(list_name: str, cursor: str, size: int, field: str = "cursor") -> int:
    try:
        number = int.from_bytes(base64.urlsafe_b64decode(cursor)[:size], signed=True)
    except ValueError:
        number = 0
    if cursor != _cursor(list_name, number, size):
        raise invalid({field: ["Not a cursor of this list. Send the `next` of an earlier page."]})
    return number
