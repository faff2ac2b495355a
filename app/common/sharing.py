"""Reads of one kind that are asked for at about the same time share one statement."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar, cast

from gevent.event import AsyncResult

from app.common.background import wait_until_idle
from app.db.priority import comes_after_moves

Key = TypeVar("Key", bound=Hashable)
Found = TypeVar("Found")

_LONGEST_GATHERING_SECONDS = 0.01
# Nobody joins a read that has this many keys, since its result is decoded without a pause.
_ENOUGH_KEYS = 200


def _until_idle() -> None:
    wait_until_idle(_LONGEST_GATHERING_SECONDS)


class _Gathering(Generic[Key, Found]):
    def __init__(self) -> None:
        self.keys: set[Key] = set()
        self.comes_after_moves = True
        self.outcome: AsyncResult[Found] = AsyncResult()


class SharedRead(Generic[Key, Found]):
    def __init__(
        self, read: Callable[[set[Key]], Found], gather: Callable[[], None] = _until_idle
    ) -> None:
        """`gather` is the pause in which others can join."""
        self._read = read
        self._gather = gather
        self._gathering: _Gathering[Key, Found] | None = None

    def including(self, keys: Iterable[Key]) -> Found:
        """What a read that began after this call has found, for these keys and perhaps others."""
        is_first = self._gathering is None
        gathering = self._gathering = self._gathering or _Gathering()
        gathering.keys.update(keys)
        gathering.comes_after_moves &= comes_after_moves.get()
        if len(gathering.keys) >= _ENOUGH_KEYS:
            self._gathering = None
        if not is_first:
            return cast(Found, gathering.outcome.get())
        try:
            found = self._read_for(gathering)
        except BaseException as error:
            gathering.outcome.set_exception(error)
            raise
        gathering.outcome.set(found)
        return found

    def _read_for(self, gathering: _Gathering[Key, Found]) -> Found:
        try:
            self._gather()
        finally:
            if self._gathering is gathering:
                self._gathering = None
        own_priority = comes_after_moves.set(gathering.comes_after_moves)
        try:
            return self._read(gathering.keys)
        finally:
            comes_after_moves.reset(own_priority)
