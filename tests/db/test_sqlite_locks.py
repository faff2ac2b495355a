"""Another process may hold SQLite's lock at any step of a server's start."""

import sqlite3
from contextlib import closing, contextmanager
from threading import Timer

import pytest

from app.admin.signing import Signing
from app.db.database import Database
from app.db.schema import migrate

pytestmark = pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)


@contextmanager
def locked_for_a_moment(path, script):
    other = sqlite3.connect(path, check_same_thread=False, isolation_level=None)
    other.executescript(script)
    release = Timer(0.3, other.close)
    release.start()
    try:
        yield
    finally:
        release.join()


@pytest.mark.parametrize(
    "script",
    [
        pytest.param("BEGIN EXCLUSIVE", id="before WAL mode"),
        pytest.param("PRAGMA journal_mode=WAL; BEGIN IMMEDIATE", id="a migration"),
    ],
)
def test_migrating_waits_for_another_process(empty_url, script):
    with closing(Database.open(empty_url)) as database:
        with locked_for_a_moment(database.dialect.path, script):
            migrate(database)
        assert Signing(database, None).signer()


@pytest.mark.parametrize("operators_key", [None, bytes(32)])
def test_storing_the_signing_key_waits_for_another_process(database, operators_key):
    with locked_for_a_moment(database.dialect.path, "BEGIN IMMEDIATE"):
        assert Signing(database, operators_key).signer()


def test_a_workers_first_request_waits_while_another_process_closes_the_file(database, api):
    database.close()
    with locked_for_a_moment(
        database.dialect.path, "PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE"
    ):
        assert api.get("/v1/games").ok["items"] == []
