"""`sevens.read_records`."""

import os
from collections.abc import Iterator
from itertools import pairwise

from sevens.engine.actions import Passed, Played
from sevens.engine.cards import in_deck_order
from sevens.engine.events import Json
from sevens.engine.replay import BadLog
from sevens.engine.times import format_time
from sevens.records.evidence import read_evidence
from sevens.records.receipts import is_meant_as_receipt
from sevens.records.records import NotARecord, Record, Unsupported, read_record
from sevens.records.sources import Unreadable, documents


def read_records(*sources: str | os.PathLike[str]) -> Iterator[Json]:
    """Yield a row for each decision in the deals that have ended.

    A source is whatever `sevens verify` takes. One that cannot be read, or whose log does not
    replay, raises `ValueError`.
    """
    for place, record in records_in(*sources):
        try:
            yield from _rows(record)
        except BadLog as error:
            raise ValueError(f"{place}: {error}") from None


def records_in(*sources: str | os.PathLike[str]) -> Iterator[tuple[str, Record]]:
    """Yield each record with its place, or raise `ValueError`. Nothing is replayed yet."""
    for source in sources:
        for place, document in documents(os.fspath(source)):
            try:
                if isinstance(document, Unreadable):
                    raise document
                if evidence := read_evidence(document):
                    if evidence.record is not None:
                        yield place, read_record(evidence.record)
                elif not is_meant_as_receipt(document):
                    yield place, read_record(document)
            except (Unreadable, NotARecord, Unsupported) as error:
                raise ValueError(f"{place}: {error}") from None


def _rows(record: Record) -> Iterator[Json]:
    steps, names = list(record.steps()), record.names
    record.signer_of_names()  # It raises if the names were changed after they were signed.
    _, last = steps[-1]
    for (_, before), (event, _) in pairwise(steps):
        move, deal = event.action, before.deal
        if not isinstance(move, Played | Passed) or move.by == "rules":
            continue
        # The hands of a deal are secret until it ends.
        if not deal or not deal.hands:
            return
        taken, hand = before.seats[move.seat], deal.hands[move.seat]
        assert taken
        yield {
            "game": record.game,
            "version": event.version,
            "at": format_time(event.at),
            "deal": deal.number,
            "seat": move.seat,
            "player": taken.player,
            "name": names.get(taken.player or ""),
            "bot": taken.bot,
            "by": move.by,
            "card": move.card if isinstance(move, Played) else None,
            "hand": list(in_deck_order(hand)),
            "playable": list(deal.rules.playable(hand, deal.table)),
            "passes_left": deal.passes_left[move.seat],
            "table": list(in_deck_order(deal.table)),
            "hands": [list(in_deck_order(each)) for each in deal.hands],
            "penalty": last.results[deal.number - 1].penalties[move.seat],
            "place": last.outcome.places[move.seat] if last.outcome else None,
        }
