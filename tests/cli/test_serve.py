import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import psycopg
import pytest

from app.db.database import Database
from app.db.errors import StoreError
from app.db.schema import migrate
from tests.support import sql
from tests.support.client import Client, Table, is_after_an_outage
from tests.support.postgres import free_port
from tests.support.server import SEVENS, Server, environment, eventually


def failure_of(database_url, *arguments):
    done = subprocess.run(
        [SEVENS, *arguments],
        env=environment(database_url),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 1
    (line,) = (done.stdout + done.stderr).splitlines()
    return line


def test_several_servers_start_at_once_on_an_empty_database(empty_url):
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        servers = list(pool.map(stack.enter_context, [Server(empty_url) for _ in range(3)]))
        player = Client(servers[0].url).new_player()
        assert [player.at(server.url).get("/v1/me").status for server in servers] == [200] * 3


def test_servers_start_together_and_race_whatever_the_databases_defaults(postgres):
    url = postgres.new_database()
    name = url.rpartition("/")[2]
    with ExitStack() as stack, ThreadPoolExecutor(20) as pool, psycopg.connect(url) as migrating:
        migrating.execute(f"SELECT pg_advisory_xact_lock({0x5E7E75})")
        postgres.ask(f"ALTER DATABASE {name} SET lock_timeout = '500ms'")
        postgres.ask(f"ALTER DATABASE {name} SET default_transaction_isolation = 'repeatable read'")
        starting = [pool.submit(stack.enter_context, Server(url)) for _ in range(2)]
        long_waits = f"""SELECT pid FROM pg_stat_activity WHERE datname = '{name}'
            AND wait_event = 'advisory' AND query_start < now() - interval '1 s'"""
        eventually(lambda: len(postgres.ask(long_waits)) == 2)
        migrating.commit()
        servers = [server.result() for server in starting]
        table = Table(Client(servers[0].url))
        player, path, body = table.next_move()
        racing = [pool.submit(player.at(each.url).post, path, **body) for each in servers * 20]
        assert {move.result().status for move in racing} == {200}


def test_a_server_killed_in_mid_game_goes_on_from_the_log(empty_url):
    with Server(empty_url) as server:
        table = Table(Client(server.url), rules={"deals": 1})
        table.play_until(lambda view: view["version"] == 20)
        before = [table.view(seat) for seat in range(4)]
        server.kill()
        server.start()
        assert all(is_after_an_outage(table.view(seat), before[seat]) for seat in range(4))
        assert table.finish()["status"] == "finished"


def test_without_a_database_url_games_go_to_a_file_whose_path_is_printed(tmp_path):
    with Server("", workers=3, XDG_DATA_HOME=str(tmp_path), HOME=str(tmp_path)) as server:
        (kept,) = tmp_path.rglob("sevens.db")
        assert str(kept) in server.output()
        assert kept.stat().st_mode & 0o077 == 0
        assert len(server.worker_pids()) == 1


def test_one_worker_has_several_slow_queries_under_way(two_servers):
    server = two_servers[0]
    waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = 'players'::regclass"
    with ThreadPoolExecutor() as pool, psycopg.connect(server.database_url) as blocker:
        blocker.execute("LOCK players")
        calls = [pool.submit(Client(server.url).new_player) for _ in range(3)]
        eventually(lambda: blocker.execute(waiting).fetchone()[0] >= 3)
    assert len({call.result().id for call in calls}) == 3


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = failure_of(f"sqlite:///{tmp_path}/db", "serve", "--port", str(port))
    assert line == f"Error: Cannot listen on 127.0.0.1:{port}: Address already in use."


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgres://sevens:hunter2@127.0.0.1:{port}/games", "Connection refused"),
        ("sqlite:///{folder}/missing/db", "unable to open database file"),
        ("sqlite:///{folder}/notes.txt", "file is not a database"),
        ("mysql://sevens:hunter2@127.0.0.1/games", "must look like postgresql://"),
    ],
)
def test_a_database_that_cannot_be_used_gets_one_line(tmp_path, url, cause):
    (tmp_path / "notes.txt").write_text("Not a database. " * 20)
    line = failure_of(url.format(port=free_port(), folder=tmp_path), "serve", "--port", "0")
    assert cause in line and "hunter2" not in line


