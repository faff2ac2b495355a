import gevent

from app.common.sharing import SharedRead
from app.db.errors import Unavailable
from app.db.priority import comes_after_moves


def test_those_who_come_together_share_a_read_and_a_latecomer_never_gets_the_older_one():
    reads, late = [], []

    def read(keys):
        reads.append(keys)
        if len(reads) == 1:
            late.append(gevent.spawn(shared.including, "a").get())
        return keys

    shared = SharedRead(read)
    early = [gevent.spawn(shared.including, key) for key in "aab"]
    assert [each.get() for each in early] == [{"a", "b"}] * 3
    assert reads == [{"a", "b"}, {"a"}] and late == [{"a"}]


def test_a_failure_reaches_all_who_shared_the_read_and_nobody_after():
    def read(keys):
        if "a" in keys:
            raise Unavailable("it is down")
        return keys

    def ask(key):
        try:
            return shared.including(key)
        except Unavailable:
            return None

    shared = SharedRead(read)
    assert [each.get() for each in [gevent.spawn(ask, key) for key in "ab"]] == [None, None]
    assert ask("b") == {"b"}


def test_a_read_that_a_move_shares_is_as_urgent_as_the_move():
    def ask(is_read):
        comes_after_moves.set(is_read)
        return shared.including("a"), comes_after_moves.get()

    def together(*kinds):
        return [each.get() for each in [gevent.spawn(ask, kind) for kind in kinds]]

    shared = SharedRead(lambda keys: comes_after_moves.get())
    assert together(True, False) == [(False, True), (False, False)]
    assert together(True, True) == [(True, True), (True, True)]


def test_a_read_stops_growing_at_200_keys():
    shared = SharedRead(len)
    pages = [gevent.spawn(shared.including, range(at, at + 50)) for at in range(0, 300, 50)]
    assert [each.get() for each in pages] == [200] * 4 + [100] * 2
