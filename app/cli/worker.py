"""Gunicorn's gevent worker, taught to stop promptly and to share out its connections."""

import os
import socket
from collections import Counter
from typing import Any

import gevent
from gunicorn.workers.ggevent import GeventWorker

from app import schedule
from app.api.context import network_of
from app.cli.idle_limit import IdleLimit

_UNREAD_FOR_MILLISECONDS = 30_000


class Worker(GeventWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        self._requests_under_way = 0
        self._connections: Counter[str] = Counter()
        # Gunicorn reads dozens of settings for each request, and finds each the slow way.
        self.cfg.__dict__.update({name: each.get() for name, each in self.cfg.settings.items()})
        super().init_process()

    def handle(self, listener: socket.socket, client: socket.socket, addr: Any) -> None:
        settings, network = self.app.settings, network_of(addr[0])
        # Behind a proxy every connection has the proxy's address, and the proxy does this job.
        is_limited = settings.limits and not settings.proxies
        if is_limited and self._connections[network] >= settings.limits.address_connections:
            client.close()
            return
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            # Drops a client that has vanished, or that never reads what it asked for.
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_FOR_MILLISECONDS)
        self._connections[network] += 1
        try:
            super().handle(listener, client, addr)
        finally:
            self._connections[network] -= 1
            if not self._connections[network]:
                del self._connections[network]

    def timeout_ctx(self) -> IdleLimit:
        return IdleLimit(super().timeout_ctx)

    def handle_request(self, *arguments: Any) -> None:
        loop = gevent.get_hub().loop
        began_in = loop.iteration
        self._requests_under_way += 1
        try:
            super().handle_request(*arguments)
        finally:
            self._requests_under_way -= 1
        # A client that always has its next request ready would otherwise never give way.
        if loop.iteration == began_in:
            gevent.sleep(0)

    def handle_exit(self, *arguments: Any) -> None:
        super().handle_exit(*arguments)
        gevent.spawn(self._stop)

    def _stop(self) -> None:
        if app := getattr(self, "wsgi", None):
            app.extensions["sevens"].waiters.close()
        # Gunicorn itself would also wait for idle connections to time out.
        while self._requests_under_way:
            gevent.sleep(0.02)
        if app:
            gevent.spawn(schedule.finish, app.extensions["sevens"]).join(0.5)
        # All is answered and committed, and taking apart thousands of greenlets would take seconds.
        os._exit(0)
