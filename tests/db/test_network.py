"""A network that drops connections without a word, and a Postgres that is slow to connect to."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import psycopg
import pytest

from app.db.database import Database
from app.db.dialects import dialect_of
from app.db.errors import Unavailable
from tests.support.client import Client, Table
from tests.support.network import Link
from tests.support.server import Server, eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def link(postgres):
    with Link(postgres.port) as running:
        yield running


@pytest.fixture
def url(postgres, link):
    return postgres.new_database().replace(f":{postgres.port}/", f":{link.port}/")


def test_postgres_ends_the_sessions_that_the_network_dropped(postgres, link, url):
    def sessions():
        name = url.rpartition("/")[2]
        return set(postgres.ask(f"SELECT pid FROM pg_stat_activity WHERE datname = '{name}'"))

    with Server(url) as server, ThreadPoolExecutor(20) as pool:
        table = Table(Client(server.url))
        list(pool.map(table.spectator.get, [table.path] * 100))
        player, path, body = table.next_move()
        dropped = sessions()
        link.drop_silently()
        eventually(lambda: player.post(path, **body).status == 200)
        eventually(lambda: not dropped & sessions())
        assert len(dropped) > 2 and table.view()["version"] == 6


def serving_session(url):
    return dialect_of(url, is_serving=True).connect_directly()


def before_its_first_statement(url):
    return psycopg.connect(url, application_name="sevens-server")


def in_a_failed_transaction(url):
    session = serving_session(url)
    with pytest.raises(psycopg.errors.DivisionByZero):
        session.execute(f"{dialect_of(url, is_serving=True).begin}; SELECT 1 / 0")
    return session


def in_a_pipeline(url, connect=serving_session):
    session = connect(url)
    session.pgconn.enter_pipeline_mode()
    session.pgconn.send_query_params(b"SELECT 1", None)
    session.pgconn.send_flush_request()
    session.pgconn.flush()
    return session


def in_a_pipeline_of_a_command(url):
    return in_a_pipeline(url, lambda url: dialect_of(url).engine_options()["creator"]())


def after_a_pipeline(url):
    session = serving_session(url)
    session.execute("BEGIN")
    session.cursor().executemany("SELECT pg_advisory_xact_lock(%s)", [[1], [2]])
    return session


def after_a_failed_pipeline(url):
    session = serving_session(url)
    session.execute("BEGIN")
    with pytest.raises(psycopg.errors.DivisionByZero):
        session.cursor().executemany("SELECT 1 / (1 - count(pg_sleep(%s)))", [[0.2], [0.2]])
    return session


MOMENTS = (
    before_its_first_statement,
    in_a_failed_transaction,
    in_a_pipeline,
    in_a_pipeline_of_a_command,
    after_a_pipeline,
    after_a_failed_pipeline,
)


def test_a_session_is_ended_whenever_it_was_cut_off(postgres):
    url = postgres.new_database()
    with Server(url), ExitStack() as stack:
        strangers = stack.enter_context(psycopg.connect(url))
        database = stack.enter_context(closing(Database.open(url)))
        slow_command = stack.enter_context(database.consistent_read())
        of_a_pooler = psycopg.connect(url, application_name="sevens-server", autocommit=True)
        stack.enter_context(of_a_pooler).execute("SELECT 1")
        silent = {
            stack.enter_context(closing(moment(url))).info.backend_pid: moment.__name__
            for moment in MOMENTS
        }

        def left():
            listed = postgres.ask("SELECT pid FROM pg_stat_activity")
            return [silent[pid] for (pid,) in listed if pid in silent]

        with suppress(AssertionError):
            eventually(lambda: not left())
        assert left() == []
        assert strangers.execute("SELECT 1").fetchone() == (1,)
        assert of_a_pooler.execute("SELECT 1").fetchone() == (1,)
        assert slow_command.exec_driver_sql("SELECT 1").scalar() == 1


def test_a_command_that_falls_silent_is_ended_only_if_it_has_written(postgres, monkeypatch):
    with closing(Database.open(postgres.new_database())) as database:
        with pytest.raises(Unavailable), database.transaction() as writing:
            writing.exec_driver_sql("CREATE TABLE written (number int)")
            database.end_cut_off_sessions()
            writing.exec_driver_sql("INSERT INTO written VALUES (%s)", [(1,), (2,)])
            pid = writing.connection.driver_connection.info.backend_pid
            with database.consistent_read() as reading:
                monkeypatch.setattr("app.db.postgres._DEAD_COMMAND_SECONDS", 0)
                eventually(lambda: not is_left_by_a_sweep(postgres, database, pid))
                answer = reading.exec_driver_sql("SELECT 1").scalar()
        assert answer == 1


def is_left_by_a_sweep(postgres, database, pid):
    database.end_cut_off_sessions()
    return postgres.ask(f"SELECT 1 FROM pg_stat_activity WHERE pid = {pid}")


def test_a_postgres_that_takes_seconds_to_accept_a_connection_is_waited_for(link, url):
    link.connect_seconds = 3.5
    with Server(url) as server:
        eventually(lambda: Client(server.url).post("/v1/players", name="Aiko").status == 201)


def test_attempts_to_connect_that_an_outage_swallowed_do_not_prolong_it(link, url):
    with Server(url) as server, ThreadPoolExecutor(20) as pool:
        api = Client(server.url)
        link.connect_seconds = 3600
        link.drop_silently()
        eventually(
            lambda: (
                list(pool.map(api.get, ["/v1/games"] * 20)) and "no connection" in server.output()
            )
        )
        link.connect_seconds = 0
        assert 200 in [api.get("/v1/games").status for _ in range(3)]
