import gevent

from app.common.batching import Batcher
from app.db.errors import Unavailable


def test_concurrent_callers_share_a_run_and_a_latecomer_gets_a_new_one():
    runs, late = [], []

    def run(items):
        runs.append(items)
        if len(runs) == 1:
            late.append(gevent.spawn(batcher.submit, "c"))
            gevent.sleep(0)
        return "".join(items)

    batcher = Batcher(run)
    early = [gevent.spawn(batcher.submit, item) for item in "aab"]
    assert [each.get() for each in early] == ["aab"] * 3
    assert late[0].get() == "c" and len(runs) == 2


def test_a_failure_reaches_everyone_in_the_batch_or_queued_and_nobody_after():
    def run(items):
        if "a" in items:
            raise Unavailable("it is down")
        return items

    def ask(item):
        try:
            return batcher.submit(item)
        except Unavailable:
            return None

    batcher = Batcher(run)
    asking = [gevent.spawn(ask, item * 100) for item in "abcd"]
    assert [each.get() for each in asking] == [None] * 4
    assert ask("b") == ["b"]


def test_a_batch_stops_growing_at_200_items():
    batcher = Batcher(len)
    pages = [gevent.spawn(batcher.submit, range(50)) for _ in range(6)]
    assert [each.get() for each in pages] == [200] * 4 + [100] * 2
