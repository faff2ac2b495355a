"""Sets the clock of a running server, through libfaketime."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

LIBRARY = next(Path("/usr/lib").glob("*/faketime/libfaketime.so.1"), None)


class WrongClock:
    def __init__(self, moves_monotonic: bool = False) -> None:
        """`moves_monotonic` also shifts the monotonic clock, as pausing a virtual machine can."""
        self._folder = tempfile.TemporaryDirectory(prefix="sevens-clock-")
        self._file = Path(self._folder.name, "offset")
        self.settings = {
            "LD_PRELOAD": str(LIBRARY),
            "FAKETIME_TIMESTAMP_FILE": str(self._file),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "0" if moves_monotonic else "1",
            "NO_FAKE_STAT": "1",
        }
        self._set(0)

    def __enter__(self) -> "WrongClock":
        return self

    def __exit__(self, *_: object) -> None:
        self._folder.cleanup()

    @contextmanager
    def off_by(self, seconds: int) -> Iterator[None]:
        self._set(seconds)
        try:
            yield
        finally:
            self._set(0)

    def _set(self, seconds: int) -> None:
        draft = self._file.with_suffix(".new")
        draft.write_text(f"{seconds:+d}\n")
        draft.replace(self._file)
