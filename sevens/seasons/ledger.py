"""A club's ledger: its results and the rulings on them, as docs/log-format.md defines it."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from sevens.engine.events import Json
from sevens.engine.game import Game
from sevens.engine.hashing import canon, sha
from sevens.engine.times import format_time
from sevens.records.receipts import Signer, signature_holds

FORMAT = "sevens-ledger/1"
_HEAD_FIELDS = ("club", "club_format", "length", "hash", "at")

ClubFormat = Literal["ladder", "league"]
EntryType = Literal["result", "void", "unvoid", "strike", "unstrike"]


class BadLedger(Exception):
    pass


class Ledger(NamedTuple):
    head: Json
    entries: Sequence[Json]


def digest_of(game_id: str) -> str:
    """A ledger is public, and a game's id would let anyone watch it."""
    return sha(game_id)


def facts_of(game: Game) -> Json:
    """Return the part of a result that follows from a finished game's log."""
    assert game.outcome
    return {
        "at": format_time(game.at),
        "log": game.hash,
        "deals": game.rules.deals,
        "players": [taken and taken.player for taken in game.seats],
        "places": list(game.outcome.places),
        "penalties": list(game.outcome.penalties),
        "resigned": sorted(game.resigned),
    }


def agrees_with(result: Json, game: Game) -> bool:
    if not game.outcome:
        return False
    return all(result.get(name) == fact for name, fact in facts_of(game).items())


def with_hash(entry: Json, previous_hash: str) -> Json:
    """Chain an entry to the one before. The first is chained to its club's id."""
    content = {name: value for name, value in entry.items() if name != "hash"}
    return content | {"hash": sha(previous_hash + canon(content))}


def signed_head(signer: Signer, **head: object) -> Json:
    return head | {"key": signer.public_key, "signature": signer.sign_facts(FORMAT, head)}


def check_chain(club_id: str, entries: Sequence[Json], length: int, last_hash: str) -> None:
    """Raise `BadLedger` unless these are all the entries of the ledger with this head."""
    previous = club_id
    for number, entry in enumerate(entries, start=1):
        if entry.get("number") != number:
            raise BadLedger(f"entry {number} is missing, or out of its place")
        if entry != with_hash(entry, previous):
            raise BadLedger(f"entry {number} was changed, or an earlier one was")
        previous = entry["hash"]
    if (len(entries), previous) != (length, last_hash):
        raise BadLedger(f"its {len(entries)} entries do not lead to its head, which has {length}")


def read_ledger(pages: Iterable[object]) -> Ledger:
    """Join a ledger's pages, and check its head's signature, but not yet its chain."""
    entries: list[Json] = []
    head: Json = {}
    for page in pages:
        match page:
            case {"format": str(form), "head": dict(head), "items": list(items)} if form == FORMAT:
                entries += items
            case _:
                raise BadLedger(f"it is not a document of the format {FORMAT}")
    facts = {name: head.get(name) for name in _HEAD_FIELDS}
    if not signature_holds(str(head.get("key")), str(head.get("signature")), FORMAT, facts):
        raise BadLedger("the signature of its head does not hold")
    return Ledger(head, entries)


def rulings_in(entries: Iterable[Json]) -> set[tuple[str, str]]:
    """Return each `void` and `strike` that is still in force, with its game's digest."""
    in_force: set[tuple[str, str]] = set()
    for entry in entries:
        if entry["type"] in ("void", "strike"):
            in_force.add((entry["type"], entry["game"]))
        else:
            in_force.discard((entry["type"].removeprefix("un"), entry["game"]))
    return in_force


def results_in(entries: Sequence[Json]) -> list[Json]:
    """Return the results that are neither void nor struck."""
    left_out = {game for _, game in rulings_in(entries)}
    return [each for each in entries if each["type"] == "result" and each["game"] not in left_out]
