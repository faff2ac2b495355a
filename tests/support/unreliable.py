import json
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import requests

RELAYED = ("Authorization", "Idempotency-Key", "If-None-Match")
FAILURE = json.dumps({"status": 500, "code": "internal_error", "detail": "Oops."}).encode()


@contextmanager
def unreliable(api, moves):
    """A proxy that spoils each player's first five moves, and notes them all in `moves`."""

    class Proxy(BaseHTTPRequestHandler):
        def relay(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            token = self.headers.get("Authorization")
            attempt = 0
            if self.path.endswith(("/play", "/pass")):
                moves.setdefault(token, []).append((body, time.monotonic()))
                attempt = len(moves[token])
            if attempt == 1:
                body = json.dumps(json.loads(body) | {"version": 1})
            if attempt == 2:
                return self.respond(429, b"", {"Retry-After": "1"})
            if attempt == 3:
                return self.respond(502, b"<h1>Bad gateway</h1>", {})
            if attempt == 4:
                return self.respond(500, FAILURE, {"Content-Type": "application/problem+json"})
            headers = {name: self.headers[name] for name in RELAYED}
            url = api.target + self.path
            response = requests.request(self.command, url, data=body, headers=headers, stream=True)
            if attempt == 5:
                return None  # The move is made, and its response is lost.
            self.send_response(response.status_code)
            for name in filter(response.headers.get, ("Content-Type", "ETag")):
                self.send_header(name, response.headers[name])
            self.end_headers()
            with suppress(OSError):
                for part in response.iter_content(None):
                    self.wfile.write(part)
            return None

        def respond(self, status, body, headers):
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(body)}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST = relay

    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}"
        finally:
            proxy.shutdown()
