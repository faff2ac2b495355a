"""Long loops in a gevent worker, where no other request runs until the current one pauses."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

import gevent

T = TypeVar("T")

_SLICE_SECONDS = 0.005


def cooperative(items: Iterable[T]) -> Iterator[T]:
    """Yield the items, and let other requests run after every 5 ms of work on them."""
    slice_ends = time.perf_counter() + _SLICE_SECONDS
    for item in items:
        if time.perf_counter() > slice_ends:
            gevent.sleep(1e-6)  # After `sleep(0)`, gevent would go on without polling its sockets.
            slice_ends = time.perf_counter() + _SLICE_SECONDS
        yield item
