"""Sends the outbox's messages at least once, and retries failures with exponential backoff.

Each destination gets one request at a time, so a slow one delays only its own messages.
"""

import logging
import random
import resource
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

import gevent
from gevent.event import Event
from gevent.lock import BoundedSemaphore
from urllib3.util import parse_url

from app.common import clock, metrics
from app.common.background import attempt, wait_until_idle
from app.common.batching import Batcher
from app.db.database import Connection, Database
from app.notices import http_client
from app.notices.channel import Channel
from app.notices.http_client import Response
from app.notices.store import outbox, receivers
from app.notices.store.outbox import Backlog, Delivery, Queue
from app.notices.store.receivers import Attempt, Format, Receiver
from sevens.engine.times import DAY, HOUR, SECOND, Millis

_BATCH = 100
# A claimed message is hidden for this long. If its worker dies, another then sends it.
_LEASE = 2 * http_client.TIMEOUT_SECONDS * SECOND
_LONGEST_WAIT_FOR_IDLE_SECONDS = 0.25
# With this many messages queued behind others, the dispatcher stops waiting for an idle worker.
_BEHIND = 8
# The periodic poll would lengthen a short delay noticeably, so such a delay gets its own timer.
_SHORT_DELAY = 5 * SECOND

logger = logging.getLogger(__name__)


