"""The time for which one greenlet runs. The operating system only knows that of the thread."""

import time

import greenlet

_seconds: dict[greenlet.greenlet, float] = {}


def start() -> None:
    greenlet.settrace(_on_switch)
    _seconds[greenlet.getcurrent()] = -time.perf_counter()


def stop() -> float:
    """Return the seconds for which the current greenlet has run since it called `start`."""
    return _seconds.pop(greenlet.getcurrent()) + time.perf_counter()


def _on_switch(event: str, greenlets: tuple[greenlet.greenlet, greenlet.greenlet]) -> None:
    paused, resumed = greenlets
    if paused in _seconds:
        _seconds[paused] += time.perf_counter()
    if resumed in _seconds:
        _seconds[resumed] -= time.perf_counter()
