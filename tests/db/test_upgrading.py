"""One version runs at a time."""

import subprocess

import pytest

from app.db import schema
from app.db.database import Database
from app.db.errors import StoreError
from tests.released.running import execute
from tests.support.client import Client, Table
from tests.support.postgres import free_port
from tests.support.programs import pgbouncer
from tests.support.server import SEVENS, Server, environment, sevens

pytestmark = pytest.mark.slow


@pytest.fixture
def next_release(monkeypatch):
    """Migrates as a release with one more migration would, and says whether it began to."""
    began = []
    monkeypatch.setattr(schema, "latest_revision", lambda: "9999")
    monkeypatch.setattr(schema, "_upgrade", lambda *_: began.append(True))

    def migrates(url):
        schema.migrate(Database.open(url))
        return bool(began)

    return migrates


def test_a_newer_program_says_what_to_stop_and_migrates_once_it_has(empty_url, next_release):
    with Server(empty_url) as older:
        table = Table(Client(older.url))
        with pytest.raises(StoreError, match=r"older release is using it\. Stop .*`sevens serve`"):
            next_release(empty_url)
        assert table.move()
        older.process.terminate()
        assert next_release(empty_url)


def test_a_server_behind_a_pooler_is_noticed_and_the_poolers_sessions_are_not(
    postgres, next_release
):
    direct, port = postgres.new_database(), free_port()
    pooled = direct.replace(f":{postgres.port}/", f":{port}/")
    with pgbouncer(postgres.port, port, pool_size=4):
        with Server(pooled, SEVENS_DIRECT_DATABASE_URL=direct) as older:
            assert Table(Client(older.url)).move()
            with pytest.raises(StoreError, match=r"connected from 127\.0\.0\.1"):
                next_release(pooled)
        assert next_release(pooled)


def test_a_server_is_noticed_by_a_role_that_cannot_see_what_it_does(postgres, next_release):
    url = postgres.new_database()
    role = url.rpartition("/")[2]
    with Server(url, PGAPPNAME="another name"):
        execute(url, f"CREATE ROLE {role} LOGIN; GRANT ALL ON alembic_version TO {role}")
        with pytest.raises(StoreError, match="connected as the role sevens"):
            next_release(url.replace("sevens@", f"{role}@"))
    assert next_release(url.replace("sevens@", f"{role}@"))


def test_a_server_on_another_database_is_no_obstacle(postgres, next_release):
    url = postgres.new_database()
    assert sevens(url, "migrate").returncode == 0
    with Server(postgres.new_database()):
        assert next_release(url)


def test_programs_that_start_together_on_an_old_schema_all_succeed(empty_url):
    schema.migrate(Database.open(empty_url), "0007")
    together = [subprocess.Popen([SEVENS, "migrate"], env=environment(empty_url)) for _ in range(3)]
    assert [each.wait(60) for each in together] == [0, 0, 0]
    assert execute(empty_url, "SELECT * FROM alembic_version") == [(schema.latest_revision(),)]
