"""A game's state as stored bytes, from which a load goes on instead of replaying the whole log.

A snapshot is only a cache of the log. It holds the hands and the deals' secrets, so it must never
reach a response or a log line.
"""

import zlib
from functools import lru_cache
from typing import Any, NamedTuple

import orjson

from sevens.engine.actions import Created, Joined
from sevens.engine.deal import Deal
from sevens.engine.effects import DealEnded, Forfeited, GameEnded
from sevens.engine.game import Game
from sevens.engine.hidden import Secrets
from sevens.engine.rules import Rules

# Raise this when a field of `Game`, or of anything in it, changes.
FORMAT = 1
INTERVAL = 16


class Snapshot(NamedTuple):
    game: Game
    secrets: Secrets


class BadSnapshot(Exception):
    pass


def is_due(before: Game, after: Game) -> bool:
    """Whether a change passes a multiple of `INTERVAL` events, or starts or ends the game."""
    return before.version // INTERVAL != after.version // INTERVAL or before.status != after.status


def encode(snapshot: Snapshot) -> bytes:
    """Write JSON, compressed by zlib. Its checksum reveals damage."""
    game, secrets = snapshot
    # `Created` already holds the rules.
    deal = game.deal and {k: v for k, v in game.deal._asdict().items() if k != "rules"}
    document = {
        "format": FORMAT,
        "game": game._asdict() | {"deal": deal},
        "secrets": [secrets[number] for number in sorted(secrets)],
    }
    return zlib.compress(orjson.dumps(document, default=sorted), level=1)


def decode(stored: bytes) -> Snapshot:
    try:
        document = orjson.loads(zlib.decompress(stored))
        if document["format"] != FORMAT:
            raise BadSnapshot("its format is unknown")
        return Snapshot(_game(document["game"]), dict(enumerate(document["secrets"], start=1)))
    except (zlib.error, ValueError, LookupError, TypeError, AttributeError):
        raise BadSnapshot("it cannot be read") from None


def _game(game: dict[str, Any]) -> Game:
    rules = _rules(**_with_tuples(game["created"]["rules"]))
    converted: dict[str, Any] = {
        "created": Created(**_with_tuples(game["created"] | {"rules": rules})),
        "seats": tuple(seat and Joined(**seat) for seat in game["seats"]),
        "deal": game["deal"] and _deal(game["deal"], rules),
        "timed_out": frozenset(game["timed_out"]),
        "resigned": tuple(game["resigned"]),
        "resigned_by_clock": frozenset(game["resigned_by_clock"]),
        "results": tuple(map(_result, game["results"])),
        "outcome": game["outcome"] and GameEnded(**_with_tuples(game["outcome"])),
    }
    return Game(**game | converted)


def _deal(deal: dict[str, Any], rules: Rules) -> Deal:
    converted: dict[str, Any] = {
        "rules": rules,
        "table": frozenset(deal["table"]),
        "hands": tuple(map(frozenset, deal["hands"])),
        "forfeits": tuple(Forfeited(**_with_tuples(each)) for each in deal["forfeits"]),
    }
    return Deal(**_with_tuples(deal) | converted)


def _result(result: dict[str, Any]) -> DealEnded:
    return DealEnded(**_with_tuples(result | {"cards": list(map(tuple, result["cards"]))}))


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if type(value) is list else value for name, value in fields.items()}


# Most games have the same rules, and can share one object.
_rules = lru_cache(maxsize=256)(Rules)
