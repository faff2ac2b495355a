"""A ruleset's log format: how its events are read, written and hashed."""

from functools import lru_cache
from typing import cast

from sevens.engine.actions import Action, Passed, Played
from sevens.engine.codecs.fields import INTEGER, TEXT, Field, as_object, list_of
from sevens.engine.effects import Effect, Effects
from sevens.engine.errors import MalformedEvent
from sevens.engine.events import Event, Json
from sevens.engine.hashing import chain_hash, quick_canon
from sevens.engine.rules import Rules
from sevens.engine.times import Millis, format_time, parse_time

_COMMON_FIELDS = ("version", "at", "effects", "hash")


class Codec:
    def __init__(self, rules: Field, action: Field, effect: Field) -> None:
        self._rules = rules
        self._action = action
        self._effect = effect
        self._effects = list_of(effect, "an effect")
        # Moves are cached, as there are only some 2,000. Other actions can be of any size.
        self._written_move = lru_cache(maxsize=4096)(action.write)

    def chain(
        self, previous_hash: str, version: int, at: Millis, action: Action, effects: Effects
    ) -> Event:
        """The event that follows the one with `previous_hash`."""
        content = quick_canon(self._hashed(version, at, action, effects))
        return Event(version, at, action, effects, chain_hash(previous_hash, content))

    def write_event(self, event: Event) -> Json:
        hashed = self._hashed(event.version, event.at, event.action, event.effects)
        return hashed | {"hash": event.hash}

    def write_action(self, action: Action) -> Json:
        return cast(Json, self._action.write(action))

    def write_effect(self, effect: Effect) -> Json:
        return cast(Json, self._effect.write(effect))

    def write_rules(self, rules: Rules) -> Json:
        return cast(Json, self._rules.write(rules))

    def read_event(self, raw: object) -> Event:
        event = as_object(raw, "the event")
        for name in _COMMON_FIELDS:
            if name not in event:
                raise MalformedEvent(f"the event has no {name}")
        try:
            at = parse_time(TEXT.read(event["at"], "at"))
        except ValueError as error:
            raise MalformedEvent(f"at is wrong: {error}") from None
        return Event(
            version=INTEGER.read(event["version"], "version"),
            at=at,
            action=self.read_action({k: v for k, v in event.items() if k not in _COMMON_FIELDS}),
            effects=self.read_effects(event["effects"]),
            hash=TEXT.read(event["hash"], "hash"),
        )

    def read_action(self, raw: object) -> Action:
        return cast(Action, self._action.read(raw, "the event"))

    def read_effects(self, raw: object) -> Effects:
        return cast(Effects, self._effects.read(raw, "effects"))

    def read_rules(self, raw: object) -> Rules:
        return cast(Rules, self._rules.read(raw, "rules"))

    def _hashed(self, version: int, at: Millis, action: Action, effects: Effects) -> Json:
        write = self._written_move if type(action) in (Played, Passed) else self._action.write
        return {
            "version": version,
            "at": format_time(at),
            **write(action),
            "effects": self._effects.write(effects) if effects else [],
        }
