"""A channel builds the request for one format of receiver, and interprets the response."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from app.notices.http_client import Response
from app.notices.store.outbox import Delivery
from sevens.engine.times import SECOND, Millis


class Request(NamedTuple):
    url: str
    body: bytes
    headers: Mapping[str, str]


class Channel(ABC):
    gone_statuses: tuple[int, ...]
    """A response with one of these statuses disables the receiver."""

    @abstractmethod
    def request(self, delivery: Delivery) -> Request: ...

    def pause_until(self, response: Response, now: Millis) -> Millis | None:
        """The time before which the destination wants no further request, if there is one."""
        return (
            None if response.is_success else parse_retry_after(response.header("Retry-After"), now)
        )


def parse_retry_after(header: str, now: Millis) -> Millis | None:
    """Read a date or a number of seconds, which from Discord may be fractional."""
    with suppress(ValueError, OverflowError):
        if header.strip().replace(".", "", 1).isdecimal():
            return now + round(float(header) * SECOND)
        return max(now, int(parsedate_to_datetime(header).timestamp() * SECOND))
    return None
