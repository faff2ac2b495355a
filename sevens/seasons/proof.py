"""Checks an export against its club's ledger, and works the standings out again."""

from collections.abc import Collection, Iterator

from sevens.engine.events import Json
from sevens.engine.replay import BadLog
from sevens.records.quoting import shortened
from sevens.records.records import NotARecord, Unsupported, read_record
from sevens.records.sources import Unreadable, documents
from sevens.seasons.ledger import (
    BadLedger,
    Ledger,
    agrees_with,
    check_chain,
    digest_of,
    read_ledger,
    results_in,
    rulings_in,
)
from sevens.seasons.standings import Standing, Totals, add_result, ranked


def load_ledger(source: str, keys: Collection[str]) -> Ledger:
    """Read a file or a URL. Raise `Unreadable`, or `BadLedger` if it is not rightly signed."""
    ledger = read_ledger(_pages(source))
    if keys and ledger.head["key"] not in keys:
        raise BadLedger(f"it is signed by another key, {ledger.head['key']}")
    return ledger


def require_extends(later: Ledger, earlier_head: Json) -> None:
    if any(later.head[name] != earlier_head[name] for name in ("club", "club_format")):
        raise BadLedger("the earlier ledger is of another club, or of another format")
    hashes = [later.head["club"], *(entry["hash"] for entry in later.entries)]
    if (length := earlier_head["length"]) >= len(hashes):
        raise BadLedger(f"it is shorter than the earlier ledger, which has {length} entries")
    if hashes[length] != earlier_head["hash"]:
        raise BadLedger(f"its first {length} entries are not those of the earlier ledger")


class SeasonProof:
    """Give it each document of an export, and then ask for the faults."""

    def __init__(self, ledger: Ledger) -> None:
        """Raise `BadLedger` if its chain is broken."""
        head = ledger.head
        check_chain(head["club"], ledger.entries, head["length"], head["hash"])
        self.names: dict[str, str] = {}
        self._ledger = ledger
        self._rulings = rulings_in(ledger.entries)
        self._results = {each["game"]: each for each in ledger.entries if each["type"] == "result"}
        self._ids: dict[str, str] = {}
        self._faults: list[str] = []
        if len(self._results) < sum(each["type"] == "result" for each in ledger.entries):
            self._faults.append("the ledger has two results for one game")

    def add(self, document: object) -> None:
        try:
            record = read_record(document)
            *_, (_, game) = record.steps()
        except (NotARecord, Unsupported, BadLog):
            return  # It has a verdict of its own, and its game will be missed.
        if not game.outcome:
            return
        assert isinstance(document, dict)
        self.names |= record.names
        self._ids[digest := digest_of(game.id)] = game.id
        result, name = self._results.get(digest), shortened(game.id)
        if result is None:
            self._faults.append(f"game {name} is not in the ledger")
        elif not agrees_with(result, game):
            self._faults.append(f"game {name} differs from entry {result['number']}")
        elif "club" in document and not self._has_same_labels(document, result):
            self._faults.append(f"game {name} has another void or strike than in the ledger")

    def faults(self) -> list[str]:
        missing = (each for digest, each in self._results.items() if digest not in self._ids)
        return self._faults + [f"no record holds the game of entry {e['number']}" for e in missing]

    def standings(self) -> list[Standing]:
        """Call this only if there is no fault."""
        totals: dict[str, Totals] = {}
        results, club_format = results_in(self._ledger.entries), self._ledger.head["club_format"]
        for result in sorted(results, key=lambda each: (each["at"], self._ids[each["game"]])):
            add_result(totals, result, club_format)
        return ranked(totals, club_format, len(results[0]["places"])) if results else []

    def _has_same_labels(self, exported: Json, result: Json) -> bool:
        """An export adds these to a record, outside its signature."""
        ruled = [(kind, result["game"]) in self._rulings for kind in ("void", "strike")]
        said = [bool(exported.get(label)) for label in ("void", "is_struck")]
        return ruled == said


def _pages(source: str) -> Iterator[object]:
    """A file has one page a line. A URL is followed from page to page."""
    after = 0
    while True:
        page = None
        for _, page in documents(f"{source.partition('?')[0]}?after={after}" if after else source):
            if isinstance(page, Unreadable):
                raise page
            yield page
        following = page.get("next") if isinstance(page, dict) else None
        if not source.lower().startswith(("http://", "https://")):
            return
        if not isinstance(following, int) or following <= after:
            return
        after = following
