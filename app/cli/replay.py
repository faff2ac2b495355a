"""`sevens replay`."""

import sys
from contextlib import suppress
from itertools import islice

import click

from app.cli.terminal import say, say_all
from sevens.engine.replay import BadLog
from sevens.records.evidence import read_evidence
from sevens.records.quoting import LONGEST_REASON, shortened
from sevens.records.records import NotARecord, Record, Unsupported, read_record
from sevens.records.sources import Unreadable, documents
from sevens.records.transcript import transcript


@click.command()
@click.argument("source")
@click.option("--at", metavar="V", type=click.IntRange(min=1), help="Stop at this version.")
@click.option(
    "--review", is_flag=True, help="Add what each move was worth, in deals that have ended."
)
def replay(source: str, at: int | None, review: bool) -> None:
    """Print a game as a transcript.

    SOURCE and the exit codes are as for `verify`, but only the events shown and the names are
    checked, and no kept receipt is. Passes made while holding a playable card are marked in deals
    that have ended.
    """
    exit_codes = {_replay(*document, at, review) for document in documents(source)}
    sys.exit(1 if 1 in exit_codes else max(exit_codes))


def _replay(place: str, value: object, at: int | None, review: bool) -> int:
    try:
        if isinstance(value, Unreadable):
            raise value
        evidence = read_evidence(value)
        record = read_record(evidence.record if evidence else value)
        if at and at > record.length:
            raise Unreadable(f"the record ends at version {record.length}")
        signer = record.signer_of_names()
        say_all(transcript(record, at, _remarks(record, at) if review else {}))
    except (Unreadable, NotARecord, Unsupported) as error:
        say(f"Error: {place}: {error}", err=True)
        return 2
    except BadLog as error:
        reason = shortened(str(error), LONGEST_REASON)
        say(f"Error: {place}: the record is wrong at {reason}", err=True)
        return 1
    if signer:
        say(f"The names are signed by the key {signer}. Check that it is the server's.", err=True)
    elif record.names:
        say("The names in this record are not signed, so go by the ids.", err=True)
    return 0


def _remarks(record: Record, at: int | None) -> dict[int, str]:
    from sevens.bots.review import reviewed  # Only a review needs NumPy, which is slow to load.

    remarks = {}
    with suppress(BadLog):  # The transcript reports it, after the lines that come before.
        for move in reviewed(islice(record.steps(), at), deal=None):
            value = next(each["value"] for each in move["options"] if each["card"] == move["card"])
            remark = f"outlook {value:+z.1f}"
            if mistake := move["mistake"]:
                better = mistake["better"] or "a pass"
                remark += f"; {better} was better, by {mistake['loss']:.1f}"
            remarks[move["version"]] = f"  ({remark})"
    return remarks
