"""Reads JSON documents from a file, standard input or a URL, as one document or as JSON Lines."""

import io
import json
import re
import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import urllib3

LONGEST_DOCUMENT = 16_000_000
# These limits bound memory, since `[]` takes 64 bytes once parsed. No real record reaches them.
_MOST_CONTAINERS = 250_000
_MOST_COMMAS = 1_000_000
_MOST_STRINGS = 1_500_000
_MOST_BROKEN_LINES = 1000
_SHORTEST_RECEIPT = 200

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_UNDECODED = re.compile("[\udc80-\udcff]")
# In a document that is spread over lines, only the outermost object is not indented.
_WHOLE_OBJECT = re.compile(r'^\{".*\}[ \t]*+$', re.MULTILINE)


class Unreadable(Exception):
    pass


class NotFound(Unreadable):
    """The server responded with 404."""


class Document(NamedTuple):
    place: str
    value: object
    """The parsed JSON, or an `Unreadable` that says why there is none."""


def documents(source: str) -> Iterator[Document]:
    try:
        with _open(source) as stream:
            # This picks the encoding that `json.loads` would pick for bytes.
            encoding = json.detect_encoding(stream.peek(4))
            yield from _split(source, io.TextIOWrapper(stream, encoding, "surrogateescape"))
    except Unreadable as error:
        yield Document(source, error)
    except (OSError, UnicodeError, urllib3.exceptions.HTTPError) as error:
        reason = getattr(error, "strerror", None) or getattr(error, "reason", error)
        yield Document(source, Unreadable(f"it cannot be read: {reason}"))


def _open(source: str) -> "io.BufferedReader[Any]":
    if source == "-":
        return open(sys.stdin.fileno(), "rb", closefd=False)
    if not source.lower().startswith(("http://", "https://")):
        return Path(source).open("rb")
    response: Any = urllib3.request("GET", source, timeout=30, preload_content=False)
    if response.status != 200:
        response.close()
        kind = NotFound if response.status == 404 else Unreadable
        raise kind(f"the server answered with status {response.status}")
    response.auto_close = False
    return io.BufferedReader(response)


def _split(source: str, text: "io.TextIOWrapper[Any]") -> Iterator[Document]:
    lines = enumerate(iter(partial(text.readline, LONGEST_DOCUMENT + 1), ""), start=1)
    number, first = next(_not_blank(lines), (0, ""))
    if not first:
        raise Unreadable("it is empty")
    value = _parsed(_bounded(first))
    if isinstance(value, Unreadable):
        rest = text.read(LONGEST_DOCUMENT + 1) + text.readline(LONGEST_DOCUMENT + 1)
        value = _parsed("\n" * (number - 1) + first + rest)
        if not (isinstance(value, Unreadable) and _WHOLE_OBJECT.search(rest)):
            yield Document(source, value)
            return
        # The source is JSON Lines with a broken first line.
        read = (line[0] for line in re.finditer(r".*\n|.+", rest))
        lines = enumerate(chain([first], read, (line for _, line in lines)), start=number)
    else:
        yield Document(source, value)
    del value, first
    yield from _line_by_line(source, lines)


def _line_by_line(source: str, lines: Iterator[tuple[int, str]]) -> Iterator[Document]:
    broken = 0
    for number, line in _not_blank(lines):
        value = _parsed(_bounded(line))
        broken += len(line) < _SHORTEST_RECEIPT or not isinstance(value, dict)
        if broken > _MOST_BROKEN_LINES:
            raise Unreadable(
                f"over {_MOST_BROKEN_LINES:,} lines hold no record, so it is read no further"
            )
        yield Document(f"{source}, line {number}", value)
        del value  # This frees a large document before the next is parsed.


def _not_blank(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    in_a_row = 0
    for number, line in lines:
        in_a_row = in_a_row + 1 if line.isspace() else 0
        if in_a_row > _MOST_BROKEN_LINES:
            raise Unreadable(f"it has over {_MOST_BROKEN_LINES:,} blank lines in a row")
        if not in_a_row:
            yield number, line


def _bounded(text: str) -> str:
    if len(text) > LONGEST_DOCUMENT:
        raise Unreadable(f"it has a document of more than {LONGEST_DOCUMENT:,} characters")
    return text


def _parsed(text: str) -> object:
    try:
        if _UNDECODED.search(_bounded(text)):
            return Unreadable("it is not text in UTF-8, UTF-16 or UTF-32")
        if _has_too_many_values(text) and _has_too_many_values(_without_strings(text)):
            return Unreadable(
                f"it has more than {_MOST_CONTAINERS:,} lists and objects, or {_MOST_COMMAS:,} "
                "values, which no record has"
            )
        return json.loads(text)
    except Unreadable as error:
        return error.with_traceback(None)
    except (ValueError, RecursionError) as error:
        return Unreadable(f"it is not JSON: {str(error).partition(';')[0]}")


def _without_strings(text: str) -> str:
    # `sub` keeps a piece of text for each match, so the number of matches is bounded too.
    return _STRING.sub("", text, count=_MOST_STRINGS)


def _has_too_many_values(text: str) -> bool:
    return text.count("[") + text.count("{") > _MOST_CONTAINERS or text.count(",") > _MOST_COMMAS
