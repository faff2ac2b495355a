from types import SimpleNamespace

import gevent

from app.common import cooperative


def test_other_greenlets_run_only_once_a_slice_of_work_is_done(monkeypatch):
    order = []
    clock = SimpleNamespace(perf_counter=lambda: len(order) * 0.002)
    monkeypatch.setattr(cooperative, "time", clock)
    gevent.spawn(order.append, "other")
    for step in cooperative.cooperative(range(5)):
        order.append(step)
    assert order == [0, 1, 2, "other", 3, 4]
