"""A contestant is a bot named on the command line: a level, a Python function, or a command."""

import logging
import random
import re
import shlex
import shutil
import time
from collections.abc import Sequence
from pathlib import Path

import orjson

from sevens.bots.levels import LEVELS, Turn, move_of_level
from sevens.bots.program import Failure, Program, TimedOut
from sevens.bots.sight import Sight
from sevens.engine.cards import Card, in_deck_order, parse_card
from sevens.engine.events import Json
from sevens.engine.table import draw

_SECONDS_TO_EXIT = 30

logger = logging.getLogger("sevens")


class NotABot(Exception):
    pass


class Contestant:
    def __init__(self, name: str, seconds: float, seconds_to_start: float = 0) -> None:
        """Allow `seconds` for each move. Raise `NotABot` if the name means nothing."""
        self.name = name.strip()
        self.level = self.name.lower() if self.name.lower() in LEVELS else None
        times = {"seconds": seconds, "seconds_to_start": max(seconds, seconds_to_start)}
        self.program = None if self.level else _program(self.name, **times)
        self._is_new = self._has_hung_loading = False
        self._last_event: Json | None = None

    @property
    def identity(self) -> str:
        """A name that is the same however the level or the file's path was typed."""
        source, _, function = self.name.rpartition(":")
        if source.endswith(".py"):
            return f"{Path(source).expanduser().resolve()}:{function}"
        return self.level or self.name

    def start(self) -> None:
        if not self.program or self.program.is_running:
            return
        self._is_new, self._last_event = True, None
        try:
            self.program.start()
        except TimedOut as failure:
            raise Failure(failure.reason, "If it needs longer, raise --start-timeout.") from None

    def move(self, turn: Turn, chance: random.Random) -> Card | None:
        """Return a legal move, or raise `Failure`."""
        if self.level:
            return move_of_level(self.level, turn, chance)
        assert self.program
        self.start()
        view, events, seed = turn.view(), turn.events(), chance.getrandbits(32)
        request = {"view": view, "events": events, "seed": seed}
        if self.program.greets:
            request |= self._new_events_only(events)
        # Many bots load at their first move. One that has used up that time does not get it again.
        is_loading, self._is_new = self._is_new and not self._has_hung_loading, False
        try:
            reply = self.program.ask(request, self.program.seconds_to_start if is_loading else None)
        except TimedOut as failure:
            self._has_hung_loading |= is_loading
            cure = "If it needs longer, raise --start-timeout."
            if not is_loading:
                cure = "If it needs longer, raise --timeout, or load what it needs at the start."
            raise Failure(failure.reason, f"{failure.detail} {cure}".strip()) from None
        you = view["you"]
        if you and isinstance(reply, str) and reply in you["playable"]:
            return reply
        return _legal_move(reply, turn.sight())

    def _new_events_only(self, events: Sequence[Json]) -> Json:
        """Leave out the events that the function's process has, if this is the same game."""
        last, self._last_event = self._last_event, events[-1]
        known = last["version"] if last else 0
        if known > len(events) or events[known - 1] != last:
            known = 0
        return {"events": events[known:], "known": known}


def finish(bots: Sequence[Contestant]) -> None:
    """End the bots' input, and give them time to save their work before they are killed."""
    programs = {bot: bot.program for bot in bots if bot.program}
    deadline = time.monotonic() + _SECONDS_TO_EXIT
    try:
        for program in programs.values():
            program.end_input()
        for bot, program in programs.items():
            if not program.has_exited_within(2):
                logger.warning("Waiting for %s, which should exit when its input ends.", bot.name)
                program.has_exited_within(deadline - time.monotonic())
    finally:
        for program in programs.values():
            program.stop()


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


def _program(name: str, **times: float) -> Program:
    source, _, function = name.rpartition(":")
    if all(map(str.isidentifier, function.split("."))):
        if source.endswith(".py"):
            if (file := Path(source).expanduser()).is_file():
                return Program.of_function(f"{file}:{function}", str(file.parent), **times)
            if not shutil.which(source.split()[0]):
                raise NotABot(f"There is no file {source}.")
        elif re.fullmatch(r"[\w.]+", source):
            return Program.of_function(name, ".", **times)
        elif Path(f"{source}.py").is_file():
            raise NotABot(f"Name the whole file: {source}.py:{function}")
    try:
        command = [name] if shutil.which(name) else shlex.split(name)
    except ValueError as error:
        raise NotABot(f"The command {name} cannot be read: {error}.") from None
    if {"&&", "|", ";", "2>&1"} & set(command) or re.match(r"\w+=|cd ", name):
        raise NotABot(f"No shell runs a command. For one, write: sh -c {shlex.quote(name)}")
    if not command or not shutil.which(command[0]):
        example = name if name.endswith(".py") and " " not in name else "file.py"
        raise NotABot(
            f"{name!r} is not a bot. Name a level ({', '.join(LEVELS)}), a function "
            f"({example}:function or module:function), or a command that can be run, "
            'such as "node bot.js".'
        )
    return Program(command, times["seconds"], times["seconds_to_start"])


def _legal_move(reply: object, sight: Sight) -> Card | None:
    card = parse_card(reply) if isinstance(reply, str) else None
    if reply is not None and card is None:
        shown = orjson.dumps(reply).decode()[:200]
        advice = (
            'Answer with text such as "8S". For the number of an action, use rl.ACTIONS[number].'
        )
        raise Failure(f"answered {shown}, which is neither a card nor null (None)", advice)
    if card in sight.rules.legal_moves(sight.hand, sight.table):
        return card
    if card is None:
        raise Failure("passed, but under these rules it must play")
    why = "the table does not take" if card in sight.hand else "it does not hold"
    raise Failure(f"played {card}, which {why}")
