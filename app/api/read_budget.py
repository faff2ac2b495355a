"""Gives each caller a share of the worker's time for reads that are anonymous or costly.

A caller who has used it up is slowed down. Only one who also asks on many connections is refused.
"""

import math
import time
from collections import Counter, defaultdict

import gevent
from cachetools import LRUCache
from flask import Flask, g, request

from app.api.context import client_address, reader
from app.api.gate import leave_gate
from app.common import stopwatch
from app.common.errors import over_limit

_SAVED_UP_SECONDS = 10
_LONGEST_DEBT_SECONDS = 60
_LONGEST_DELAY_SECONDS = 5
_LONGEST_FOR_A_FILE_SECONDS = 0.25
# More than the six connections that a browser opens.
_MOST_DELAYED = 8
_MOST_DELAYED_OF_ALL_PROGRAMS = 64
_PAUSE_BEFORE_REFUSING_SECONDS = 1
# Reading a request and writing its answer, which the stopwatch does not see.
_OVERHEAD_SECONDS = 0.0003
_CALLERS_REMEMBERED = 20_000

_FREE = {"health.check_health", "health.check_readiness", "metrics.scrape", "games.stream_game"}
_COSTLY = {
    "auditing.get_record",
    "games.list_games",
    "clubs.list_standings",
    "clubs.get_rating_history",
    "players.get_player",
}


class ReadBudget:
    def __init__(self, milliseconds_a_second: int) -> None:
        self._share = max(milliseconds_a_second, 1) / 1000
        self._paid_off_at: LRUCache[str, float] = LRUCache(_CALLERS_REMEMBERED)
        self._delayed: dict[str, Counter[str]] = defaultdict(Counter)

    def charge(self, owner: str, seconds: float) -> None:
        now = time.monotonic()
        since = max(self._paid_off_at.get(owner, -math.inf), now - _SAVED_UP_SECONDS)
        paid_off_at = since + (seconds + _OVERHEAD_SECONDS) / self._share
        self._paid_off_at[owner] = min(paid_off_at, now + _LONGEST_DEBT_SECONDS)

    def wait_for_turn(self, owner: str, program: str | None) -> None:
        """Each program has a line of its own, so that a script cannot shut out a browser.

        Without a program, the request is never refused.
        """
        delay = self._paid_off_at.get(owner, 0) - time.monotonic()
        if delay <= 0:
            return
        leave_gate()
        if program is None:
            gevent.sleep(min(delay, _LONGEST_FOR_A_FILE_SECONDS))
            return
        lines = self._delayed[owner]
        most = 1 if delay > _LONGEST_DELAY_SECONDS else _MOST_DELAYED
        if lines[program] >= most or lines.total() >= _MOST_DELAYED_OF_ALL_PROGRAMS:
            # A loop that is refused at once would cost as much as one that is served.
            gevent.sleep(_PAUSE_BEFORE_REFUSING_SECONDS)
            detail = "These reads take too much of the server's time. Send one at a time."
            raise over_limit(detail, math.ceil(delay))
        lines[program] += 1
        try:
            gevent.sleep(min(delay, _LONGEST_DELAY_SECONDS))
        finally:
            lines -= Counter([program])
            if not lines:
                del self._delayed[owner]


def budget_reads(app: Flask, milliseconds_a_second: int) -> None:
    budget = ReadBudget(milliseconds_a_second)

    @app.before_request
    def begin() -> None:
        if request.method in ("GET", "HEAD") and _is_budgeted():
            owner = reader() or client_address()
            # A page cannot ask again for its own scripts.
            is_page = request.blueprint == "web"
            budget.wait_for_turn(owner, None if is_page else request.user_agent.string)
            g.pays = owner
            stopwatch.start()

    @app.teardown_request
    def end(error: BaseException | None) -> None:
        if owner := g.pop("pays", None):
            budget.charge(owner, stopwatch.stop())


def waive_cost() -> None:
    """For a request that has to wait for a game: that paces it already."""
    if g.pop("pays", None):
        stopwatch.stop()


def _is_budgeted() -> bool:
    if reader() is None:
        return request.endpoint not in _FREE
    return request.endpoint in _COSTLY or "at" in request.args
