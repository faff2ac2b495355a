"""Whatever reads do, moves find a connection."""

from contextlib import closing

import gevent
import pytest
from gevent.event import Event

from app.db.database import Database
from app.db.priority import comes_after_moves
from app.live.games import Watch
from sevens.engine.times import parse_time


def test_reads_that_hang_leave_connections_free_and_then_go_on_in_order(postgres):
    connected, may_end = [], Event()

    def hold(name, is_read):
        comes_after_moves.set(is_read)
        with database.connect():
            connected.append(name)
            may_end.wait()

    with closing(Database.open(postgres.new_database())) as database:
        holders = [gevent.spawn(hold, number, True) for number in range(12)]
        holders += [gevent.spawn(hold, "move", False) for _ in range(3)]
        with gevent.Timeout(1.5):
            while len(connected) < 10:
                gevent.sleep(0.01)
        assert set(connected) == {*range(7), "move"}
        may_end.set()
        gevent.joinall(holders, raise_error=True)
        assert connected[10:] == [*range(7, 12)]


@pytest.fixture
def priorities(monkeypatch):
    """Whether each call of a method, from now on, comes after moves."""

    def of(owner, name):
        seen, method = [], getattr(owner, name)

        def noting(*arguments, **options):
            seen.append(comes_after_moves.get())
            return method(*arguments, **options)

        monkeypatch.setattr(owner, name, noting)
        return seen

    return of


def test_a_timeout_comes_after_moves_but_its_heartbeat_does_not(clock, service, table, priorities):
    clock.now = parse_time(table.view()["deadline"])
    beats, changes = (
        priorities(service.outages, "catch_up"),
        priorities(service.repository, "update"),
    )
    service.timeouts.run_due()
    assert (beats, changes) == ([False], [True])


def test_catching_up_for_waiters_comes_after_moves(service, table, priorities):
    reads = priorities(service.repository, "get")
    watch = service.game_watcher._watches[table.id] = Watch()
    service.game_watcher.hint(table.id)
    while watch.is_refreshing:
        gevent.sleep(0.01)
    assert reads == [True]