def test_a_postgres_that_cannot_hold_every_name_gets_one_line(postgres):
    url = postgres.new_database("ENCODING LATIN1 TEMPLATE template0")
    assert "its encoding is LATIN1" in failure_of(url, "serve", "--port", "0")


def test_a_role_needs_to_create_tables_only_while_there_is_a_migration_to_run(postgres):
    owners = postgres.new_database()
    role = owners.rpartition("/")[2]
    url = owners.replace("sevens@", f"{role}@")
    with (
        psycopg.connect(owners, autocommit=True) as owner,
        closing(Database.open(owners)) as opened,
    ):
        owner.execute(f"CREATE ROLE {role} LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
        assert "cannot create or change tables" in failure_of(url, "serve", "--port", "0")
        migrate(opened)
        for kind in ("TABLES", "SEQUENCES"):
            owner.execute(f"GRANT ALL ON ALL {kind} IN SCHEMA public TO {role}")
        owner.execute(f"REVOKE ALL ON probes FROM {role}")
        assert "GRANT ALL ON probes" in failure_of(url, "serve", "--port", "0")
        owner.execute(f"GRANT ALL ON probes TO {role}")
    with Server(url) as server:
        assert Table(Client(server.url)).move()


@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["audit"], ["export"]])
@pytest.mark.parametrize("option", ["pool_size=5", "connect_timeout=soon"])
def test_a_wrong_option_in_the_url_gets_one_line(command, option):
    url = f"postgresql://sevens@127.0.0.1:{free_port()}/games?{option}"
    assert option.partition("=")[0] in failure_of(url, *command)


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
def test_an_sqlite_that_is_too_old_gets_one_line(database, monkeypatch):
    """`.ci/lower-bounds` does this with the real library."""
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StoreError, match=r"3\.35 or newer"):
        migrate(database)


def test_the_default_number_of_workers_heeds_a_containers_cpu_limit(small_disk):
    script = (
        "import os; os.cpu_count = lambda: 64; os.sched_getaffinity = lambda pid: range(64)\n"
        "from app.cli.serve import default_workers; print(default_workers())"
    )
    in_container = f'mount --bind {small_disk.path} /sys/fs/cgroup && exec "$@"'
    command = ["unshare", "--mount", "sh", "-c", in_container, "-", sys.executable, "-c", script]
    for limit, workers in [("max", b"4\n"), ("400000", b"2\n")]:
        (small_disk.path / "cpu.max").write_text(f"{limit} 100000\n")
        assert subprocess.check_output(command) == workers


def test_the_demo_names_a_server_that_does_not_respond():
    url = f"http://127.0.0.1:{free_port()}"
    assert failure_of("", "demo", "--url", url) == f"Error: No server answers at {url}."


def test_the_demo_prints_the_table_and_the_scores(server):
    output = subprocess.check_output([SEVENS, "demo", "--url", server.url + "/"], text=True)
    view = Client(server.url).get(f"/v1/games/{output.split()[1]}").ok
    assert view["status"] == "finished"
    assert [line[0] for line in output.splitlines()[2:6]] == list("♠♥♦♣")
    (own_row,) = [line.split() for line in output.splitlines() if "Demo" in line]
    assert own_row[-2:] == [str(view["seats"][0][name]) for name in ("penalty", "chips")]


def test_a_schema_newer_than_the_program_gets_one_line(database, empty_url):
    sql.run(database, "UPDATE alembic_version SET version_num = '9999'")
    assert "(9999) is newer than this program" in failure_of(empty_url, "serve", "--port", "0")
