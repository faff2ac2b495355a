"""The costliest files that fit within the limits of `verify` and `replay`."""

import json
import resource
import subprocess
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from app.games.automatic import next_move
from sevens.bots.levels import STAND_IN
from sevens.engine.actions import Action, Created, Joined, Left
from sevens.engine.decide import decide
from sevens.engine.events import Json
from sevens.engine.hidden import Hidden
from sevens.engine.rules import Rules
from sevens.engine.shuffle import commitment
from sevens.records.evidence import FORMAT as EVIDENCE
from sevens.records.evidence import MOST_RECEIPTS
from sevens.records.receipts import Signer
from sevens.records.records import FORMAT, write_record
from sevens.records.sources import LONGEST_DOCUMENT
from tests.support.server import SEVENS

MOST_BYTES = 512 * 2**20
_SIGNER = Signer(bytes(32))
_SECRETS = {deal: f"{deal:064}" for deal in range(1, 4)}


class Verdict(NamedTuple):
    exit_code: int
    errors: str


def _record(actions: Iterator[Action], name: str = "Aiko", game_id: str = "game") -> Json:
    created = Created(game_id, "host", Rules(), 60, tuple(map(commitment, _SECRETS.values())))
    hidden = Hidden(_SECRETS)
    game, event = decide(None, created, 0, hidden)
    log = [event]
    while action := next(actions, None) or next_move(game, {}):
        game, event = decide(game, action, 0, hidden)
        log.append(event)
    return write_record(game, log, {"host": name, game_id: name}, _SIGNER)


def _whole_game(name: str = "Aiko", level: str = STAND_IN) -> Json:
    return _record(iter([Joined(seat, None, level, "") for seat in range(4)]), name)


def _text(document: object) -> str:
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False)


def _events_of(unit: Callable[[int], str], size: int, most: int = LONGEST_DOCUMENT) -> str:
    count = min(most, (size - 100) // (len(unit(0)) + 1))
    return f'{{"format":"{FORMAT}","game":"😀","events":[{",".join(map(unit, range(count)))}]}}'


def _comings_and_goings(size: int, long_id: str = "game") -> str:
    visits = ((Joined(0, f"{n:x}", None, ""), Left(0, "host")) for n in range(size // 400))
    return _text(_record(chain([Joined(1, long_id, None, "")], *visits), game_id=long_id))


def _huge_effect(size: int) -> str:
    record = _whole_game()
    record["events"][-1]["effects"][-1]["chips"] = [10**12] * (size // 17)
    return _text(record)


def _most_receipts(size: int) -> str:
    record, count = _whole_game(), min(MOST_RECEIPTS, size // 400)
    head = {"format": EVIDENCE, "game": "game", "key": _SIGNER.public_key, "record": record}
    return _text(head | {"receipts": [record["receipt"]] * count})


FILES: dict[str, Callable[[int], str]] = {
    "an honest game": lambda size: _text(_whole_game()),
    "joins and leaves": _comings_and_goings,
    "zeros": lambda size: _events_of(lambda n: "0", size),
    "zeros, as many as are parsed": lambda size: _events_of(lambda n: "0", size, 999_000),
    "short texts": lambda size: _events_of(lambda n: f'"😀{n:012}"', size, 999_000),
    "objects": lambda size: _events_of(
        lambda n: _text({f"😀{n:06}{key}": "😀" for key in "abcd"}), size, 249_000
    ),
    "nested lists": lambda size: _events_of(lambda n: "[" * 200 + "]" * 200, size),
    "long numbers": lambda size: _events_of(lambda n: "9" * 4000, size),
    "open quotes": lambda size: "," * (size // 8) + '"\\' * (size // 3),
    "blank lines": lambda size: "\n" * (size - 1) + "0",
    "lines of junk": lambda size: '{"format":0}\n' * (size // 13),
    "a huge name": lambda size: _text(_whole_game(name="😀" + "\x7f" * (size - 50_000))),
    "huge bots' levels": lambda size: _text(_whole_game(level="x" * (size // 5))),
    "empty texts": lambda size: "[" * (size // 60) + '""😀' * (size // 4),
    "huge ids": lambda size: _comings_and_goings(size // 4, "😀" + "g" * (size // 10)),
    "many names": lambda size: _text(
        _whole_game() | {"players": {f"{n:x}": "a" for n in range(size // 17)}}
    ),
    "a huge effect": _huge_effect,
    "the most receipts": _most_receipts,
}


def run_capped(command: str, file: Path) -> Verdict:
    """Runs a command on the file, with its memory capped."""

    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))

    done = subprocess.run([SEVENS, command, file], capture_output=True, text=True, preexec_fn=cap)
    return Verdict(done.returncode, done.stderr)
