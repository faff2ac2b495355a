"""A bot as a command line names it: a level, a Python function, or a command."""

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
    """The view and the log cost more than the sight, so only a bot that needs them asks."""

    def sight(self) -> Sight: ...
    def view(self) -> View: ...
    def events(self) -> Sequence[Json]: ...


class Contestant:
    def __init__(self, name: str, seconds: float) -> None:
        """`seconds` are those allowed for a move. May raise `NotABot`."""
        self.name = name.strip()
        self.level = self.name.lower() if self.name.lower() in LEVELS else None
        self._program = None if self.level else _program(self.name, seconds)

    @property
    def identity(self) -> str:
        """The same however a level or a file's path is typed."""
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
        """A legal move, or `Failure`."""
        if self._program:
            request = {"view": turn.view(), "events": turn.events(), "seed": chance.getrandbits(32)}
            return _legal(self._program.ask(request), turn.sight())
        if self.level == EXPERT:
            from sevens.bots.expert import (
                expert,  # NumPy takes longer to load than 50 games to play.
            )

            return expert(turn.view(), turn.events(), chance.getrandbits(32))
        return QUICK_BOTS[self.name.lower()](turn.sight(), chance)


def account_of(failure: Failure, name: str, where: str, sight: Sight | None = None) -> str:
    """What went wrong, and in which position."""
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


def _legal(answer: object, sight: Sight) -> Card | None:
    card = parse_card(answer) if isinstance(answer, str) else None
    if answer is not None and card is None:
        shown = orjson.dumps(answer).decode()[:200]
        raise Failure(f"answered {shown}, which is neither a card nor null (None)")
    if card in sight.rules.legal_moves(sight.hand, sight.table):
        return card
    if card is None:
        raise Failure("passed, but under these rules it must play")
    why = "the table does not take" if card in sight.hand else "it does not hold"
    raise Failure(f"played {card}, which {why}")
