"""A way of reaching players: how a notice is sent by it, and how its answers are read."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from app.notices.http_client import Answer
from app.notices.store.outbox import Delivery
from sevens.engine.times import SECOND, Millis


class Request(NamedTuple):
    url: str
    body: bytes
    headers: Mapping[str, str]


class Channel(ABC):
    gone_statuses: tuple[int, ...]
    """By these a receiver says that it must not be called again."""

    @abstractmethod
    def request(self, delivery: Delivery) -> Request: ...

    def rest_until(self, answer: Answer, now: Millis) -> Millis | None:
        """The destination gets nothing before this."""
        return None if answer.is_success else time_asked_for(answer.header("Retry-After"), now)


def time_asked_for(header: str, now: Millis) -> Millis | None:
    """The header holds seconds, which Discord's may split, or a date. Anything else is ignored."""
    with suppress(ValueError, OverflowError):
        if header.strip().replace(".", "", 1).isdecimal():
            return now + round(float(header) * SECOND)
        return max(now, int(parsedate_to_datetime(header).timestamp() * SECOND))
    return None
