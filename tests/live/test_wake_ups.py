"""A worker follows another's moves from its wake-ups, and believes nothing that it cannot check."""

import gevent
import pytest

from app.live import store
from app.live.wake_ups import caught_up, wake_up_for
from tests.support import sql
from tests.support.client import Table


def news_of(loaded):
    return wake_up_for(loaded).partition(":")[2]


@pytest.mark.parametrize("rules", [{}, {"seats": 10, "must_play": True, "passes": None}])
def test_a_whole_game_is_followed_without_the_database(service, api, rules):
    table = Table(api, people=rules.get("seats", 4), rules=rules | {"deals": 2})
    known, followed = service.repository.get(table.id), 0
    while not known.game.is_over:
        table.move()
        now = service.repository.get(table.id)
        if after := caught_up(known, news_of(now)):
            assert (after.game, after.recent) == (now.game, now.recent)
            followed += 1
        else:
            assert now.game.version - known.game.version > 6
        known = now
    assert followed > 40


def test_wake_ups_may_overtake_each_other(service, table):
    states = [service.repository.get(table.id)]
    for _ in range(7):
        table.move()
        states.append(service.repository.get(table.id))
    assert caught_up(states[0], news_of(states[2])).game == states[2].game
    assert caught_up(states[2], news_of(states[1])) is states[2]
    assert caught_up(states[0], news_of(states[7])) is None


def test_what_does_not_lead_to_the_hash_or_has_another_stamp_is_left_to_the_database(
    service, table
):
    known = service.repository.get(table.id)
    table.pass_turn()
    head, stamp, version, move = news_of(service.repository.get(table.id)).split(":")
    at, code = move.split(".")
    assert caught_up(known, f"{head}:{stamp}:{version}:{move}")
    for news in (
        f"{head}:{stamp}:{version}:{int(at) + 1}.{code}",
        f"{head}:{stamp}:{version}:{at}.Sp9",
        f"{head}:{stamp}:{version}:{at}.Z",
        f"{head}:1:{version}:{move}",
        f"{head}:{stamp}:5:",
        head[:8],
        "*",
    ):
        assert caught_up(known, news) is None, news


@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
def test_a_move_that_is_ahead_of_its_wake_up_needs_no_read(service, make_app, table, monkeypatch):
    other, messages = make_app(), []
    follower = other.extensions["sevens"]
    for player in table.players:
        assert player.at(other).get(table.path).ok
    monkeypatch.setattr(store, "send", lambda connection, message: messages.append(message))
    table.move()
    service.publisher.send_unsent()
    player, path, body = table.next_move()
    gevent.spawn(follower.publisher._hear, *messages)
    with sql.statements(follower.database) as seen:
        assert player.at(other).post(path, **body).ok["version"] == 7
    assert [text.split()[0] for text, _ in seen if "FROM tokens" not in text] == ["WITH"]


@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
def test_many_words_go_whole_in_messages_that_postgres_takes(service, monkeypatch):
    words, sent, send = [f"player{number}" for number in range(3000)], [], store.send
    monkeypatch.setattr(store, "send", lambda *both: (send(*both), sent.append(both[1])))
    service.publisher.wake_players(words)
    service.publisher.send_unsent()
    assert [word for message in sent for word in message.split(" ")[1:]] == words
