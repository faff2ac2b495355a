import time
from contextlib import contextmanager

import pytest

from app.db.errors import Unavailable
from app.games.scheduler import heartbeat
from sevens.engine.times import DAY, HOUR, SECOND, format_time, parse_time
from sevens.records.verifying import verify
from tests.support import sql
from tests.support.client import Client, Table
from tests.support.cluster import Cluster
from tests.support.postgres import Postgres
from tests.support.server import Server, eventually
from tests.support.stream import open_stream


@pytest.fixture
def run(clock, service, database):
    """Lets time pass with the clocks running, or with nothing running."""
    service.outages.watch(lambda: None)
    service.outages.catch_up()

    def let_pass(time, is_up=True):
        clock.now += time
        if is_up:
            sql.run(database, "UPDATE heartbeat SET at = :now", now=clock.now)
            service.timeouts.run_due()

    return let_pass


def deadline_of(table):
    return parse_time(table.view()["deadline"])


def test_a_turn_gets_back_each_outage_before_any_clock_acts(clock, service, api, run):
    table = Table(api)
    began = clock.now
    for lost in (5 * DAY, 9 * DAY):
        run(DAY)
        run(lost, is_up=False)
        service.timeouts.run_due()
    assert deadline_of(table) == began + 17 * DAY and deadline_of(Table(api)) == clock.now + 3 * DAY
    run(DAY - 1)
    assert table.view()["version"] == 5
    run(1), run(0)
    assert [event["by"] for event in table.events()[5:]] == ["clock"]
    assert verify(api.get(f"{table.path}/record").ok).result == "verified"


def test_every_deadline_is_true_once_the_server_is_ready(api, table, run):
    before = deadline_of(table)
    run(HOUR, is_up=False)
    assert api.get("/readyz").ok and deadline_of(table) == before + HOUR


def test_a_turn_that_had_run_out_gets_nothing_back(service, table, run):
    run(3 * DAY - 2 * SECOND)
    run(3 * SECOND, is_up=False)
    service.outages.catch_up()
    run(HOUR, is_up=False)
    service.timeouts.run_due()
    assert table.events()[-1]["by"] == "clock"


def test_an_outage_counts_after_an_absence_but_not_during_it(clock, service, table, run):
    until = clock.now + 10 * DAY
    table.on_turn()[0].put("/v1/me/away", until=format_time(until))
    run(9 * DAY)
    run(DAY + HOUR, is_up=False)
    service.timeouts.run_due()
    assert deadline_of(table) == until + DAY + HOUR


def test_a_clock_that_jumps_ahead_and_back_leaves_no_trace(service, table, run):
    before = table.view()
    for jump in (7 * DAY, -7 * DAY):
        run(jump, is_up=False)
        service.outages.catch_up()
        service.timeouts.run_due()
    assert table.view() == before


@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
def test_a_disk_that_one_worker_finds_full_is_an_outage_for_all(
    service, make_app, table, run, monkeypatch
):
    def fail_for_lack_of_space(database):
        sql.run(database, "DO $$ BEGIN RAISE disk_full; END $$")

    other = make_app().extensions["sevens"]
    other.outages.watch(lambda: None)
    other.outages.catch_up()
    run(10 * SECOND)
    for worker in (service, other):
        worker.outages.catch_up()
    before = deadline_of(table)
    with monkeypatch.context() as patch:
        patch.setattr(heartbeat, "require_writable", fail_for_lack_of_space)
        with pytest.raises(Unavailable):
            fail_for_lack_of_space(service.database)
        for _ in range(10):
            run(SECOND, is_up=False)
            for worker in (service, other):
                with pytest.raises(Unavailable):
                    worker.outages.catch_up()
    other.outages.catch_up()
    service.outages.catch_up()
    assert deadline_of(table) == before + 13 * SECOND, "it counts from 3 s before the failure"


def test_beats_that_are_stored_but_never_confirmed_do_not_hide_an_outage(
    clock, service, database, table, run, monkeypatch
):
    def time_out(_):
        raise Unavailable("no standby has confirmed the commit")

    before = deadline_of(table)
    with monkeypatch.context() as patch:
        patch.setattr(heartbeat, "require_writable", time_out)
        # Another worker's unconfirmed beat is visible, so the heartbeat itself shows no gap.
        run(4 * SECOND, is_up=False)
        sql.run(database, "UPDATE heartbeat SET at = :at", at=clock.now - 2 * SECOND)
        with pytest.raises(Unavailable):
            service.outages.catch_up()
    run(2 * SECOND, is_up=False)
    service.outages.catch_up()
    assert deadline_of(table) == before + 4 * SECOND


def test_a_beat_says_when_a_game_is_due(clock, service, table, run):
    run(3 * DAY - 1)
    service.outages.has_due_games.clear()
    for step, is_due in [(0, False), (SECOND, True)]:
        run(step, is_up=False)
        service.outages.catch_up()
        assert service.outages.has_due_games.is_set() == is_due


@pytest.mark.slow
def test_a_deadline_in_a_real_outage_fires_once_afterwards(empty_url):
    with Server(empty_url) as server:
        table = Table(Client(server.url), turn_seconds=10)
        server.kill()
        time.sleep(10)
        server.start()
        restarted_at = time.time() * SECOND
        assert table.view()["version"] == 5 and (true := deadline_of(table)) > restarted_at
        timeout = eventually(lambda: table.events()[5:], 60)[0]
        assert timeout["by"] == "clock" and parse_time(timeout["at"]) >= true


@pytest.mark.slow
def test_a_stream_gets_the_new_deadline_after_postgres_was_down(postgres_binaries):
    with Postgres(postgres_binaries) as postgres, Server(postgres.new_database()) as server:
        table = Table(Client(server.url))
        with open_stream(table.spectator, f"{table.path}/stream") as messages:
            before = parse_time(next(messages)[2]["deadline"])
            postgres.stop()
            time.sleep(4)
            postgres.start()
            assert parse_time(next(messages)[2]["deadline"]) >= before + 4 * SECOND


@contextmanager
def without_its_standby(cluster):
    cluster.standby.stop()
    try:
        yield
    finally:
        cluster.standby.start()
        cluster.await_standby()


@contextmanager
def read_only(cluster):
    cluster.primary.configure(default_transaction_read_only="on")
    try:
        yield
    finally:
        cluster.primary.configure(default_transaction_read_only="off")


@pytest.mark.slow
@pytest.mark.parametrize("fault", [without_its_standby, read_only])
def test_time_in_which_moves_cannot_commit_is_given_back(postgres_binaries, fault):
    with (
        Cluster(postgres_binaries) as cluster,
        Server(cluster.primary.url(cluster.database), workers=2) as server,
    ):
        table = Table(Client(server.url))
        before = deadline_of(table)
        with fault(cluster):
            time.sleep(8)
        # A beat that was under way when the fault began may hide up to two seconds of it.
        eventually(lambda: table.spectator.get("/readyz").status == 200)
        eventually(lambda: deadline_of(table) >= before + 6 * SECOND, 10)


@pytest.mark.slow
def test_time_in_which_the_disk_is_full_is_given_back(postgres_binaries, small_disk):
    with (
        Postgres(postgres_binaries, small_disk.path) as postgres,
        Server(postgres.new_database(), workers=2) as server,
    ):
        table = Table(Client(server.url))
        before = deadline_of(table)
        with small_disk.full():
            eventually(lambda: table.players[0].post("/v1/games").status == 503)
            time.sleep(5)
        eventually(lambda: deadline_of(table) >= before + 5 * SECOND, 10)
