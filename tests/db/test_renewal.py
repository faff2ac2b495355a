"""The pool replaces its sessions when one is lost, whatever the machine's clock does meanwhile."""

import time
from contextlib import ExitStack, closing

import pytest

from app.db.database import Database
from app.db.errors import Unavailable

WEEK = 7 * 24 * 3600


def sessions_of(database):
    with ExitStack() as held:
        connections = [held.enter_context(database.connect()) for _ in range(3)]
        return {each.exec_driver_sql("SELECT pg_backend_pid()").scalar() for each in connections}


def lose_a_session(database):
    with pytest.raises(Unavailable), database.connect() as connection:
        connection.exec_driver_sql("SELECT pg_terminate_backend(pg_backend_pid()), pg_sleep(5)")


@pytest.mark.parametrize("ahead_at", ["neither", "opening", "loss"])
def test_one_lost_session_replaces_the_others_once(postgres, monkeypatch, ahead_at):
    true_time = time.time

    def during(step, act):
        with monkeypatch.context() as patch:
            if step == ahead_at:
                patch.setattr(time, "time", lambda: true_time() + WEEK)
            return act(database)

    with closing(Database.open(postgres.new_database())) as database:
        before = during("opening", sessions_of)
        during("loss", lose_a_session)
        after = sessions_of(database)
        assert len(after) == 3 and after.isdisjoint(before)
        assert sessions_of(database) == after
