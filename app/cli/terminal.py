"""Output to a terminal."""

import logging
import unicodedata
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

T = TypeVar("T")


def say(line: str, err: bool = False) -> None:
    """Print a line that may hold other people's text, with control characters spelled out."""
    click.echo(_harmless(line), err=err)


def say_all(lines: Iterable[str]) -> None:
    """Print the lines as `say` does, in one write. An error does not lose the earlier lines."""
    batch: list[str] = []
    try:
        for line in lines:
            batch.append(f"{_harmless(line)}\n")
    finally:
        click.echo("".join(batch), nl=False)


def warn(text: str) -> None:
    for line in text.split("\n"):
        say(line, err=True)


def _harmless(line: str) -> str:
    if line.isprintable():
        return line
    return "".join(char if _is_harmless(char) else ascii(char)[1:-1] for char in line)


def _is_harmless(char: str) -> bool:
    # Real names contain wide spaces, and the joiners that emoji and some scripts need.
    return char.isprintable() or char in "\u200c\u200d" or unicodedata.category(char) == "Zs"


def with_progress(items: Iterable[T], total: int, doing: str) -> Iterator[T]:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # Under gevent, rich's refreshing thread would not get to run.
    with Progress(
        *columns, console=console, auto_refresh=False, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(doing, total=total)
        for done, item in enumerate(items, start=1):
            yield item
            bar.update(task, completed=done, refresh=done % max(1, total // 500) == 0)


def show_library_warnings() -> None:
    """Print the library's warnings as `warn` does, since they can hold a server's text."""

    class Handler(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            warn(record.getMessage())

    logging.getLogger("sevens").handlers = [Handler()]
