"""Long polls that wait for a player's news: a game, an invitation, a notice or a message."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from app.db.database import Connection, Database
from app.live.waiter import Waiter

Awaited = TypeVar("Awaited", bound=Hashable)
Found = TypeVar("Found")


class PlayerWatcher(Generic[Awaited]):
    def __init__(
        self,
        database: Database,
        ready_among: Callable[[Connection, set[tuple[str, Awaited]]], set[tuple[str, Awaited]]],
    ) -> None:
        """`ready_among` takes players with what each waits for, and returns those who have it."""
        self._database = database
        self._ready_among = ready_among
        self._waiters: dict[str, dict[Waiter, Awaited]] = {}

    def wait(
        self,
        waiter: Waiter,
        player: str,
        awaited: Awaited,
        read: Callable[[], Found],
        is_enough: Callable[[Found], object],
        seconds: float,
    ) -> Found:
        # Subscribe before reading, so that no move can fall between the two.
        self._waiters.setdefault(player, {})[waiter] = awaited
        try:
            with waiter.alarm_after(seconds):
                has_time = True
                while not is_enough(found := read()) and has_time:
                    has_time = waiter.sleep()
                    waiter.raise_if_unauthorized()
                    if waiter.ending:
                        break
            return found
        finally:
            del self._waiters[player][waiter]
            if not self._waiters[player]:
                del self._waiters[player]

    def wake(self, player: str) -> None:
        for waiter in self._waiters.get(player, ()):
            waiter.wake()

    def sweep(self) -> None:
        """Wake each waiter for whom the database has news."""
        waiting = {(p, each) for p, waiters in self._waiters.items() for each in waiters.values()}
        if not waiting:
            return
        with self._database.connect() as connection:
            ready = self._ready_among(connection, waiting)
        for player, awaited in ready:
            for waiter, each in self._waiters.get(player, {}).items():
                if each == awaited:
                    waiter.wake()
