"""Rebuilds a game from its log, and checks every event on the way."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from sevens.engine.actions import Created
from sevens.engine.codecs.codec import Codec
from sevens.engine.decide import decide
from sevens.engine.effects import DealEnded, Effects
from sevens.engine.errors import IllegalEvent
from sevens.engine.events import Event
from sevens.engine.game import Game
from sevens.engine.hashing import canon, is_digest
from sevens.engine.hidden import Hidden, Secrets
from sevens.engine.shuffle import commitment


class BadLog(Exception):
    """A log does not replay. `version` is the first place at which it is wrong."""

    def __init__(self, version: int, reason: str) -> None:
        super().__init__(f"version {version}: {reason}")
        self.version = version
        self.reason = reason


def states(events: Iterable[Event], secrets: Secrets, game: Game | None = None) -> Iterator[Game]:
    """The state after each event, going on from `game` if one is given."""
    unclaimed = Hidden(secrets)
    for event in events:
        hidden = Hidden(secrets, event.effects) if event.effects else unclaimed
        version = game.version + 1 if game else 1
        try:
            if event.version != version:
                raise IllegalEvent(f"the event in this place has version {event.version}")
            game, expected = decide(game, event.action, event.at, hidden)
            if expected.effects != event.effects:
                raise IllegalEvent(_difference(game.codec, expected.effects, event.effects))
            if expected.hash != event.hash:
                raise IllegalEvent("its hash does not follow from its content and the hash before")
        except IllegalEvent as error:
            raise BadLog(version, str(error)) from None
        yield game


def replay(events: Iterable[Event], secrets: Secrets, game: Game | None = None) -> Game:
    """The state after the last event."""
    last = game
    for state in states(events, secrets, game):
        last = state
    if last is None:
        raise BadLog(1, "the log is empty")
    return last


def revealed_secrets(events: Sequence[Event]) -> Secrets:
    """The secrets that a log reveals, less any that does not match its commitment."""
    if not events or not isinstance(created := events[0].action, Created):
        return {}
    deals = {digest: deal for deal, digest in enumerate(created.commitments, start=1)}
    return {
        effect.deal: effect.secret
        for event in events
        for effect in event.effects
        if isinstance(effect, DealEnded)
        and is_digest(effect.secret)
        and deals.get(commitment(effect.secret)) == effect.deal
    }


def _difference(codec: Codec, expected: Effects, logged: Effects) -> str:
    # It names no expected value: with an open deal's secret, that could be a hidden hand.
    for ours, theirs in zip_longest(expected, logged):
        if ours is None or theirs is None or ours.type != theirs.type:
            break
        claimed = codec.write_effect(theirs)
        for name, value in codec.write_effect(ours).items():
            if value != claimed[name]:
                return f"its {ours.type} effect has the wrong {name}: {canon(claimed[name])}"
    names = [", ".join(effect.type for effect in side) or "none" for side in (logged, expected)]
    return f"its effects are {names[0]}, but the rules give {names[1]}"
