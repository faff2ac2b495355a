"""The checker of `make chaos`. CI runs a short form of the whole, in `make bench-short`."""

from datetime import datetime

import pytest

from bench.chaos.tables import Acknowledged, Move

RUN = [datetime.fromisoformat(f"2026-01-31T{hour}:00Z") for hour in ("09", "10")]
ENDED = [{"type": "game_ended"}]


def event(version, kind, seat, by="player", effects=(), **more):
    fields = {"version": version, "type": kind, "seat": seat, "by": by, "effects": effects}
    return fields | {"hash": f"hash {version}", "at": "2026-01-31T09:30:00.000Z"} | more


PLAYED = event(1, "played", 0, card="8S")
PASSED = event(2, "passed", 1)
LAST = event(3, "passed", 2, by="bot", effects=ENDED)


def breaches(*log):
    acknowledged = Acknowledged("game", {Move(1, 0, "8S"), Move(2, 1, None)}, {(2, "hash 2")})
    return list(acknowledged.breaches(log, *RUN))


def test_the_checker_accepts_a_log_that_is_as_acknowledged():
    assert breaches(PLAYED, PASSED, LAST) == []


@pytest.mark.parametrize(
    ("log", "complaint"),
    [
        pytest.param([PLAYED, PASSED | {"by": "clock"}, LAST], "not in the log", id="lost"),
        pytest.param([PLAYED | {"card": "6S"}, PASSED, LAST], "not in the log", id="changed"),
        pytest.param(
            [PLAYED, PASSED, event(3, "passed", 1, effects=ENDED)],
            "never acknowledged",
            id="doubled",
        ),
        pytest.param([PLAYED, PASSED, PASSED, LAST], "repeats a version", id="stored twice"),
        pytest.param([PLAYED, PASSED | {"hash": "other"}, LAST], "not the log's", id="rewritten"),
        pytest.param([PLAYED, PASSED], "not finished", id="stuck"),
        pytest.param([PLAYED, PASSED, LAST | {"by": "clock"}], "timed out", id="timed out"),
        pytest.param(
            [PLAYED, PASSED, LAST | {"at": "2026-02-07T09:30:00.000Z"}], "wrong clock", id="dated"
        ),
    ],
)
def test_the_checker_rejects_a_log_that_breaks_a_promise(log, complaint):
    assert any(complaint in breach for breach in breaches(*log))
