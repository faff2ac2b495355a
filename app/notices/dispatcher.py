"""Delivers the outbox, one notice at a time to each destination: a slow one delays only itself."""

import logging
import random
import resource
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from typing import Literal

import gevent
from gevent.event import Event
from gevent.lock import BoundedSemaphore
from urllib3.util import parse_url

from app.common import clock, metrics
from app.common.background import attempt, wait_until_idle
from app.db.database import Connection, Database
from app.notices import http_client
from app.notices.channel import Channel
from app.notices.http_client import Answer
from app.notices.store import outbox, receivers
from app.notices.store.outbox import Backlog, Delivery
from app.notices.store.receivers import Attempt, Format, Receiver
from sevens.engine.times import DAY, HOUR, SECOND

Lane = Literal["working", "failing"]
"""Receivers whose last attempt failed are called apart, so that they never crowd out the rest."""

_BATCH = 100
_BACKLOG = 8
_LONGEST_GIVING_WAY_SECONDS = 0.25
_LEASE = 2 * http_client.TIMEOUT_SECONDS * SECOND

logger = logging.getLogger(__name__)


def most_calls() -> int:
    """A call that hangs costs only its socket, so the limit is high if the file limit allows."""
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return min(files // 4, 5000)


class Dispatcher:
    def __init__(
        self, database: Database, channels: Mapping[Format, Channel], allow_private: bool
    ) -> None:
        self._channels = channels
        self._database = database
        self._allow_private = allow_private
        self._busy: set[str] = set()
        self._is_behind = False
        self._taken: list[tuple[Delivery, Attempt]] = []
        self._room: dict[Lane, int] = {
            "working": most_calls() * 4 // 5,
            "failing": most_calls() // 5,
        }
        # Calls that began together time out together, and must not then take the whole pool.
        self._settling_a_failure = BoundedSemaphore(2)
        self.has_work = Event()

    def make_round(self) -> None:
        """Requests go first. On a busy worker a round is thus large, and its statements shared."""
        if not self._is_behind:
            wait_until_idle(_LONGEST_GIVING_WAY_SECONDS)
        self._is_behind = False
        self.finish_taken()
        for lane in self._room:
            while (limit := min(self._room[lane], _BATCH)) > 0:
                due = self.due(lane, limit)
                oldest_of_each = {_destination(each): each for each in reversed(due)}
                # Each gets one notice a round, so one with several needs the next round soon.
                self._is_behind |= len(due) - len(oldest_of_each) >= _BACKLOG
                claimed = self.claim(list(oldest_of_each.values()))
                for delivery in claimed:
                    self._busy.add(_destination(delivery))
                    self._room[lane] -= 1
                    gevent.spawn(attempt, partial(self._deliver_and_go_on, delivery, lane))
                if len(due) < limit or not claimed:
                    break

    def due(self, lane: Lane, limit: int) -> list[Delivery]:
        now = clock.now()
        with self._database.connect() as connection:
            return outbox.due(connection, now, lane == "failing", self._busy, limit)

    def claim(self, deliveries: Sequence[Delivery]) -> list[Delivery]:
        """Those that no other worker has taken."""
        if not deliveries:
            return []
        now, ids = clock.now(), [delivery.message.id for delivery in deliveries]
        with self._database.single_write() as connection:
            taken = outbox.claim(connection, ids, now, now + _LEASE)
        return [delivery for delivery in deliveries if delivery.message.id in taken]

    def deliver(self, delivery: Delivery, lane: Lane) -> bool:
        """Whether the receiver took it."""
        address = delivery.receiver.address
        channel = self._channels[address.format]
        answer, error = self._call(channel, delivery, lane)
        made = Attempt(clock.now(), answer and answer.status, error)
        _report(delivery.receiver, made)
        rest_until = answer and channel.rest_until(answer, made.at)
        if not error and not rest_until:
            self._taken.append((delivery, made))
            return True
        with (
            self._settling_a_failure if error else nullcontext(),
            self._database.transaction() as connection,
        ):
            if rest_until:
                receivers.pause(connection, address.destination, min(rest_until, made.at + DAY))
            _settle(connection, delivery, made, is_gone=made.status in channel.gone_statuses)
        return error is None

    def finish_taken(self) -> None:
        """If this fails, they are sent again when their lease ends."""
        taken, self._taken = self._taken, []
        if taken:
            with self._database.transaction() as connection:
                receivers.record_late(connection, [(each.receiver, made) for each, made in taken])
                outbox.remove(connection, [each.message.id for each, _ in taken])

    def backlog(self, of_push: bool) -> Backlog:
        with self._database.connect() as connection:
            return outbox.backlog(connection, of_push)

    def _call(
        self, channel: Channel, delivery: Delivery, lane: Lane
    ) -> tuple[Answer | None, str | None]:
        """The answer, if one came, and what went wrong, if anything did."""
        try:
            url, body, headers = channel.request(delivery)
            headers = {"User-Agent": "sevens-server", **headers}
            answer = http_client.post(url, body, headers, self._allow_private, lane)
        except http_client.CallFailed as failure:
            return None, str(failure)
        except Exception:
            # Counted as an attempt, so that it is retried ever more rarely, and then dropped.
            logger.exception("A notice could not be sent")
            return None, "The server failed to send the notice."
        if answer.is_success:
            return answer, None
        return answer, f"The receiver answered {answer.status}, not 2xx."

    def _deliver_and_go_on(self, delivery: Delivery, lane: Lane) -> None:
        try:
            was_taken = self.deliver(delivery, lane)
        finally:
            self._busy.remove(_destination(delivery))
            self._room[lane] += 1
        if was_taken:
            self.has_work.set()


def _destination(delivery: Delivery) -> str:
    return delivery.receiver.address.destination


def _settle(connection: Connection, delivery: Delivery, made: Attempt, is_gone: bool) -> None:
    message, receiver = delivery
    is_current = receivers.record(connection, receiver, made)
    if made.error is None:
        outbox.remove(connection, [message.id])
    elif is_current and is_gone:
        receivers.disable(connection, receiver, made.at)
        outbox.drop_all(connection, receiver)
    elif is_current:
        pause = min(2 * SECOND * 2**message.attempts, HOUR) * random.uniform(0.75, 1)
        outbox.retry_at(connection, message, made.at + int(pause))
        # All that are this old: a receiver that hangs may not get through them one by one.
        outbox.drop_older(connection, receiver, made.at - DAY)


def _report(receiver: Receiver, made: Attempt) -> None:
    """Each attempt is counted. A failure is logged unless it repeats the receiver's last one."""
    address, last = receiver.address, receiver.last_attempt
    metrics.DELIVERIES.labels(address.format, "failed" if made.error else "delivered").inc()
    if made.error and not (last and last.error == made.error):
        # The rest of a URL can be a secret.
        fields = {"format": address.format, "host": parse_url(address.url).host}
        fields |= {"player": address.player_id, "error": made.error}
        logger.warning("A notice was not delivered", extra={"fields": fields})