def most_calls() -> int:
    """How many deliveries a worker may have under way. Each needs only a socket."""
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return min(files // 4, 5000)


class Dispatcher:
    def __init__(
        self, database: Database, channels: Mapping[Format, Channel], allow_private: bool
    ) -> None:
        self._channels = channels
        self._database = database
        self._allow_private = allow_private
        self._free_slots: dict[Queue, int] = {
            "healthy": most_calls() * 4 // 5,
            "failing": most_calls() // 5,
        }
        self._busy_destinations: set[str] = set()
        self._is_behind = False
        self._successes = Batcher(self._record_successes)
        # Requests that start together time out together, and would take the whole pool at once.
        self._connection_limit = BoundedSemaphore(2)
        self.has_work = Event()
        """Setting this makes the schedule call `dispatch` without waiting for the next poll."""

    def dispatch(self) -> None:
        """Start delivering what is due. If nothing is, this costs one statement."""
        if not self._is_behind:
            # API requests go first, and on a busy worker more messages then share each statement.
            wait_until_idle(_LONGEST_WAIT_FOR_IDLE_SECONDS)
        self._is_behind = False
        while True:
            limits = {queue: min(free, _BATCH) for queue, free in self._free_slots.items()}
            due = self.find_due(limits)
            first_of_each = {delivery.destination: delivery for delivery in reversed(due)}
            self._is_behind |= len(due) - len(first_of_each) >= _BEHIND
            claimed = self.claim(list(first_of_each.values()))
            for delivery in claimed:
                self._busy_destinations.add(delivery.destination)
                self._free_slots[delivery.queue] -= 1
                gevent.spawn(attempt, partial(self._deliver_in_slot, delivery))
            found = Counter(delivery.queue for delivery in due)
            if not claimed or all(count < limits[queue] for queue, count in found.items()):
                return

    def find_due(self, limits: Mapping[Queue, int]) -> list[Delivery]:
        now = clock.now()
        with self._database.connect() as connection:
            return outbox.due(connection, now, limits, self._busy_destinations)

    def claim(self, deliveries: Sequence[Delivery]) -> list[Delivery]:
        """Take a lease on the deliveries, and return those that no other worker took first."""
        if not deliveries:
            return []
        now, ids = clock.now(), [delivery.message.id for delivery in deliveries]
        with self._database.single_write() as connection:
            claimed = outbox.claim(connection, ids, now, now + _LEASE)
        return [delivery for delivery in deliveries if delivery.message.id in claimed]

    def deliver(self, delivery: Delivery) -> Millis:
        """Make one attempt, record it, and return how long to wait before the next request."""
        channel = self._channels[delivery.receiver.address.format]
        response, error = self._send(channel, delivery)
        outcome = Attempt(clock.now(), response and response.status, error)
        _count_and_log(delivery.receiver, outcome)

        asked_until = response and channel.pause_until(response, outcome.at)
        pause = min(asked_until - outcome.at, DAY) if asked_until else 0
        if pause:
            with self._connection_limit, self._database.single_write() as connection:
                receivers.pause(connection, delivery.destination, outcome.at + pause)
        if not error:
            self._successes.submit([(delivery, outcome)])
            return pause
        backoff = _backoff(delivery.message.attempts)
        is_gone = outcome.status in channel.gone_statuses
        with self._connection_limit, self._database.transaction() as connection:
            _record_failure(connection, delivery, outcome, backoff, is_gone)
        return max(pause, backoff)

    def backlog(self, of_push: bool) -> Backlog:
        with self._database.connect() as connection:
            return outbox.backlog(connection, of_push)

    def _deliver_in_slot(self, delivery: Delivery) -> None:
        try:
            delay = self.deliver(delivery)
        finally:
            self._busy_destinations.remove(delivery.destination)
            self._free_slots[delivery.queue] += 1
        if delay <= _SHORT_DELAY:
            gevent.sleep(delay / SECOND)
            self.has_work.set()

    def _send(self, channel: Channel, delivery: Delivery) -> tuple[Response | None, str | None]:
        """Return the response, if there was one, and the error, if the attempt failed."""
        try:
            url, body, headers = channel.request(delivery)
            headers = {"User-Agent": "sevens-server", **headers}
            response = http_client.post(url, body, headers, self._allow_private, delivery.queue)
        except http_client.RequestFailed as failure:
            return None, str(failure)
        except Exception:
            # Our own fault counts as an attempt too, so the message backs off and expires.
            logger.exception("A notice could not be sent")
            return None, "The server failed to send the notice."
        if response.is_success:
            return response, None
        return response, f"The receiver answered {response.status}, not 2xx."

    def _record_successes(self, successes: list[tuple[Delivery, Attempt]]) -> None:
        """If this fails, the messages are sent again when their leases end."""
        attempts = [(delivery.receiver, outcome) for delivery, outcome in successes]
        with self._database.transaction() as connection:
            receivers.record_successes(connection, attempts)
            outbox.remove(connection, [delivery.message.id for delivery, _ in successes])


def _backoff(earlier_attempts: int) -> Millis:
    """The delay doubles from 2 seconds to an hour, less up to a quarter of jitter."""
    return int(min(2 * SECOND * 2**earlier_attempts, HOUR) * random.uniform(0.75, 1))


def _record_failure(
    connection: Connection, delivery: Delivery, outcome: Attempt, backoff: Millis, is_gone: bool
) -> None:
    message, receiver = delivery
    if not receivers.record_failure(connection, receiver, outcome):
        return  # The owner has changed or removed the receiver since the claim.
    if is_gone:
        receivers.disable(connection, receiver, outcome.at)
        outbox.drop_all(connection, receiver)
    else:
        outbox.retry_at(connection, message, outcome.at + backoff)
        # Expire all its old messages, since a receiver that hangs would never reach each in turn.
        outbox.drop_older(connection, receiver, outcome.at - DAY)


def _count_and_log(receiver: Receiver, outcome: Attempt) -> None:
    """Count every attempt, and log a failure unless it repeats the receiver's previous one."""
    address, last = receiver.address, receiver.last_attempt
    metrics.DELIVERIES.labels(address.format, "failed" if outcome.error else "delivered").inc()
    if outcome.error and not (last and last.error == outcome.error):
        # Only the host is logged, because the rest of a URL can be a secret.
        fields = {"format": address.format, "host": parse_url(address.url).host}
        fields |= {"player": address.player_id, "error": outcome.error}
        logger.warning("A notice was not delivered", extra={"fields": fields})
