"""A token bucket whose tokens are seconds of the server's time.

A request's cost is known only when it ends, so the balance can fall below zero. The caller's next
requests then wait in a queue until the debt is repaid.
"""

import math
import time

import gevent
from gevent.lock import Semaphore

from app.common.errors import over_limit

# Both are times that the bucket takes to refill.
_BURST_SECONDS = 10
_LONGEST_DEBT_SECONDS = 60

_LONGEST_DELAY_SECONDS = 5
_QUEUE_TIMEOUT_SECONDS = 10
_LONGEST_BRIEF_DELAY_SECONDS = 0.25
_CONNECTIONS = 2


class TimeBudget:
    def __init__(self, seconds_a_second: float) -> None:
        self._rate = seconds_a_second
        # The time at which the balance is zero. It is in the past while there is some left.
        self._repaid_at = -math.inf
        self._last_cost = 0.0
        self._queue = Semaphore()
        # A burst of slow queries would fill the pool before the first of them had been charged.
        self.connections = Semaphore(_CONNECTIONS)

    def wait_for_turn(self) -> float:
        """Wait while the caller is in debt, or raise 429. Return the seconds charged in advance."""
        if self._delay() <= 0 and not self._queue.locked():
            return 0
        if not self._queue.acquire(timeout=_QUEUE_TIMEOUT_SECONDS):
            detail = "Your requests take too much of the server's time. Send one at a time."
            raise over_limit(detail, max(1, math.ceil(self._delay())))
        try:
            gevent.sleep(min(max(self._delay(), 0), _LONGEST_DELAY_SECONDS))
            # Without this estimate, the whole queue would start before the first had been charged.
            self._spend(self._last_cost)
            return self._last_cost
        finally:
            self._queue.release()

    def wait_briefly(self) -> None:
        """Slow down a request that must not fail, if the caller is in debt."""
        if (delay := self._delay()) > 0:
            gevent.sleep(min(delay, _LONGEST_BRIEF_DELAY_SECONDS))

    def charge(self, seconds: float, charged_in_advance: float) -> None:
        self._last_cost = seconds
        self._spend(seconds - charged_in_advance)

    def credit(self, seconds: float) -> None:
        self._spend(-seconds)

    def _delay(self) -> float:
        return self._repaid_at - time.monotonic()

    def _spend(self, seconds: float) -> None:
        now = time.monotonic()
        repaid_at = max(self._repaid_at, now - _BURST_SECONDS) + seconds / self._rate
        self._repaid_at = min(repaid_at, now + _LONGEST_DEBT_SECONDS)
