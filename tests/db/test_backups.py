"""`sevens backup` and `sevens restore`."""

import os
import signal
import stat
import subprocess
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from app.db import copying
from app.db.database import Database
from tests.records.forging import run
from tests.released.running import execute
from tests.support import sql
from tests.support.client import Client, Table, is_after_an_outage
from tests.support.clubs import Club
from tests.support.docs import shell_lines
from tests.support.postgres import free_port
from tests.support.programs import pgbouncer
from tests.support.push import PUSH, Device
from tests.support.server import SEVENS, Server, environment, eventually, sevens

on_sqlite = pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)


@pytest.fixture
def on(monkeypatch):
    """Runs a command on a database, in this process."""
    monkeypatch.setattr("app.common.clock.take_from", lambda database: None)

    def command(url, *arguments):
        monkeypatch.setenv("DATABASE_URL", url)
        return run(*map(str, arguments))

    return command


@pytest.fixture(params=["sqlite", "postgres"])
def target(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path}/restored.db"


@pytest.fixture
def backup(on, empty_url, table, tmp_path):
    assert on(empty_url, "backup", tmp_path / "backup").exit_code == 0
    return tmp_path / "backup"


def contents(url):
    with closing(Database.open(url)) as database:
        return sql.contents(database)


def test_every_row_is_restored_into_either_database(on, empty_url, api, target, tmp_path):
    club = Club(api, 2)
    club.play_quickly(*club.members), club.start_round()
    assert club.organiser.put("/v1/me/webhook", url="https://receiver.test/", format="slack").ok
    assert club.organiser.put(PUSH, **Device("https://push.test/").subscription).ok
    assert club.organiser.patch("/v1/me", name="Zoë\\N 七\U0001f0a7").ok
    assert api.get("/v1/push/key").ok
    (match,) = {each.post("/v1/matchmaking").ok["id"] for each in club.members}
    table = Table.of(f"/v1/games/{match}", club.members)
    assert club.organiser.post(f"{table.path}/messages", text="七").ok
    assert club.organiser.patch("/v1/me", open_to_invitations=True).ok
    assert club.organiser.put(f"/v1/me/blocks/{club.members[1].id}").status == 204
    assert on(empty_url, "backup", tmp_path / "backup").exit_code == 0
    restored = on(target, "restore", tmp_path / "backup", "--keep-open-games")
    assert restored.exit_code == 0 and "3 games audited: 0 bad" in restored.stdout
    assert contents(target) == contents(empty_url)


def test_only_its_owner_can_read_a_backup_even_where_it_replaces_a_file(on, empty_url, backup):
    backup.write_text("An earlier one.")
    backup.chmod(0o644)
    assert on(empty_url, "backup", backup).exit_code == 0
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600 and backup.stat().st_size > 10_000
    assert [path.name for path in backup.parent.glob("*backup*")] == ["backup"]
    assert list(backup.parent.glob(".*")) == []
    assert execute(f"sqlite:///{backup}", "PRAGMA journal_mode") == [("delete",)]


def test_a_backup_that_fails_leaves_the_earlier_one(on, backup, postgres_url):
    earlier = backup.read_bytes()
    assert "schema is missing" in on(postgres_url, "backup", backup).stderr
    assert backup.read_bytes() == earlier and list(backup.parent.glob(".*")) == []


@on_sqlite
def test_a_backup_is_not_written_where_it_would_do_harm(on, empty_url, database, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "link").symlink_to(database.dialect.path)
    for file, cause in [
        ("sevens.db", "the database itself"),
        ("sevens.db-wal", "the database itself"),
        ("link", "the database itself"),
        ("pipe", "ordinary file"),
        ("missing/backup", "No such file or directory"),
    ]:
        refused = on(empty_url, "backup", tmp_path / file)
        assert refused.exit_code and cause in refused.stderr


@on_sqlite
def test_open_games_are_void_from_the_moment_that_they_are_restored(
    on, backup, target, monkeypatch
):
    def interrupt(*_):
        raise KeyboardInterrupt

    def insert_until_the_log(connection, table, rows):
        (interrupt if table.name == "events" else insert)(connection, table, rows)

    before, insert = backup.read_bytes(), copying._insert
    with monkeypatch.context() as patched:
        patched.setattr(copying, "_insert", insert_until_the_log)
        assert on(target, "restore", backup).exit_code == 1
    assert contents(target)["games"] == []
    monkeypatch.setattr("app.cli.restore.run_audit", interrupt)
    assert on(target, "restore", backup).exit_code == 1
    assert len(contents(target)["voids"]) == len(contents(target)["games"]) == 1
    assert backup.read_bytes() == before


