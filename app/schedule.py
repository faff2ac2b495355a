"""Every job that a server's worker runs in the background, and how often."""

from collections.abc import Callable
from typing import NamedTuple

from gevent.event import Event

from app.common import clock
from app.common.background import attempt, repeat
from app.db.postgres import Postgres
from app.live import publisher as publishing
from app.wiring import Service


class Job(NamedTuple):
    run: Callable[[], object]
    pause_seconds: float
    """The time from the end of one run to the start of the next."""
    woken_by: Event | None = None
    """Setting this event ends the pause early."""


def jobs(service: Service) -> list[Job]:
    """On an idle server, each of these sends at most one statement in a run."""
    outages, publisher, dispatcher = service.outages, service.publisher, service.dispatcher
    on_both_databases = [
        # This writes the heartbeat, and learns of new outages and of games that are due.
        Job(outages.catch_up, 1),
        Job(service.timeouts.run_due, 60, woken_by=outages.has_due_games),
        Job(service.round_scheduler.run_due, 30, woken_by=service.round_scheduler.has_work),
        Job(dispatcher.dispatch, 2, woken_by=dispatcher.has_work),
        Job(service.waiters.expel_revoked, 2),
        Job(publisher.sweep, publishing.SWEEP_SECONDS, woken_by=publisher.may_have_missed),
        Job(service.tokens.record_uses, 5),
        Job(service.feed.number_backlogs, 60),
        Job(service.feed.prune, 60),
    ]
    if not isinstance(service.database.dialect, Postgres):
        return on_both_databases
    return [
        *on_both_databases,
        Job(publisher.send_batch, 60, woken_by=publisher.has_unsent),
        # This runs until its connection is lost, so the pause comes before a reconnection.
        Job(publisher.listen, 1),
        Job(clock.synchronize, 10),
        Job(service.database.end_cut_off_sessions, 10),
    ]


def start(service: Service) -> None:
    clock.take_from(service.database)
    service.outages.watch(on_change=service.game_watcher.wake_all)
    # The first response must already have its true deadline.
    attempt(service.outages.catch_up)
    for job in jobs(service):
        repeat(job.run, job.pause_seconds, job.woken_by)


def finish(service: Service) -> None:
    """Before the worker exits, send the wake-ups that other workers would otherwise miss."""
    attempt(service.publisher.send_unsent)
