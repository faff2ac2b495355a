"""Whatever reads do, moves find a connection."""

from contextlib import closing

import gevent
from gevent.event import Event

from app.db.database import Database
from app.db.pool import backlog, is_read_request


def test_reads_that_hang_leave_connections_free_and_then_go_on_in_order(postgres):
    connected, may_end = [], Event()

    def hold(name, is_read):
        is_read_request.set(is_read)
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
        assert (backlog.reads, backlog.writes) == (5, 0)
        may_end.set()
        gevent.joinall(holders, raise_error=True)
        assert connected[10:] == [*range(7, 12)]
