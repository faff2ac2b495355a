"""The record: a game's log as one document."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from sevens.engine.actions import Created, Joined
from sevens.engine.codecs import codec_named_in
from sevens.engine.errors import MalformedEvent, UnsupportedRuleset
from sevens.engine.events import Event, Json
from sevens.engine.game import Game
from sevens.engine.replay import BadLog, revealed_secrets, states
from sevens.records.quoting import LONGEST_REASON, shortened
from sevens.records.receipts import BadReceipt, Signer, read_signed, vouches_for_names

FORMAT = "sevens-record/1"


class NotARecord(Exception):
    pass


class Unsupported(Exception):
    """The record is in a format, or under a ruleset, that this program does not know."""


class Record(NamedTuple):
    game: str
    events: Sequence[Event]
    """The events before the first malformed one."""
    fault: str | None
    """What is wrong with the first malformed event, if there is one."""
    length: int
    receipt: object
    players: object
    players_signature: object

    @property
    def names(self) -> Mapping[str, str]:
        pairs = self.players.items() if isinstance(self.players, dict) else ()
        return {player: name for player, name in pairs if name and isinstance(name, str)}

    def steps(self) -> Iterator[tuple[Event, Game]]:
        """Yield each event and the state after it. Raise `BadLog` at the first wrong one."""
        for game in states(self.events, revealed_secrets(self.events)):
            if game.version == 1 and game.id != self.game:
                label, own = shortened(self.game), shortened(game.id)
                raise BadLog(1, f"the record is labelled {label}, but its log is of {own}")
            yield self.events[game.version - 1], game
        if self.fault:
            raise BadLog(len(self.events) + 1, self.fault)

    def signer_of_names(self) -> str | None:
        """Return the key that signed the names, if any. Raise `BadLog` for a bad signature."""
        if self.players_signature is None or self.receipt is None:
            return None
        with suppress(BadReceipt):
            receipt = read_signed(self.receipt)
            if vouches_for_names(receipt, self.players, self.players_signature):
                return receipt.key
        raise BadLog(self.length, "the names in `players` are not those that were signed")


def write_record(
    game: Game, log: Sequence[Event], names: Mapping[str, str], signer: Signer | None
) -> Json:
    players = {player: names.get(player, "") for player in players_in(log)}
    record: Json = {
        "format": FORMAT,
        "game": game.id,
        "players": players,
        "events": list(map(game.codec.write_event, log)),
    }
    if signer:
        head = game.id, log[-1].version, log[-1].hash
        record["receipt"] = signer.sign(*head)
        record["players_signature"] = signer.sign_names(*head, players)
    return record


def players_in(log: Sequence[Event]) -> list[str]:
    """The host, and everyone who ever joined."""
    actions = [event.action for event in log]
    hosts = [action.host for action in actions if isinstance(action, Created)]
    joined = [action.player for action in actions if isinstance(action, Joined) and action.player]
    return list(dict.fromkeys(hosts + joined))


def read_record(raw: object) -> Record:
    match raw:
        case {"format": str(other)} if other != FORMAT:
            named = shortened(other)
            raise Unsupported(f"its format is {named!r}, and this program knows {FORMAT}")
        case {"format": str(), "game": str(game), "events": list(events), **rest}:
            beside = map(rest.get, ("receipt", "players", "players_signature"))
            return Record(game, *_read_events(events), len(events), *beside)
    raise NotARecord("a record is an object with a format, a game and a list of events")


def _read_events(raw: list[object]) -> tuple[list[Event], str | None]:
    events: list[Event] = []
    if not raw:
        return events, "the log is empty"
    try:
        codec = codec_named_in(raw[0])
        for event in raw:
            events.append(codec.read_event(event))
    except UnsupportedRuleset as error:
        raise Unsupported(shortened(str(error), LONGEST_REASON)) from None
    except MalformedEvent as error:
        return events, str(error)
    return events, None
