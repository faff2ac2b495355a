"""Decides whether a record, a receipt or a player's evidence holds, and says what that proves."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from sevens.engine.game import Game
from sevens.engine.hashing import sha
from sevens.engine.replay import BadLog
from sevens.records import claims
from sevens.records.evidence import Evidence, read_evidence
from sevens.records.quoting import shortened
from sevens.records.receipts import BadReceipt, Receipt, is_meant_as_receipt, read_signed
from sevens.records.records import NotARecord, Record, Unsupported, read_record
from sevens.records.verdicts import Verdict, failure

_TWO_HISTORIES = (
    "two histories of this game were signed with {}. A rewrite does that, and so does an honest "
    "restore from a backup"
)


def verdicts_on(
    raw: object,
    receipts: Sequence[Receipt] = (),
    keys: Collection[str] = (),
    seen: dict[tuple[str, int], Receipt] | None = None,
) -> list[Verdict]:
    """Verify a document of any kind. Only evidence with an earlier record gets two verdicts.

    A lone receipt is compared with those in `seen`, and added to them.
    """
    try:
        if evidence := read_evidence(raw):
            return _verify_evidence(evidence, receipts, keys)
    except NotARecord as error:
        return [Verdict("unreadable", reason=str(error))]
    if not is_meant_as_receipt(raw):
        return [verify(raw, receipts, keys)]
    try:
        lone = read_signed(raw)
    except BadReceipt as error:
        match raw:
            case {"game": str(game), "version": int(version)}:
                return [replace(failure(game, version, f"the receipt {error}"), kind="receipt")]
        return [Verdict("unreadable", reason=f"the receipt {error}", kind="receipt")]
    place = sha(lone.game or ""), lone.version
    first = lone if seen is None else seen.setdefault(place, lone._replace(game=None))
    return [_verify_receipts([lone], [first, *receipts], keys)]


def verify(raw: object, receipts: Sequence[Receipt] = (), keys: Collection[str] = ()) -> Verdict:
    """Check a record, and the receipts for its game. With `keys`, one of them must have signed."""
    try:
        record = read_record(raw)
    except NotARecord as error:
        return Verdict("unreadable", reason=f"this is not a record: {error}")
    except Unsupported as error:
        return Verdict("unsupported", reason=str(error))
    kept = _receipts_for(receipts, record.game)
    hashes: list[str] = []
    faults: list[BadLog] = []
    signed = None
    try:
        for _, game in record.steps():
            hashes.append(game.hash)
        signed = _own_receipt(record, game)
        if keys and (signed is None or signed.key not in keys):
            signer = f"is signed by another key, {signed.key}" if signed else "is not signed"
            raise BadLog(game.version, f"the record {signer}")
        are_names_signed = record.signer_of_names() is not None
    except BadLog as error:
        faults.append(error)
    # A kept receipt may show a change that is earlier than the fault at which replay stopped.
    faults.extend(_broken_receipts(kept, hashes, signed, keys))
    if faults:
        first = min(faults, key=lambda fault: fault.version)
        return failure(record.game, first.version, first.reason)
    found = claims.about_record(game, kept, signed, bool(keys), are_names_signed)
    return Verdict("verified", shortened(game.id), game.version, None, *found)


def _verify_evidence(
    evidence: Evidence, receipts: Sequence[Receipt], keys: Collection[str]
) -> list[Verdict]:
    game = evidence.game
    try:
        own = list(map(read_signed, evidence.receipts))
    except BadReceipt as error:
        return [failure(game, 1, f"a receipt in the evidence {error}")]
    if not own:
        return [Verdict("unreadable", reason="this evidence has no receipt")]
    if evidence.key not in {receipt.key for receipt in own}:
        return [failure(game, 1, "the key in the evidence signed none of its receipts")]
    strange = [receipt.key for receipt in own if receipt.key not in keys]
    if keys and strange:
        reason = f"the evidence has a receipt by a key that you did not name, {strange[0]}"
        return [failure(game, 1, reason)]
    records = [each for each in (evidence.record, evidence.earlier_record) if each is not None]
    labels = [record.get("game", game) for record in records if isinstance(record, dict)]
    if any(label != game for label in [*labels, *(receipt.game for receipt in own)]):
        return [failure(game, 1, "the evidence holds a record or a receipt of another game")]
    if evidence.record is None:
        verdicts = [_verify_receipts(own, receipts, keys)]
    else:
        verdicts = [verify(evidence.record, [*own, *receipts], keys)]
    if evidence.earlier_record is None:
        return verdicts
    earlier = verify(evidence.earlier_record, (), keys)
    # The new history may end before every kept receipt, so check its receipt against the old one.
    later = _receipt_in(evidence.record)
    if earlier.result == "verified" and later and later.version < (earlier.version or 0):
        crossed = verify(evidence.earlier_record, [later], keys)
        if crossed.result == "failed":
            verdicts = [crossed]
    return [*verdicts, earlier]


def _receipt_in(record: object) -> Receipt | None:
    try:
        return read_signed(record.get("receipt")) if isinstance(record, dict) else None
    except BadReceipt:
        return None


def _verify_receipts(
    signed: Sequence[Receipt], others: Sequence[Receipt], keys: Collection[str]
) -> Verdict:
    """Verify one game's receipts. Without a log, only those for one version can be compared."""
    last = max(signed, key=lambda receipt: receipt.version)
    game = last.game or ""
    by_version = {receipt.version: receipt for receipt in signed}
    for receipt in _receipts_for([*signed, *others], game):
        known = by_version.get(receipt.version, receipt)
        if known.hash != receipt.hash:
            reason = "two receipts have different hashes" + _explain_conflict(known, receipt, keys)
            return replace(failure(game, receipt.version, reason), kind="receipt")
    if keys and last.key not in keys:
        reason = f"the receipt is signed by another key, {last.key}"
        return replace(failure(game, last.version, reason), kind="receipt")
    found = claims.about_receipt(last, is_key_known=bool(keys))
    return Verdict("verified", shortened(game), last.version, None, *found, kind="receipt")


