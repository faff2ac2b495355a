import logging

import gevent

from app.common import background


def test_a_background_task_that_raises_is_logged_and_goes_on(caplog):
    runs = []

    def task():
        runs.append(1)
        raise ValueError if len(runs) < 3 else gevent.GreenletExit

    with caplog.at_level(logging.ERROR):
        background.repeat(task, 0).join()
    assert len(runs) == 3 and [record.exc_info[0] for record in caplog.records] == [ValueError] * 2