def test_a_database_that_is_not_empty_is_left_alone(on, empty_url, backup):
    before = contents(empty_url)
    refused = on(empty_url, "restore", backup)
    assert refused.exit_code == 1 and "not empty" in refused.stderr
    assert contents(empty_url) == before


@on_sqlite
@pytest.mark.parametrize("kept", [0, 0.5, 0.99, None])
def test_a_file_that_is_no_whole_backup_is_refused(on, backup, tmp_path, kept):
    whole = backup.read_bytes()
    backup.write_bytes(b"PGDMP" + whole if kept is None else whole[: int(len(whole) * kept)])
    refused = on(f"sqlite:///{tmp_path}/restored.db", "restore", backup)
    assert refused.exit_code == 1 and f"Cannot use {backup}" in refused.stderr


@on_sqlite
def test_a_damaged_game_fails_the_audit_and_the_rest_is_restored(
    on, empty_url, database, table, target, tmp_path
):
    sql.disable_triggers(database)
    sql.run(database, "UPDATE events SET at = at + 1 WHERE version = 2")
    sql.run(database, "DELETE FROM snapshots")  # Or the game would still load, and be voided.
    Table(table.spectator)
    on(empty_url, "backup", tmp_path / "backup")
    restored = on(target, "restore", tmp_path / "backup")
    assert restored.exit_code == 1 and f"Game {table.id}" in restored.stdout
    assert len(contents(target)["voids"]) == 1


@on_sqlite
def test_a_game_that_has_lost_its_row_does_not_stop_a_restore(on, backup, tmp_path):
    execute(f"sqlite:///{backup}", "DELETE FROM games")
    restored = on(f"sqlite:///{tmp_path}/restored.db", "restore", backup)
    assert "Restored" in restored.stdout and "row in the games table is missing" in restored.stdout


@pytest.mark.slow
def test_the_manuals_backup_of_a_running_server_is_restored_and_played_on(
    empty_url, postgres, tmp_path
):
    is_sqlite = empty_url.startswith("sqlite")
    target = f"sqlite:///{tmp_path}/restored.db" if is_sqlite else postgres.new_database()

    def follow(heading):
        path = f"{Path(SEVENS).parent}:{os.environ['PATH']}"
        places = {"DATABASE_URL": empty_url, "EMPTY_DATABASE_URL": target, "PATH": path}
        script = ["sh", "-eu", "-c", shell_lines("docs/backups.md", heading)]
        return subprocess.check_output(script, cwd=tmp_path, env=places, text=True)

    with Server(empty_url) as server:
        table = Table(Client(server.url), people=1, rules={"deals": 1})
        backed_up, keys = table.move(), table.spectator.get("/v1/keys").ok
        follow("Back up")
        table.move()
    assert "1 games audited: 0 bad" in follow("Restore")
    with Server(target) as server:
        table = table.at(server.url)
        view = table.view(0)
        assert "restored" in view["void"]["reason"] and table.spectator.get("/v1/keys").ok == keys
        assert is_after_an_outage(view | {"void": None}, backed_up)
        assert table.finish()["status"] == "finished" and Table(table.spectator).move()
    with closing(Database.open(target)) as database, pytest.raises(Exception, match="append-only"):
        sql.run(database, "DELETE FROM events")


@pytest.mark.slow
def test_a_backup_through_a_pooler_leaves_its_sessions_usable(postgres, tmp_path):
    direct, port = postgres.new_database(), free_port()
    pooled = direct.replace(f":{postgres.port}/", f":{port}/")
    with (
        pgbouncer(postgres.port, port, pool_size=2),
        Server(pooled, SEVENS_DIRECT_DATABASE_URL=direct) as server,
    ):
        table = Table(Client(server.url), people=1, rules={"deals": 1})
        assert sevens(pooled, "backup", str(tmp_path / "backup")).returncode == 0
        assert table.finish()["status"] == "finished"


@pytest.mark.slow
def test_a_backup_that_is_stopped_leaves_no_file(postgres_url, tmp_path):
    assert sevens(postgres_url, "migrate").returncode == 0
    with psycopg.connect(postgres_url) as holder:
        holder.execute("LOCK events")
        command = [SEVENS, "backup", tmp_path / "backup"]
        backing_up = subprocess.Popen(command, env=environment(postgres_url))
        eventually(lambda: holder.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount)
        backing_up.send_signal(signal.SIGTERM)
    assert backing_up.wait(30) != 0 and list(tmp_path.iterdir()) == []
