"""Counts for the hourly quotas, in this process and optionally in Redis."""

import logging
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from limits import RateLimitItemPerHour
from limits.errors import StorageError
from limits.storage import MemoryStorage, storage_from_string
from limits.strategies import FixedWindowRateLimiter

from app.common import clock
from app.common.errors import over_limit

_PAUSE_AFTER_FAILURE_SECONDS = 10

logger = logging.getLogger(__name__)


class Quota(NamedTuple):
    what: str
    an_hour: int
    is_per_address: bool = False


class QuotaCounts:
    """The process always counts too, so that the quotas hold while the shared storage is down."""

    def __init__(self, storage_url: str) -> None:
        self._own = FixedWindowRateLimiter(MemoryStorage())
        self._shared = None
        self._shared_failed_at = -math.inf
        if not storage_url.startswith("memory:"):
            storage = storage_from_string(
                storage_url, wrap_exceptions=True, socket_timeout=1, socket_connect_timeout=1
            )
            self._shared = FixedWindowRateLimiter(storage)

    def check(self, quota: Quota, caller: str) -> None:
        """Raise 429 if the caller has used the quota up."""
        limit = RateLimitItemPerHour(quota.an_hour)
        for counter in self._working_counters():
            with self._surviving_storage_errors():
                window = counter.get_window_stats(limit, *_key(quota, caller))
                if not window.remaining:
                    detail = (
                        f"The limit is {quota.an_hour} {quota.what} an hour. "
                        "Try again after `Retry-After` seconds."
                    )
                    raise over_limit(detail, max(1, math.ceil(window.reset_time - time.time())))

    def add(self, quota: Quota, caller: str, count: int) -> None:
        for counter in self._working_counters():
            with self._surviving_storage_errors():
                counter.hit(RateLimitItemPerHour(quota.an_hour), *_key(quota, caller), cost=count)

    def _working_counters(self) -> list[FixedWindowRateLimiter]:
        is_paused = time.monotonic() < self._shared_failed_at + _PAUSE_AFTER_FAILURE_SECONDS
        return [self._shared, self._own] if self._shared and not is_paused else [self._own]

    @contextmanager
    def _surviving_storage_errors(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self._shared_failed_at = time.monotonic()
            cause = type(error.storage_error).__name__
            logger.warning("The storage of rate limits failed (%s). Counting alone.", cause)


def _key(quota: Quota, caller: str) -> tuple[str, ...]:
    # Windows end by this machine's clock. With the clock's error in the key, a window that opened
    # while the clock was a week ahead is dropped when it is corrected, and does not last a week.
    hours_ahead = round((time.time() - clock.estimate() / 1000) / 3600)
    return caller, quota.what, str(hours_ahead)
