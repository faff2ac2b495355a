"""`sevens replay`."""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

import click

from app.cli.terminal import say, say_all
from sevens.engine.replay import BadLog
from sevens.records.evidence import read_evidence
from sevens.records.quoting import LONGEST_REASON, shortened
from sevens.records.records import NotARecord, Record, Unsupported, read_record
from sevens.records.sources import Unreadable, documents
from sevens.records.transcript import transcript

if TYPE_CHECKING:
    from sevens.bots.review import ReviewedMove

_OF_REVIEWS = (
    "An outlook is the expected lead in points, by what the seat knew. It is an estimate, which "
    "assumes that simple bots play the deal out."
)


@click.command()
@click.argument("source")
@click.option("--at", metavar="V", type=click.IntRange(min=1), help="Stop at this version.")
@click.option(
    "--review", is_flag=True, help="Add what each move was worth, in deals that have ended."
)
@click.option("--json", "as_json", is_flag=True, help="Print only the review, one game a line.")
def replay(source: str, at: int | None, review: bool, as_json: bool) -> None:
    """Print a game as a transcript.

    SOURCE and the exit codes are as for `verify`, but only the events shown and the names are
    checked, and no kept receipt is. Passes made while holding a playable card are marked in deals
    that have ended.
    """
    if as_json and not review:
        raise click.UsageError("--json needs --review. A record is JSON already.")
    exit_codes, caveats = set(), dict.fromkeys([_OF_REVIEWS] * review)
    for place, value in documents(source):
        try:
            record = _record_in(value, at)
            of_names = _caveats_of(record)
            if as_json:
                click.echo(json.dumps({"game": record.game, "items": list(_reviewed(record, at))}))
            else:
                say_all(transcript(record, at, _remarks(record, at) if review else {}))
            caveats |= dict.fromkeys(of_names)
        except (Unreadable, NotARecord, Unsupported) as error:
            say(f"Error: {place}: {error}", err=True)
            exit_codes.add(2)
        except BadLog as error:
            reason = shortened(str(error), LONGEST_REASON)
            say(f"Error: {place}: the record is wrong at {reason}", err=True)
            exit_codes.add(1)
    for caveat in caveats:
        say(caveat, err=True)
    sys.exit(min(exit_codes, default=0))


def _record_in(value: object, at: int | None) -> Record:
    if isinstance(value, Unreadable):
        raise value
    evidence = read_evidence(value)
    record = read_record(evidence.record if evidence else value)
    if at and at > record.length:
        raise Unreadable(f"the record ends at version {record.length}")
    return record


def _caveats_of(record: Record) -> list[str]:
    if signer := record.signer_of_names():
        return [f"The names are signed by the key {signer}. Check that it is the server's."]
    return ["The names in this record are not signed, so go by the ids."] if record.names else []


def _reviewed(record: Record, at: int | None) -> "Iterator[ReviewedMove]":
    from sevens.bots.review import reviewed  # Only a review needs NumPy, which is slow to load.

    return reviewed(islice(record.steps(), at), deal=None)


def _remarks(record: Record, at: int | None) -> dict[int, str]:
    remarks = {}
    with suppress(BadLog):  # The transcript reports it, after the lines that come before.
        for move in _reviewed(record, at):
            value = next(each["value"] for each in move["options"] if each["card"] == move["card"])
            remark = f"outlook {value:+z.1f}"
            if mistake := move["mistake"]:
                better = mistake["better"] or "a pass"
                remark += f"; {better} was better, by {mistake['loss']:.1f}"
            remarks[move["version"]] = f"  ({remark})"
    return remarks
