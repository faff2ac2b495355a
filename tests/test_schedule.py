"""What an idle worker asks of Postgres."""

import pytest

from app import schedule
from app.common import clock as process_clock
from app.db.sessions import SERVER_SILENCE_SECONDS
from app.live.store import KEEPALIVE_SECONDS
from sevens.engine.times import SECOND
from tests.support import sql
from tests.support.server import eventually

pytestmark = pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)


@pytest.fixture
def idle_minute(clock, service, table, monkeypatch):
    """Runs a minute of the schedule without its pauses, and returns the statements sent."""
    monkeypatch.setattr(process_clock, "_database_clock", None)  # This undoes the next line.
    process_clock.take_from(service.database)
    service.outages.watch(lambda: None)
    service.outages.catch_up()

    def run():
        with sql.statements(service.database, with_commits=True) as sent:
            for second in range(60):
                clock.now += SECOND
                for job in schedule.jobs(service):
                    if second % job.pause_seconds == 0 and job.run.__name__ != "listen":
                        job.run()
        return [statement for text, _ in sent for statement in text.split(";")]

    return run


def test_an_idle_worker_sends_at_most_two_statements_a_second(idle_minute):
    assert len(idle_minute()) + 60 / KEEPALIVE_SECONDS <= 2 * 60


def test_an_idle_worker_uses_each_session_before_postgres_would_end_it(service, idle_minute):
    # The pool hands out its connections in turn.
    seconds_a_turn = service.database.engine.pool.size() * 60 / len(idle_minute())
    assert seconds_a_turn < SERVER_SILENCE_SECONDS - 2


def test_an_idle_worker_makes_no_temporary_file(service, database, idle_minute):
    def files_made():
        # A session reports its statistics at the latest when it ends.
        service.database.close()
        others = "datname = current_database() AND application_name = 'sevens-server'"
        eventually(lambda: not sql.run(database, f"SELECT 1 FROM pg_stat_activity WHERE {others}"))
        ours = "datname = current_database()"
        return sql.run(database, f"SELECT temp_files FROM pg_stat_database WHERE {ours}")[0][0]

    before = files_made()
    idle_minute()
    assert files_made() == before
    service.readiness.require()
    assert files_made() == before + 1
