"""Keyset pagination.

A cursor is a position in a list, followed by a checksum of the list's name and that position. The
checksum is no secret. It only catches a cursor that was mistyped or belongs to another list.
"""

import base64
import hashlib
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from app.common.errors import invalid

Position = tuple[int, int]
"""Where a row stands in a ranked list: its rank, and then its key."""

KEY_BYTES = 4
_POSITION_BYTES = 10
_FEED_BYTES = 8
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
    """Return a page of a list that is sorted by descending key, and the next page's cursor.

    `fetch(before, limit)` returns up to `limit` rows whose keys are below `before`.
    """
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
    """Return a page of a list that is sorted by descending rank and key, and the next cursor.

    `fetch(before, limit)` returns up to `limit` pairs of a rank and a row, from below `before`.
    `size` is the bytes of a cursor's position. `KEY_BYTES` is enough for the ranks 0 and -1, and
    lets the list accept cursors in the format of `fetch_page`.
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
    """Return a cursor for a list that is read from oldest to newest, such as a feed."""
    return _cursor(list_name, position, _FEED_BYTES)


def position_in(list_name: str, cursor: str, field: str) -> int:
    """Return the position in a cursor from `cursor_at`. An error names the request's `field`."""
    return _number_in(list_name, cursor, _FEED_BYTES, field)


def _cursor(list_name: str, number: int, size: int) -> str:
    packed = number.to_bytes(size, signed=True)
    # The checksum's length makes the total a multiple of 3 bytes, so base64 adds no `=`.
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
