"""Runs the load generators in load/, which read and write one JSON object a line."""

import json
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import psutil

from bench.report import require


class Round(NamedTuple):
    moves_a_second: float
    p99_ms: float
    cpu_ms_a_move: float


# Puts one server under load for so many seconds.
PlayRound = Callable[[float], Round]


class LoadGenerator:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdin and process.stdout
        self._input, self._output = process.stdin, process.stdout

    def send(self, **message: object) -> None:
        print(json.dumps(message), file=self._input, flush=True)

    def receive(self) -> Any:
        line = self._output.readline()
        require(line, "The load generator failed.")
        return json.loads(line)


@contextmanager
def start_generator(script: str, **job: object) -> Iterator[LoadGenerator]:
    command = ["node", str(Path(__file__).with_name("load") / script)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        try:
            generator = LoadGenerator(process)
            generator.send(**job)
            yield generator
        finally:
            process.kill()


def run_generator(script: str, **job: object) -> Any:
    with start_generator(script, **job) as generator:
        return generator.receive()


def cpu_ms(pid: int) -> float:
    """The CPU time that a process and its descendants have used."""
    root, seconds = psutil.Process(pid), 0.0
    for process in (root, *root.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            seconds += times.user + times.system + times.children_user + times.children_system
    return seconds * 1000


def take_turns(sides: Sequence[PlayRound], rounds: int, seconds: float) -> list[list[Round]]:
    """Returns each side's rounds. The order alternates, so that drift in speed favours no side."""
    results: list[list[Round]] = [[] for _ in sides]
    order = list(zip(sides, results, strict=True))
    for _ in range(rounds):
        for play_round, played in order:
            played.append(play_round(seconds))
        order.reverse()
    return results


def median_round(rounds: Sequence[Round]) -> Round:
    return Round(*map(median, zip(*rounds, strict=True)))


def ratios(ours: Sequence[Round], theirs: Sequence[Round], figure: str) -> list[float]:
    return [getattr(a, figure) / getattr(b, figure) for a, b in zip(ours, theirs, strict=True)]
