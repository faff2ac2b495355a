"""The long polls and streams that are open in this process, and the limits on their number."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from app.common import metrics
from app.common.errors import over_limit
from app.common.settings import Limits
from app.live.waiter import Waiter
from app.players.store.tokens import Caller
from app.players.tokens import Tokens


class WaiterRegistry:
    def __init__(self, tokens: Tokens, limits: Limits | None) -> None:
        self._limits = limits
        self._counts: Counter[str] = Counter()
        self._tokens = tokens
        self._waiters: set[Waiter] = set()
        self._is_closed = False

    @contextmanager
    def admit(self, caller: Caller | None, address: str) -> Iterator[Waiter]:
        owners = [address, caller.player_id] if caller else [address]
        self._check_limits(*owners)
        waiter = Waiter(caller)
        if self._is_closed:
            waiter.end("stopping")
        self._waiters.add(waiter)
        self._counts.update(owners)
        metrics.WAITERS.set(len(self._waiters))
        try:
            yield waiter
        finally:
            self._waiters.remove(waiter)
            metrics.WAITERS.set(len(self._waiters))
            for owner in owners:
                self._counts[owner] -= 1
                if not self._counts[owner]:
                    del self._counts[owner]

    def expel_revoked(self) -> None:
        if callers := {waiter.caller for waiter in self._waiters if waiter.caller}:
            shut_out = self._tokens.recheck(callers)
            for waiter in self._waiters:
                if waiter.caller and waiter.caller in shut_out:
                    waiter.end(shut_out[waiter.caller])

    def close(self) -> None:
        """End every wait, and any that begins later, because the process is stopping."""
        self._is_closed = True
        for waiter in self._waiters:
            waiter.end("stopping")

    def _check_limits(self, address: str, player: str | None = None) -> None:
        if self._limits is None:
            return
        if self._counts[address] >= (most := self._limits.address_waiters):
            raise over_limit(f"An address may have {most} waits and streams open. Close one.", 5)
        if player and self._counts[player] >= (most := self._limits.player_waiters):
            raise over_limit(f"A player may have {most} waits and streams open. Close one.", 5)
