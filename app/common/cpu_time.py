"""The time for which one greenlet runs. The operating system only knows that of the thread."""

import time
from typing import Any

import greenlet

_OFFSET = "sevens_cpu_offset"


def seconds() -> float:
    """Read a clock that advances only while the current greenlet runs."""
    greenlet.settrace(_on_switch)
    offset: float = vars(greenlet.getcurrent()).get(_OFFSET, 0)
    return time.perf_counter() + offset


def _on_switch(event: str, greenlets: tuple[Any, Any]) -> None:
    paused, resumed, now = greenlets[0].__dict__, greenlets[1].__dict__, time.perf_counter()
    paused[_OFFSET] = paused.get(_OFFSET, 0) + now
    resumed[_OFFSET] = resumed.get(_OFFSET, 0) - now
