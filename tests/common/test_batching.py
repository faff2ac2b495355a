import gevent

from app.common.batching import Batcher
from app.db.errors import Unavailable


def test_concurrent_callers_share_a_run_and_a_latecomer_gets_a_new_one():
    runs, late = [], []

    def run(items):
        runs.append(items)
        if len(runs) == 1:
            late.append(gevent.spawn(batcher.submit, "c").get())
        return "".join(items)

    batcher = Batcher(run)
    early = [gevent.spawn(batcher.submit, item) for item in "aab"]
    assert [each.get() for each in early] == ["aab"] * 3
    assert len(runs) == 2 and late == ["c"]


def test_a_failure_reaches_everyone_in_the_batch_and_nobody_after():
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
    assert [each.get() for each in [gevent.spawn(ask, item) for item in "ab"]] == [None, None]
    assert ask("b") == ["b"]


def test_a_batch_stops_growing_at_200_items():
    batcher = Batcher(len)
    pages = [gevent.spawn(batcher.submit, range(50)) for _ in range(6)]
    assert [each.get() for each in pages] == [200] * 4 + [100] * 2
