"""Runs a Python function as a program that speaks JSON lines: `python -m sevens.bots.host TARGET`.

It writes `null` once the function is loaded. Each request is then an object whose values, apart
from `seed`, are the function's arguments, and the reply is the function's result.
"""

import json
import os
import random
import sys
import traceback
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any, TextIO

import orjson


def load(target: str) -> Callable[..., object]:
    """Import the function that `file.py:name` or `module:name` names."""
    source, _, name = target.rpartition(":")
    if not source.endswith(".py"):
        return getattr(import_module(source), name)  # type: ignore[no-any-return]
    spec = spec_from_file_location("__bot__", source)
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return getattr(module, name)  # type: ignore[no-any-return]


def _call(function: Callable[..., object], request: dict[str, Any]) -> object:
    if (seed := request.pop("seed", None)) is not None:
        random.seed(seed)
        if "numpy" in sys.modules:
            sys.modules["numpy"].random.seed(seed)
    return function(*request.values())


def _reply(replies: TextIO, compute: Callable[[], object]) -> None:
    try:
        line = json.dumps(compute(), default=repr)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [f for f in frames if f.filename != __file__ and "importlib" not in f.filename]
        detail = traceback.format_list(theirs) + traceback.format_exception_only(error)
        line = json.dumps({"raised": type(error).__name__, "detail": "".join(detail)})
    print(line, file=replies, flush=True)


def main(target: str, folder: str | None = None) -> None:
    """Serve the function until input ends. Its imports are looked up in `folder` first."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    # What the function prints must not be taken for its reply.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    if folder:
        sys.path.insert(0, str(Path(folder).resolve()))
        # A bot may have a module of its own that is named `sevens`.
        for name in [name for name in sys.modules if name.partition(".")[0] == "sevens"]:
            del sys.modules[name]
    random.seed(0)  # A module may draw random numbers while it is imported.
    loaded: list[Callable[..., object]] = []
    _reply(replies, lambda: loaded.append(load(target)))
    for line in requests if loaded else ():
        _reply(replies, partial(_call, loaded[0], orjson.loads(line)))


if __name__ == "__main__":
    main(*sys.argv[1:])
