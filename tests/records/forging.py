"""Makes records, and changes them as a forger would."""

import json
from copy import deepcopy

from click.testing import CliRunner

from app.cli.commands import sevens
from sevens.engine.hashing import canon, sha
from sevens.records.receipts import Signer
from sevens.records.records import write_record

SERVER = Signer(bytes(32))
STRANGER = Signer(bytes(range(32)))


def record_of(match, signer=None, **names):
    return write_record(match.game, match.events, names, signer)


def rechained(record, signer=None):
    """A copy with every hash computed again, and a new receipt or none."""
    forged = deepcopy(record)
    forged.pop("receipt", None)
    forged.pop("players_signature", None)
    previous = ""
    for event in forged["events"]:
        event.pop("hash", None)
        previous = event["hash"] = sha(previous + canon(event))
    if signer:
        forged["receipt"] = signer.sign(forged["game"], len(forged["events"]), previous)
    return forged


def retimed(record, signer=None):
    """Another legal history: the first event is a little earlier."""
    first = record["events"][0] | {"at": "2026-01-31T09:29:59.000Z"}
    return rechained(record | {"events": [first, *record["events"][1:]]}, signer)


def evidence_of(record, *receipts):
    head = {"format": "sevens-evidence/1", "game": record["game"], "key": receipts[0]["key"]}
    return head | {"receipts": list(receipts), "record": record}


def saved(path, *documents):
    path.write_text("".join(json.dumps(document) + "\n" for document in documents))
    return str(path)


def run(*arguments):
    return CliRunner().invoke(sevens, list(map(str, arguments)), catch_exceptions=False)
