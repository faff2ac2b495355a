"""How much of the database's time each greenlet has used. The rate limiter charges for it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from sqlalchemy import exc

_LONGEST_LAG_SECONDS = 0.05
_STATEMENT_TIMEOUT = "57014"

seconds_used = ContextVar("seconds_used", default=0.0)


def add(seconds: float) -> None:
    seconds_used.set(seconds_used.get() + seconds)


@contextmanager
def counting_time() -> Iterator[None]:
    """Add the time for which the block waits for the database to `seconds_used`."""
    began, cpu_before = time.perf_counter(), time.process_time()
    is_outage = False
    try:
        yield
    except exc.DBAPIError as error:
        is_outage = getattr(error.orig, "sqlstate", None) != _STATEMENT_TIMEOUT
        raise
    finally:
        # A busy worker picks a result up late. Neither that nor an outage is the caller's doing.
        lag = min(time.process_time() - cpu_before, _LONGEST_LAG_SECONDS)
        if not is_outage:
            add(max(time.perf_counter() - began - lag, 0))
