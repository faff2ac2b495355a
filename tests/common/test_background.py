import logging
import time
from itertools import pairwise
from types import SimpleNamespace

import gevent
import gevent.socket

from app.common import background


def test_a_background_task_that_raises_is_logged_and_goes_on(caplog):
    runs = []

    def task():
        runs.append(1)
        raise ValueError if len(runs) < 3 else gevent.GreenletExit

    with caplog.at_level(logging.ERROR):
        background.repeat(task, 0).join()
    assert len(runs) == 3 and [record.exc_info[0] for record in caplog.records] == [ValueError] * 2


def test_long_work_gives_way_to_a_socket_that_is_ready():
    order, (near, far) = [], gevent.socket.socketpair()
    with near, far:
        reading = gevent.spawn(lambda: order.append(near.recv(1)))
        gevent.idle()
        far.send(b"x")
        for step in background.giving_way(range(3)):
            time.sleep(0.01)  # Not patched here, so it stands for computing.
            order.append(step)
        reading.join()
    assert order.index(b"x") < order.index(2)


def test_many_long_jobs_hold_up_a_request_no_longer_than_one_does(monkeypatch):
    steps, seen = [], []
    monkeypatch.setattr(background, "time", SimpleNamespace(perf_counter=lambda: len(steps) / 1000))
    jobs = [gevent.spawn(steps.extend, background.giving_way(range(100))) for _ in range(10)]
    while not all(job.dead for job in jobs):
        seen.append(len(steps))
        gevent.sleep(1e-6)
    assert len(steps) == 1000 and max(later - earlier for earlier, later in pairwise(seen)) <= 100
