"""A webhook receiver on loopback."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ssl import SSLContext
from threading import Event, Thread
from typing import Any


class Receiver:
    def __init__(self, status: int = 204, tls: SSLContext | None = None) -> None:
        self.status = status
        self.headers = {"Location": "/elsewhere"}
        self.interim = b""
        self.requests: list[tuple[bytes, dict[str, str], int]] = []
        self.may_respond = Event()
        self.may_respond.set()
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body, status = self.rfile.read(int(self.headers["Content-Length"])), receiver.status
                if not body:
                    return  # Its sender was killed half-way.
                receiver.requests.append((body, {":path": self.path, **self.headers}, status))
                receiver.may_respond.wait()
                self.wfile.write(receiver.interim)
                self.send_response(status)
                for header in receiver.headers.items():
                    self.send_header(*header)
                self.end_headers()

            def log_message(self, *_: Any, **__: Any) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.port = self._server.server_port
        self.origin = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"
        self.url = f"{self.origin}/hook"
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)

    def __enter__(self) -> "Receiver":
        Thread(target=self._server.serve_forever, args=[0.02]).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.may_respond.set()
        self._server.shutdown()
        self._server.server_close()

    def requests_to(self, path: str) -> list[tuple[bytes, dict[str, str], int]]:
        return [request for request in self.requests if request[1][":path"] == path]

    def notices(self, path: str | None = None) -> list[Any]:
        requests = self.requests_to(path) if path else self.requests
        return [json.loads(body) for body, _, _ in requests]
