"""All the work that a server does without a request."""

from app.common import clock
from app.common.background import attempt, repeat
from app.wiring import Service


def start(service: Service) -> None:
    if database_clock := clock.take_from(service.database):
        repeat(database_clock.read, 1)
    service.outages.watch(service.game_watcher.wake_all)
    attempt(service.outages.catch_up)  # So that the first view already has its true deadline.
    repeat(service.outages.catch_up, 1)
    service.publisher.start()
    repeat(service.waiters.expel_revoked, 2)
    repeat(service.timeouts.run_due, 1)
    repeat(service.dispatcher.make_round, 1, service.dispatcher.has_work)
    repeat(service.database.end_cut_off_sessions, 5)
    repeat(service.feed.prune, 60)


def finish(service: Service) -> None:
    """Do what a process that stops would otherwise leave to be done twice, or late."""
    attempt(service.dispatcher.finish_taken)
    attempt(service.publisher.send_unsent)
