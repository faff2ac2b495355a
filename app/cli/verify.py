"""`sevens verify`."""

import json
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict

import click

from app.cli.terminal import say
from sevens.engine.hashing import is_digest
from sevens.records.evidence import read_evidence
from sevens.records.quoting import shortened
from sevens.records.receipts import BadReceipt, Receipt, read_signed
from sevens.records.records import NotARecord
from sevens.records.sources import NotFound, Unreadable, documents
from sevens.records.verdicts import Verdict, failure
from sevens.records.verifying import verdicts_on


@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option(
    "--receipt",
    "receipts",
    metavar="VERSION:HASH|FILE",
    multiple=True,
    help="What you kept during play: a version and its hash, or a file with signed receipts.",
)
@click.option("--key", "keys", metavar="HEX", multiple=True, help="A key that must have signed.")
@click.option(
    "--ledger",
    metavar="FILE_OR_URL",
    help="A club's ledger. The sources must hold exactly its games, and the standings are printed.",
)
@click.option(
    "--earlier", metavar="FILE", help="An earlier copy of the ledger, which it must extend."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON verdict a line.")
def verify(
    sources: Sequence[str],
    receipts: Sequence[str],
    keys: Sequence[str],
    ledger: str | None,
    earlier: str | None,
    as_json: bool,
) -> None:
    """Check records offline.

    A SOURCE is a record file, a file of one record a line, - for standard input, or a record's URL.
    A signed receipt, or the evidence that the web client saves, can stand in a record's place.

    A signed receipt applies to its own game, which must be among the records. VERSION:HASH names
    no game, so it applies to every record.

    Exit 0: all verified. 1: one did not. 2: one is unreadable, unsupported or not a record.
    With --ledger, it exits with 1 unless everything holds.
    """
    kept = [receipt for given in receipts for receipt in _read_receipts(given)]
    known_keys = [_read_key(key) for key in keys]
    if earlier and not ledger:
        raise click.UsageError("--earlier needs --ledger, with the later one.")
    season = None
    if ledger:
        from app.cli.verify_ledger import SeasonCheck  # It loads the rating library.

        season = SeasonCheck(ledger, earlier, known_keys)
    counts: Counter[str] = Counter()
    for place, verdict in _verdicts(sources, kept, known_keys, season.add if season else None):
        counts[verdict.result] += 1
        if as_json:
            click.echo(json.dumps({"source": place, **asdict(verdict)}))
        elif not season or verdict.result != "verified":
            _describe(place, verdict)
    results = set(counts)
    if counts.total() > 1 and not (as_json or season):
        say("In all: " + ", ".join(f"{count} {result}" for result, count in counts.items()) + ".")
    if season:
        results.add(season.report(as_json, are_records_sound=results == {"verified"}))
        # A record that cannot be read leaves the season unproved.
        sys.exit(0 if results == {"verified"} else 1)
    sys.exit(1 if "failed" in results else 0 if results == {"verified"} else 2)


def _verdicts(
    sources: Sequence[str],
    kept: Sequence[Receipt],
    keys: Sequence[str],
    note: Callable[[object], None] | None,
) -> Iterator[tuple[str, Verdict]]:
    unused = {shortened(receipt.game) for receipt in kept if receipt.game}
    seen: dict[tuple[str, int], Receipt] = {}
    for source in sources:
        for place, value in documents(source):
            if isinstance(value, Unreadable):
                verdicts = [_verdict_on_unreadable(source, value, kept, keys)]
            else:
                verdicts = verdicts_on(value, kept, keys, seen)
                if note:
                    note(value)
            del value  # This frees a large document before the next is parsed.
            for verdict in verdicts:
                if verdict.game is None:
                    unused.clear()  # A record that could not be read may be any game's.
                else:
                    unused.discard(verdict.game)
                yield place, verdict
    for game in sorted(unused):
        yield "--receipt", failure(game, 1, "no source holds this receipt's game")


def _verdict_on_unreadable(
    source: str, error: Unreadable, kept: Sequence[Receipt], keys: Sequence[str]
) -> Verdict:
    asked_for = isinstance(error, NotFound) and re.search(r"/games/(\w+)/record", source)
    signed = [
        receipt
        for receipt in kept
        if asked_for and receipt.game == asked_for[1] and (not keys or receipt.key in keys)
    ]
    if not signed:
        return Verdict("unreadable", reason=str(error))
    last = max(signed, key=lambda receipt: receipt.version)
    return failure(
        last.game or "",
        1,
        "the server says that it has no such game (404), but your receipt proves that it existed: "
        f"the key {last.key} signed its version {last.version}",
    )


def _describe(place: str, verdict: Verdict) -> None:
    if verdict.result == "verified":
        what = "a receipt for game" if verdict.kind == "receipt" else "game"
        say(f"{place}: verified: {what} {verdict.game}, to version {verdict.version}")
        for heading, claims in (("Proved", verdict.proved), ("Not proved", verdict.not_proved)):
            say(f"  {heading}:")
            for claim in claims:
                say(f"  - {claim}")
    elif verdict.result == "failed":
        say(f"{place}: FAILED: game {verdict.game}, version {verdict.version}: {verdict.reason}")
    else:
        say(f"{place}: {verdict.result}: {verdict.reason}")


def _read_key(typed: str) -> str:
    key = typed.strip().lower()
    if not is_digest(key):
        raise click.BadParameter("a key is 64 hex digits, as in GET /v1/keys", param_hint="--key")
    return key


def _read_receipts(given: str) -> Iterator[Receipt]:
    if pair := re.fullmatch(r"\s*([0-9]{1,16})\s*:\s*(\w*)\s*", given):
        if not int(pair[1]) or not is_digest(pair[2].lower()):
            raise _bad_receipt("a version is 1 or more, and a hash is 64 hex digits")
        yield Receipt(int(pair[1]), pair[2].lower())
        return
    for place, value in documents(given):
        if isinstance(value, Unreadable):
            raise _bad_receipt(f"{place}: {value}")
        try:
            evidence = read_evidence(value)
            yield from map(read_signed, evidence.receipts if evidence else [value])
        except NotARecord as error:
            raise _bad_receipt(f"{place}: {error}") from None
        except BadReceipt as error:
            raise _bad_receipt(f"{place}: the receipt {error}") from None


def _bad_receipt(reason: str) -> click.BadParameter:
    return click.BadParameter(reason, param_hint="--receipt")
