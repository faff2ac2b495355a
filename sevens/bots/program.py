"""A subprocess that replies to each line of JSON with a line of JSON."""

import codecs
import os
import select
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import orjson

_LONGEST_REPLY = 1_000_000
# Niceness 10 gets a tenth of a busy core. At 19, a search would never finish in time.
_BACKGROUND_NICENESS = 10
_HOW_TO_ANSWER = (
    "A command must answer each line of its input. For a function, name file.py:choose."
)
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # Sets then have the same order in every run.
    "OPENBLAS_NUM_THREADS": "1",  # Each program should use only one core.
    "PYTHONUNBUFFERED": "1",  # A reply then arrives even if the program forgets to flush it.
}


class Failure(Exception):
    """`reason` is safe to log. `detail` is the program's own text, and may reveal a hand."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.detail = detail


class TimedOut(Failure):
    pass


@dataclass
class Program:
    """The process starts on first use, and again after it has died or timed out."""

    command: Sequence[str]
    seconds: float
    """The time allowed for each reply."""
    seconds_to_start: float = 30
    greets: bool = False
    """Whether the program writes a line when it is ready."""
    in_background: bool = False
    """Whether to run it at low priority, and discard its standard error."""
    _process: "subprocess.Popen[bytes] | None" = None

    @classmethod
    def of_function(cls, *target: str, **settings: Any) -> "Program":
        """Run a Python function. `target` holds the arguments of `host.main`."""
        command = [sys.executable, "-P", "-m", "sevens.bots.host", *target]
        return cls(command, greets=True, **settings)

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def start(self) -> None:
        if self._process:
            return
        try:
            self._process = subprocess.Popen(
                self.command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL if self.in_background else None,
                env=os.environ | _ENVIRONMENT,
                process_group=0,
            )
        except OSError as error:
            advice = 'Name its interpreter too, as in "python3 bot.py".'
            raise Failure(f"could not be started: {error.strerror}", advice) from None
        assert self._process.stdin
        os.set_blocking(self._process.stdin.fileno(), False)
        if self.in_background:
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, _BACKGROUND_NICENESS)
        if self.greets:
            try:
                self._reply_to(b"", self.seconds_to_start)
            except BaseException:
                self.stop()
                raise

    def ask(self, request: object, seconds: float | None = None) -> Any:
        self.start()
        try:
            return self._reply_to(orjson.dumps(request) + b"\n", seconds or self.seconds)
        except KeyboardInterrupt:
            # Pass it on as a terminal would, so that the program can still save its work.
            if self._process:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGINT)
            raise

    def end_input(self) -> None:
        """Tell the program that it is done, so that it can save its work and exit."""
        if self._process and self._process.stdin:
            self._process.stdin.close()
            self._process.stdin = None  # `communicate` would try to flush it.

    def has_exited_within(self, seconds: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            if self._process:
                self._process.communicate(timeout=max(0, seconds))
            return True
        return False

    def stop(self) -> int | None:
        """Kill the process and its children, and return its exit status."""
        process, self._process = self._process, None
        if process is None:
            return None
        with process, suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        return process.returncode

    def _reply_to(self, request: bytes, seconds: float) -> Any:
        process = self._process
        assert process and process.stdin and process.stdout
        try:
            line = _exchange(process.stdin.fileno(), process.stdout.fileno(), request, seconds)
            if not line:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(1)
                advice = "" if self.greets or process.returncode else _HOW_TO_ANSWER
                raise Failure(f"ended without an answer (exit status {self.stop()})", advice)
            reply = _read(line)
        except KeyboardInterrupt:
            raise  # The caller decides how to stop the program.
        except BaseException as error:
            # A late reply would be mistaken for the next request's, so the process must go.
            self.stop()
            if isinstance(error, TimeoutError):
                advice = "" if self.greets else "An answer must end its line, and be flushed."
                raise TimedOut(f"gave no answer within {seconds:g} s", advice) from None
            raise
        match reply:
            case {"raised": str(kind), "detail": str(detail)}:
                raise Failure(f"raised {kind}", detail)
        return reply


def _exchange(requests: int, replies: int, unsent: bytes, seconds: float) -> bytes:
    """Write the request and read one line. Under gevent, this blocks no other greenlet."""
    deadline, received = time.monotonic() + seconds, b""
    while (unsent or b"\n" not in received) and len(received) < _LONGEST_REPLY:
        try:
            unsent = unsent and unsent[os.write(requests, unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            unsent = b""
        if not unsent and b"\n" in received:
            break
        if (seconds_left := deadline - time.monotonic()) <= 0:
            raise TimeoutError
        pipes = select.poll()
        pipes.register(replies, select.POLLIN)
        if unsent:
            pipes.register(requests, select.POLLOUT)
        if replies in dict(pipes.poll(1000 * seconds_left)):
            if not (more := os.read(replies, 1 << 16)):
                break
            received += more
    return received


def _read(line: bytes) -> Any:
    try:
        return orjson.loads(line.removeprefix(codecs.BOM_UTF8))
    except ValueError:
        text = line[:200].decode(errors="replace").strip()
        advice = 'An answer is "8S" in quotes, or null. Print anything else to standard error.'
        raise Failure("wrote a line that is not JSON", f"It wrote: {text}\n{advice}") from None
