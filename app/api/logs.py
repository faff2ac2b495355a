"""Logs as one JSON object a line, with no token, secret or hand."""

import logging
import os
import re
import sys
import time
import traceback
from contextlib import suppress

import orjson
from flask import has_request_context

from app.api.request import this_request
from sevens.engine.times import format_time

# Gunicorn quotes a request that it cannot parse, and so could quote a token.
_CREDENTIAL = re.compile(r"(sevens_|whsec_|Bearer\s+)[^\s'\"]+", re.IGNORECASE)
_REQUESTS = logging.getLogger("app.requests")


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": format_time(int(record.created * 1000)),
            "level": record.levelname.lower(),
            "message": _CREDENTIAL.sub(r"\1[hidden]", record.getMessage()),
        }
        fields = getattr(record, "fields", {})
        if has_request_context():
            entry["request_id"] = this_request().id
        if record.exc_info and record.exc_info[0]:
            # Not the error's own text, which may quote a row or a state.
            entry["error"] = record.exc_info[0].__name__
            frames = traceback.extract_tb(record.exc_info[2])
            entry["trace"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return orjson.dumps(entry | fields).decode()


def log_request(fields: dict[str, object]) -> None:
    """Write the access log's line directly, because `logging` is slow for one on every request."""
    if _REQUESTS.isEnabledFor(logging.INFO):
        now = format_time(int(time.time() * 1000))
        line = orjson.dumps({"time": now, "level": "info", "message": "request", **fields})
        with suppress(OSError):  # A full disk must not fail a stored move.
            os.write(sys.stderr.fileno(), line + b"\n")


def log_as_json(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    logging.basicConfig(handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("app").setLevel(level.upper())
    logging.getLogger("gunicorn.error").handlers = [handler]
