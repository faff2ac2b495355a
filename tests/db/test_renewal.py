"""The pool replaces its sessions when one is lost or cannot write, once for each fault."""

import time
from contextlib import ExitStack, closing

import pytest
from sqlalchemy import create_engine

from app.db.database import Database, engine_options
from app.db.dialects import dialect_of
from app.db.errors import Unavailable
from app.db.sessions import SERVER_SILENCE_SECONDS
from tests.support.cluster import Cluster

WEEK = 7 * 24 * 3600


def as_a_server(url, direct_url=None):
    """A server's pool, without the background writes that would renew it by chance."""
    dialect = dialect_of(url, direct_url, is_serving=True)
    return closing(Database(create_engine(dialect.url, **engine_options(dialect)), dialect))


def sessions_of(database, count=3):
    with ExitStack() as held:
        connections = [held.enter_context(database.connect()) for _ in range(count)]
        return {each.exec_driver_sql("SELECT pg_backend_pid()").scalar() for each in connections}


def lose_a_session(database, meanwhile=lambda: None):
    with pytest.raises(Unavailable), database.connect() as connection:
        meanwhile()
        connection.exec_driver_sql("SELECT pg_terminate_backend(pg_backend_pid()), pg_sleep(5)")


def write(database):
    with database.transaction() as connection:
        connection.exec_driver_sql("CREATE TABLE written ()")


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


def test_the_late_loss_of_an_old_session_spares_the_new_ones(postgres):
    with closing(Database.open(postgres.new_database())) as database:
        renewed = set()

        def renew_the_pool():
            lose_a_session(database)
            renewed.update(sessions_of(database))

        lose_a_session(database, meanwhile=renew_the_pool)
        assert len(renewed) == 3
        assert renewed < sessions_of(database, count=4)


@pytest.mark.parametrize("expects_a_pooler", [False, True])
def test_sessions_that_began_read_only_cost_one_write_at_most(postgres, expects_a_pooler):
    url = postgres.new_database()
    alter = f"ALTER DATABASE {url.rpartition('/')[2]}"
    postgres.ask(f"{alter} SET default_transaction_read_only = on")
    with as_a_server(url, url if expects_a_pooler else None) as database:
        sessions_of(database)
        postgres.ask(f"{alter} RESET default_transaction_read_only")
        if expects_a_pooler:
            with pytest.raises(Unavailable, match="read-only"):
                write(database)
        write(database)


@pytest.mark.slow
def test_sessions_on_a_standby_cost_no_write_once_the_primary_is_back(postgres_binaries):
    with Cluster(postgres_binaries) as cluster:
        url = cluster.url(cluster.primary.port, cluster.standby.port) + "?target_session_attrs=any"
        cluster.await_replay()
        cluster.primary.stop()
        with as_a_server(url) as database:
            on_the_standby = sessions_of(database)
            cluster.primary.start()
            cluster.await_standby()
            write(database)
            assert sessions_of(database).isdisjoint(on_the_standby)


def test_a_session_that_postgres_ended_for_being_idle_costs_no_statement(postgres, monkeypatch):
    true_time = time.monotonic
    with as_a_server(postgres.new_database()) as database:
        (idle,) = sessions_of(database, count=1)
        postgres.ask(f"SELECT pg_terminate_backend({idle})")
        monkeypatch.setattr(time, "monotonic", lambda: true_time() + SERVER_SILENCE_SECONDS)
        assert sessions_of(database, count=1) != {idle}
