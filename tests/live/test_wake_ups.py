"""What one worker tells the others, and what they do about it."""

import gevent
import pytest

from app.live import store
from app.live.waiter import Waiter
from tests.support import sql
from tests.support.client import Table

pytestmark = pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)


@pytest.fixture
def sent(monkeypatch):
    messages = []
    monkeypatch.setattr(store, "send", lambda connection, message: messages.append(message))
    return messages


def test_all_the_games_of_a_message_are_loaded_in_one_statement(service, make_app, api, sent):
    other, tables = make_app().extensions["sevens"], [Table(api) for _ in range(3)]
    polls = [
        gevent.spawn(other.game_watcher.wait, Waiter(None), table.id, lambda g: g.version > 5, 60)
        for table in tables * 2
    ]
    while len(other.repository.cache) < 3:
        gevent.sleep(0.01)
    for table in tables:
        table.pass_turn()
    service.publisher.send_unsent()
    with sql.statements(other.database) as seen:
        other.publisher._receive(*sent)
        assert [poll.get(timeout=30).game.version for poll in polls] == [6] * 6
    assert len(seen) == 1


def test_a_poll_whose_time_is_up_does_not_sleep_again(service, table, monkeypatch):
    monkeypatch.setattr(gevent, "sleep", lambda seconds=0: pytest.fail(f"it slept {seconds} s"))
    loaded = service.game_watcher.wait(Waiter(None), table.id, lambda game: False, 0.01)
    assert loaded.game.version == 5


def test_many_wake_ups_go_whole_in_messages_that_postgres_takes(service, monkeypatch):
    words, sent, send = [f"player{number}" for number in range(3000)], [], store.send
    monkeypatch.setattr(store, "send", lambda *both: (send(*both), sent.append(both[1])))
    service.publisher.wake_players(words)
    service.publisher.send_unsent()
    assert [word for message in sent for word in message.split(" ")[1:]] == [
        f"player:{each}" for each in words
    ]


def test_the_later_of_two_overlapping_loads_of_new_metadata_is_shown(service, table):
    watcher, first = service.game_watcher, service.repository.get(table.id)
    with watcher._watching(Waiter(None), table.id, lambda game: True) as watch:
        watcher.show(first)
        table.players[0].patch("/v1/me", name="Bo")
        watch.newest = service.repository.get(table.id)
        sql.run(service.database, "UPDATE games SET metadata_revision = 7")
        watcher._show_loaded(service.repository.get(table.id), first)
        with gevent.Timeout(5):
            while watch.newest.metadata_revision != 7:
                gevent.sleep(0.01)
