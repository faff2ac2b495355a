"""A network that drops connections without a word, and a Postgres that is slow to connect to."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import psycopg
import pytest

from app.db.database import Database
from app.db.dialects import dialect_of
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
    after_a_pipeline,
    after_a_failed_pipeline,
)


def session_of_a_command(url):
    return dialect_of(url).connect()


def in_a_pipeline_of_a_command(url):
    return in_a_pipeline(url, session_of_a_command)


def in_a_consistent_read(url):
    session = session_of_a_command(url)
    session.execute(f"{dialect_of(url).begin_consistent_read}; SELECT 1")
    return session


def after_a_write(url):
    session = session_of_a_command(url)
    session.execute("BEGIN; CREATE TABLE written (number int)")
    session.cursor().executemany("INSERT INTO written VALUES (%s)", [[1], [2]])
    return session


def in_a_copy(url):
    session = session_of_a_command(url)
    session.pgconn.exec_(b"CREATE TABLE copied (number int); COPY copied FROM STDIN")
    return session


MOMENTS_OF_A_COMMAND = (in_a_pipeline_of_a_command, in_a_consistent_read, after_a_write, in_a_copy)


def still_open(postgres, moments):
    listed = postgres.ask("SELECT pid FROM pg_stat_activity")
    return {moments[pid] for (pid,) in listed if pid in moments}


def test_a_session_is_ended_whenever_it_was_cut_off(postgres):
    url = postgres.new_database()
    with Server(url), ExitStack() as stack:
        strangers = stack.enter_context(psycopg.connect(url))
        of_a_pooler = psycopg.connect(url, application_name="sevens-server", autocommit=True)
        stack.enter_context(of_a_pooler).execute("SELECT 1")
        silent = {
            stack.enter_context(closing(moment(url))).info.backend_pid: moment.__name__
            for moment in MOMENTS
        }
        with suppress(AssertionError):
            eventually(lambda: not still_open(postgres, silent))
        assert still_open(postgres, silent) == set()
        assert strangers.execute("SELECT 1").fetchone() == (1,)
        assert of_a_pooler.execute("SELECT 1").fetchone() == (1,)


def test_a_silent_command_is_given_longer_and_is_ended_unless_it_is_idle(postgres, monkeypatch):
    url = postgres.new_database()
    with closing(Database.open(url)) as database, ExitStack() as stack:
        idle = stack.enter_context(closing(session_of_a_command(url)))
        silent = {
            stack.enter_context(closing(moment(url))).info.backend_pid: moment.__name__
            for moment in MOMENTS_OF_A_COMMAND
        }

        def left_by_a_sweep():
            database.end_cut_off_sessions()
            return still_open(postgres, silent)

        monkeypatch.setattr("app.db.sessions.SERVER_SILENCE_SECONDS", 0)
        of_a_server = stack.enter_context(closing(after_a_pipeline(url))).info.backend_pid
        silent[of_a_server] = "of_a_server"
        eventually(lambda: "of_a_server" not in left_by_a_sweep())
        assert left_by_a_sweep() == {moment.__name__ for moment in MOMENTS_OF_A_COMMAND}

        monkeypatch.setattr("app.db.sessions.COMMAND_SILENCE_SECONDS", 0)
        with suppress(AssertionError):
            eventually(lambda: not left_by_a_sweep())
        assert left_by_a_sweep() == set()
        assert idle.execute("SELECT 1").fetchone() == (1,)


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
