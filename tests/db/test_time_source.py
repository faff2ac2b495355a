import time
from contextlib import ExitStack, closing

import pytest

from app.common.clock import DatabaseClock
from app.db.database import Database
from sevens.engine.times import DAY, MINUTE


def test_the_time_is_known_after_a_jump_even_to_those_who_hold_every_connection(
    postgres, monkeypatch
):
    true_time = time.time_ns
    with closing(Database.open(postgres.url("postgres"))) as database, ExitStack() as held:
        clock = DatabaseClock(database, database.dialect)
        before = clock.now()
        for _ in range(database.engine.pool.size()):
            held.enter_context(database.connect())
        monkeypatch.setattr(time, "time_ns", lambda: true_time() + DAY * 1_000_000)
        assert clock.now() == pytest.approx(before, abs=MINUTE)
        assert clock.skew == pytest.approx(DAY, abs=MINUTE)
