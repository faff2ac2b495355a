"""`python -m sevens.bots.host TARGET [FOLDER]` serves a function until its input ends.

It writes `null` once the function is loaded. Each request is then an object whose values, apart
from `seed` and `known`, are the function's arguments, and the reply is the function's result.
With `known`, the request's `events` leaves out that many, which the last request had.
"""

import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import orjson

from sevens.bots.host.loading import cure_for, load
from sevens.bots.host.seeding import Seeder


class Log:
    """A game's events so far. Parsing them all for each move would double an arena's time."""

    def __init__(self) -> None:
        self._events: list[Any] = []
        self._text = b"[]"

    def extended(self, known: int, new: list[Any]) -> list[Any]:
        if not known:
            self._events, self._text = new, orjson.dumps(new)
            return new[:]
        if self._is_changed():
            self._events = orjson.loads(self._text)
        if new:
            self._events += new
            self._text = b"%b,%b" % (self._text[:-1], orjson.dumps(new)[1:])
        return self._events[:]

    def _is_changed(self) -> bool:
        """Whether the function has changed an event, as it is free to."""
        try:
            return orjson.dumps(self._events) != self._text
        except TypeError:
            return True


def _call(
    function: Callable[..., object], request: dict[str, Any], log: Log, seeder: Seeder
) -> object:
    if (seed := request.pop("seed", None)) is not None:
        seeder.seed(seed)
    if (known := request.pop("known", None)) is not None:
        request["events"] = log.extended(known, request["events"])
    return function(*request.values())


def _failure(error: BaseException) -> dict[str, str]:
    ours = str(Path(__file__).parent), "<frozen", str(Path(os.__file__).parent / "importlib")
    theirs = [
        f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith(ours)
    ]
    lines = [
        *traceback.format_list(theirs),
        *traceback.format_exception_only(error),
        cure_for(error),
    ]
    return {
        "raised": type(error).__name__,
        "detail": "".join(lines).encode(errors="replace").decode(),
    }


def main(target: str, folder: str | None = None) -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")

    def reply(value: object) -> None:
        replies.write(orjson.dumps(value, default=repr, option=orjson.OPT_APPEND_NEWLINE))
        replies.flush()

    # What the function reads or prints must not be taken for a request or a reply.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    log, seeder = Log(), Seeder()
    try:
        function = load(target, folder)
    except (Exception, SystemExit) as error:
        reply(_failure(error))
        return
    reply(None)
    for line in requests:
        try:
            reply(_call(function, orjson.loads(line), log, seeder))
        except Exception as error:
            reply(_failure(error))


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        main(*sys.argv[1:])
