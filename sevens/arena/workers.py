"""Spreads a contest's tables over the machine's cores."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from sevens.arena.contest import Contest, Result, Stopped, play_tables
from sevens.arena.pairing import Table


def run(
    contest: Contest, tables: Sequence[Table], jobs: int
) -> Generator[list[Result], None, None]:
    """The results come in order, so neither they nor the first failure depend on `jobs`."""
    jobs, numbered = min(jobs, len(tables)), list(enumerate(tables))
    if jobs == 1:
        yield from play_tables(contest, numbered)
        return
    with ExitStack() as stack:
        pipes = [_start_worker(stack, contest, numbered[first::jobs]) for first in range(jobs)]
        for number in range(len(tables)):
            try:
                played = pipes[number % jobs].recv()
            except EOFError:
                raise Stopped("A process of the arena has died.") from None
            if isinstance(played, Stopped):
                raise played
            yield played
        # A worker closes its pipe once its bots have exited, which must not be cut short.
        for pipe in pipes:
            pipe.poll(None)


def _start_worker(
    stack: ExitStack, contest: Contest, share: Sequence[tuple[int, Table]]
) -> Connection:
    # A forked worker would hold the other pipes open, and could inherit the progress bar's lock.
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    worker = context.Process(target=_work, args=(contest, share, sender))
    with sender:
        worker.start()
    stack.enter_context(receiver)
    stack.callback(_stop, worker)
    return receiver


def _stop(worker: BaseProcess) -> None:
    worker.terminate()
    worker.join()


def _work(contest: Contest, share: Sequence[tuple[int, Table]], results: Connection) -> None:
    for from_terminal in (signal.SIGINT, signal.SIGHUP):
        signal.signal(from_terminal, lambda *_: None)  # Bots would inherit SIG_IGN.
    # Leaving by an exception lets the worker stop its bots.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.unraisablehook = _exit_if_stop_was_lost
    with suppress(BrokenPipeError, KeyboardInterrupt):
        try:
            with closing(play_tables(contest, share)) as played:
                for table in played:
                    results.send(table)
        except Stopped as stopped:
            results.send(stopped)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _exit_if_stop_was_lost(lost: "sys.UnraisableHookArgs") -> None:
    """If SIGTERM comes during `Popen.__del__`, Python drops the KeyboardInterrupt."""
    if lost.exc_type is KeyboardInterrupt:
        os._exit(1)  # The other bots are idle, and exit when their input ends.
    sys.__unraisablehook__(lost)
