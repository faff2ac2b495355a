"""Sevens as a library. docs/python.md describes the public names, which are these and `rl`."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["NAMED_SETS", "ApiError", "Client", "Game", "read_records"]

if TYPE_CHECKING:
    from sevens.client.client import Client
    from sevens.client.transport import ApiError
    from sevens.engine.rules import NAMED_SETS
    from sevens.game import Game
    from sevens.records.decisions import read_records
else:
    # Each bot's process imports this package, and should not wait for HTTP and cryptography.
    _MODULES = {
        "ApiError": "client.transport",
        "Client": "client.client",
        "Game": "game",
        "NAMED_SETS": "engine.rules",
        "read_records": "records.decisions",
    }

    def __getattr__(name):
        if name == "rl":
            return import_module("sevens.rl")
        if name not in _MODULES:
            raise AttributeError(f"module 'sevens' has no attribute {name!r}")
        return getattr(import_module(f"sevens.{_MODULES[name]}"), name)

    def __dir__():
        return __all__
