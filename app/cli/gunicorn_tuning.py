"""Two small savings in gunicorn's work for each request. docs/performance.md gives their gain."""

import socket
from contextlib import suppress
from typing import Any

from gunicorn.config import Config


class CachingConfig(Config):  # type: ignore[misc]
    """Keeps each setting as a plain attribute, since gunicorn reads 27 for every request."""

    def __getattr__(self, name: str) -> Any:
        value = self.__dict__[name] = super().__getattr__(name)
        return value

    def set(self, name: str, value: Any) -> None:
        self.__dict__.pop(name, None)
        super().set(name, value)


class ClientSocket:
    """A client's socket during one request. It sends the head with the first part of the body."""

    def __init__(self, client: socket.socket) -> None:
        self._client = client
        self._head: bytes | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def sendall(self, data: bytes) -> None:
        if self._head is None:
            self._head = data
            return
        data, self._head = self._head + data, b""
        # gevent's `sendall` begins with a system call of its own, so `send` is tried first.
        if (sent := self._client.send(data)) < len(data):
            self._client.sendall(data[sent:])

    def flush(self) -> None:
        """Send the head of a response that had no body."""
        if self._head:
            with suppress(OSError):
                self._client.sendall(self._head)