def _receipts_for(receipts: Sequence[Receipt], game: str) -> list[Receipt]:
    own = (receipt for receipt in receipts if receipt.game in (None, game))
    return sorted(own, key=lambda receipt: receipt.version)


def _own_receipt(record: Record, game: Game) -> Receipt | None:
    if record.receipt is None:
        return None
    try:
        receipt = read_signed(record.receipt)
    except BadReceipt as error:
        raise BadLog(game.version, f"the record's receipt {error}") from None
    if receipt.game != game.id:
        other = shortened(receipt.game or "")
        raise BadLog(game.version, f"the record's receipt is for another game, {other}")
    if receipt.version > game.version:
        reason = f"the record is cut short: its receipt is for version {receipt.version}"
        raise BadLog(game.version + 1, reason)
    if receipt.version < game.version:
        reason = f"the record goes on after its receipt, which is for version {receipt.version}"
        raise BadLog(receipt.version + 1, reason)
    if receipt.hash != game.hash:
        reason = "the record's receipt has another hash, so the log changed after it was signed"
        raise BadLog(game.version, reason)
    return receipt


def _broken_receipts(
    kept: Sequence[Receipt], hashes: Sequence[str], signed: Receipt | None, keys: Collection[str]
) -> Iterator[BadLog]:
    for receipt in kept:
        if receipt.version > len(hashes):
            reason = f"the record ends before your receipt's version, {receipt.version}"
            causes = "it was cut short, saved earlier, or restored from a backup"
            yield BadLog(len(hashes) + 1, f"{reason}: {causes}")
        elif hashes[receipt.version - 1] != receipt.hash:
            reason = "your receipt has another hash, so this event or an earlier one was changed"
            yield BadLog(receipt.version, reason + _explain_conflict(signed, receipt, keys))


def _explain_conflict(one: Receipt | None, other: Receipt, keys: Collection[str]) -> str:
    """Explain what two conflicting receipts prove."""
    if one and one.key and one.key == other.key:
        return "; " + _TWO_HISTORIES.format(f"the key {one.key}")
    if one and one.key in keys and other.key in keys:
        return "; " + _TWO_HISTORIES.format("keys that you named")
    if one and one.key and other.key:
        return f"; but it is signed by another key, {other.key}, which may not be the server's"
    return ""
