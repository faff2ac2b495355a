"""The part of `sevens verify` that `--ledger` adds."""

import json
from collections.abc import Sequence
from typing import Literal

import click

from app.cli.standings_table import print_standings
from app.cli.terminal import say
from sevens.engine.events import Json
from sevens.records.quoting import LONGEST_REASON, shortened
from sevens.records.sources import Unreadable
from sevens.seasons.ledger import BadLedger, Ledger
from sevens.seasons.proof import SeasonProof, load_ledger, require_extends
from sevens.seasons.standings import as_document

# Anyone can sign a ledger, so one that is signed can still have any shape.
_MALFORMED = (LookupError, TypeError, ValueError, ArithmeticError, AttributeError, RecursionError)
_MOST_FAULTS_SHOWN = 20


class SeasonCheck:
    def __init__(self, source: str, earlier: str | None, keys: Sequence[str]) -> None:
        self._source, self._keys = source, keys
        self._faults: list[str] = []
        self._earlier: Ledger | None = None
        try:
            self._ledger = load_ledger(source, keys)
            self._season = SeasonProof(self._ledger)
            if earlier:
                self._earlier = self._load_earlier(earlier)
                require_extends(self._ledger, self._earlier.head)
        except (BadLedger, Unreadable) as error:
            self._faults.append(str(error))
        except _MALFORMED:
            self._faults.append("it is malformed")

    def add(self, document: object) -> None:
        if not self._faults:
            self._season.add(document)

    def report(self, as_json: bool, are_records_sound: bool) -> Literal["verified", "failed"]:
        faults, rows = self._faults or self._season.faults(), []
        if not are_records_sound:
            faults.append("not every record is verified")
        try:
            names = {} if faults else self._season.names
            rows = [] if faults else [as_document(each, names) for each in self._season.standings()]
        except _MALFORMED:
            faults.append("it is malformed")
        faults = [shortened(fault, LONGEST_REASON) for fault in faults]
        result: Literal["verified", "failed"] = "failed" if faults else "verified"
        if as_json:
            verdict = {"source": self._source, "result": result, "kind": "ledger"}
            click.echo(json.dumps(verdict | {"faults": faults, "standings": rows}))
        elif faults:
            for fault in faults[:_MOST_FAULTS_SHOWN]:
                say(f"{self._source}: FAILED: {fault}")
            if len(faults) > _MOST_FAULTS_SHOWN:
                say(f"There are {len(faults):,} faults in all.")
        else:
            self._describe(rows)
        return result

    def _load_earlier(self, source: str) -> Ledger:
        try:
            return load_ledger(source, self._keys)
        except (BadLedger, Unreadable) as error:
            raise BadLedger(f"the earlier ledger is of no use, as {error}") from None

    def _describe(self, rows: Sequence[Json]) -> None:
        head = self._ledger.head
        club = shortened(str(head["club"]))
        say(f"{self._source}: verified: club {club}, {head['length']:,} entries")
        say("  The records hold exactly its games, and each is legal and has the ledger's result.")
        say(f"  The key {head['key']} signed the ledger at {shortened(str(head['at']))}.")
        if not self._keys:
            say("  Not proved: that this is the server's key. Add --key.")
        if self._earlier:
            say(f"  It extends the earlier ledger of {self._earlier.head['length']:,} entries.")
        else:
            say("  Not proved: that it was never rewritten. Add --earlier, with an older copy.")
        print_standings(rows)
