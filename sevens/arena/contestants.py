"""A contestant is a bot named on the command line: a level, a Python function, or a command."""

import random
import re
import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import orjson

from sevens.bots.levels import EXPERT, LEVELS, QUICK_BOTS
from sevens.bots.program import Failure, Program
from sevens.bots.sight import Sight
from sevens.engine.cards import Card, in_deck_order, parse_card
from sevens.engine.events import Json
from sevens.engine.table import draw
from sevens.engine.view import View


class NotABot(Exception):
    pass


class Turn(Protocol):
    """What a bot may know on its turn. The view and the log are costly, so they are lazy."""

    def sight(self) -> Sight: ...
    def view(self) -> View: ...
    def events(self) -> Sequence[Json]: ...


class Contestant:
    def __init__(self, name: str, seconds: float) -> None:
        """Allow `seconds` for each move. Raise `NotABot` if the name means nothing."""
        self.name = name.strip()
        self.level = self.name.lower() if self.name.lower() in LEVELS else None
        self._program = None if self.level else _program(self.name, seconds)

    @property
    def identity(self) -> str:
        """A name that is the same however the level or the file's path was typed."""
        source, _, function = self.name.rpartition(":")
        if source.endswith(".py"):
            return f"{Path(source).expanduser().resolve()}:{function}"
        return self.level or self.name

    def start(self) -> None:
        if self._program:
            self._program.start()

    def stop(self) -> None:
        if self._program:
            self._program.stop()

    def move(self, turn: Turn, chance: random.Random) -> Card | None:
        """Return a legal move, or raise `Failure`."""
        if self._program:
            request = {"view": turn.view(), "events": turn.events(), "seed": chance.getrandbits(32)}
            return _legal_move(self._program.ask(request), turn.sight())
        if self.level == EXPERT:
            # Importing NumPy takes longer than playing 50 games without it.
            from sevens.bots.expert import expert

            return expert(turn.view(), turn.events(), chance.getrandbits(32))
        return QUICK_BOTS[self.name.lower()](turn.sight(), chance)


def describe_failure(failure: Failure, name: str, where: str, sight: Sight | None = None) -> str:
    """Say what went wrong, and draw the position."""
    lines = [f"{name} {failure.reason}, {where}.", *failure.detail.splitlines()]
    if sight:
        rules, hand, table, passes_left = sight
        lines += [
            "",
            draw(table),
            "",
            f"Hand: {' '.join(in_deck_order(hand))}",
            f"Playable: {' '.join(rules.playable(hand, table)) or 'nothing'}",
            f"Passes left: {'no limit' if passes_left is None else passes_left}",
        ]
    return "\n".join(lines)


def _program(name: str, seconds: float) -> Program:
    source, _, function = name.rpartition(":")
    if function.isidentifier():
        if source.endswith(".py"):
            if not (file := Path(source).expanduser()).is_file():
                raise NotABot(f"There is no file {source}.")
            return Program.of_function(f"{file}:{function}", str(file.parent), seconds=seconds)
        if re.fullmatch(r"[\w.]+", source):
            return Program.of_function(name, ".", seconds=seconds)
    try:
        command = [name] if shutil.which(name) else shlex.split(name)
    except ValueError as error:
        raise NotABot(f"The command {name} cannot be read: {error}.") from None
    if not command or not shutil.which(command[0]):
        example = name if name.endswith(".py") and " " not in name else "file.py"
        raise NotABot(
            f"{name!r} is not a bot. Name a level ({', '.join(LEVELS)}), a function "
            f"({example}:function or module:function), or a command that can be run."
        )
    return Program(command, seconds)


def _legal_move(reply: object, sight: Sight) -> Card | None:
    card = parse_card(reply) if isinstance(reply, str) else None
    if reply is not None and card is None:
        shown = orjson.dumps(reply).decode()[:200]
        raise Failure(f"answered {shown}, which is neither a card nor null (None)")
    if card in sight.rules.legal_moves(sight.hand, sight.table):
        return card
    if card is None:
        raise Failure("passed, but under these rules it must play")
    why = "the table does not take" if card in sight.hand else "it does not hold"
    raise Failure(f"played {card}, which {why}")
