"""Reads server-sent events."""

import json
from contextlib import contextmanager

import requests


@contextmanager
def open_stream(client, path, headers=None):
    """Gives (event name, id, data) for each message, until the server closes."""
    authorization = {"Authorization": f"Bearer {client.token}"} if client.token else {}
    url, headers = client.target + path, authorization | (headers or {})
    with requests.get(url, headers=headers, stream=True, timeout=60) as response:
        assert response.headers["Content-Type"] == "text/event-stream", response.text
        yield _messages(response.iter_lines(chunk_size=None))


def _messages(lines):
    fields = {}
    for line in lines:
        if line:
            name, _, value = line.decode().partition(": ")
            fields[name] = value
        elif "data" in fields:
            yield fields["event"], fields.get("id"), json.loads(fields["data"])
            fields = {}
