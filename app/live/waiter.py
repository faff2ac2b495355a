"""One long poll or stream, which sleeps until something wakes it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Literal

from gevent import get_hub
from gevent.event import Event

from app.common.errors import bad_token, banned
from app.players.store.tokens import Caller

Ending = Literal["gone", "revoked", "banned", "stopping"]


class Waiter:
    __slots__ = ("_has_rung", "_signal", "caller", "ending")

    def __init__(self, caller: Caller | None) -> None:
        self.caller = caller
        self.ending: Ending | None = None
        self._signal = Event()
        self._has_rung = False

    def wake(self) -> None:
        self._signal.set()

    def end(self, why: Ending) -> None:
        self.ending = why
        self.wake()

    def raise_if_unauthorized(self) -> None:
        """Raise 401 if the token was revoked, or its player banned, during the wait."""
        if self.ending in ("revoked", "banned"):
            raise banned() if self.ending == "banned" else bad_token()

    @contextmanager
    def alarm_after(self, seconds: float, repeat: bool = False) -> Iterator[None]:
        with closing(get_hub().loop.timer(seconds, seconds if repeat else 0)) as timer:
            timer.start(self._ring, update=True)
            yield

    def sleep(self) -> bool:
        """Sleep until woken, and return False if it was the alarm.

        A wake-up that came since the last sleep is not lost: it ends this one at once.
        """
        if self.ending is None:
            self._signal.wait()
        self._signal.clear()
        has_rung, self._has_rung = self._has_rung, False
        return not has_rung

    def _ring(self) -> None:
        self._has_rung = True
        self.wake()
