"""A TCP relay on loopback that can fail as a network does."""

import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread


class Link:
    def __init__(self, target_port: int) -> None:
        self.connect_seconds = 0.0
        """How long a new connection waits before it gets through."""
        self._target = "127.0.0.1", target_port
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=512)
        self.port: int = self._listener.getsockname()[1]
        self._passing = Event()
        self._passing.set()
        self._dropped = Event()

    def __enter__(self) -> "Link":
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    @contextmanager
    def black_hole(self) -> Iterator[None]:
        """Nothing gets through. What was sent arrives afterwards, as retransmitted packets do."""
        self._passing.clear()
        try:
            yield
        finally:
            self._passing.set()

    def drop_silently(self) -> None:
        """Neither end of an open connection ever hears from the other again. New ones work."""
        dropped, self._dropped = self._dropped, Event()
        dropped.set()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                Thread(target=self._relay, args=[client], daemon=True).start()

    def _relay(self, client: socket.socket) -> None:
        time.sleep(self.connect_seconds)
        self._passing.wait()
        with client, suppress(OSError), socket.create_connection(self._target) as server:
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            dropped = self._dropped
            responses = Thread(target=self._pass_on, args=[server, client, dropped], daemon=True)
            responses.start()
            self._pass_on(client, server, dropped)
            responses.join()

    def _pass_on(self, source: socket.socket, sink: socket.socket, dropped: Event) -> None:
        with suppress(OSError):
            while data := source.recv(65536):
                self._passing.wait()
                if not dropped.is_set():
                    sink.sendall(data)
        self._passing.wait()
        if not dropped.is_set():
            with suppress(OSError):
                sink.shutdown(socket.SHUT_WR)
