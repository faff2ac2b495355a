import json
from concurrent.futures import ThreadPoolExecutor

import gevent
import psutil
import pytest
from gevent.event import Event

from app.common.settings import Limits
from sevens.bots.review import review_deal
from tests.support.client import Client, Table
from tests.support.server import Server, eventually


def short_table(api, deals=1):
    """A pass forfeits here, so three of them end a deal, whose review is quick."""
    return Table(api, rules={"deals": deals, "passes": 0})


def pass_through_a_deal(table):
    for _ in range(3):
        table.pass_turn()


def test_only_a_deal_that_has_ended_is_reviewed(api):
    table = short_table(api, deals=2)
    me, path = table.players[0], f"{table.path}/review"
    assert me.get(f"{path}?deal=1").problem == (409, "deal_not_ended")
    pass_through_a_deal(table)
    assert me.get(f"{path}?deal=2").problem == (409, "deal_not_ended")
    for query in ("", "?deal=0", "?deal=3", "?deal=one"):
        assert list(me.get(path + query).json["errors"]) == ["deal"]
    assert me.get(f"{me.new_game()}/review?deal=1").problem == (409, "deal_not_ended")
    items = api.new_player().get(f"{path}?deal=1").ok["items"]
    assert items == json.loads(json.dumps(review_deal(table.events(), 1)))
    made = {event["version"]: (event["seat"], event.get("card")) for event in table.events()[1:]}
    assert items and all(made[item["version"]] == (item["seat"], item["card"]) for item in items)


def test_reviews_have_an_hourly_limit_for_each_player(make_app):
    api = Client(make_app(limits=Limits(reviews=2)))
    table = short_table(api)
    me, path = table.players[0], f"{table.path}/review?deal=1"
    pass_through_a_deal(table)
    assert [me.get(path).status for _ in range(3)] == [200, 200, 429]
    assert api.new_player().get(path).ok


def ended_deals(api, count):
    tables = [short_table(api) for _ in range(count)]
    for table in tables:
        pass_through_a_deal(table)
    return tables


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
def test_a_class_may_ask_for_reviews_at_once_and_each_deal_is_computed_once(
    api, service, monkeypatch
):
    computed, may_end = [], Event()

    def compute(question):
        computed.append(question)
        may_end.wait()
        return []

    monkeypatch.setattr(service.reviews.program, "ask", compute)
    asked = [
        gevent.spawn(player.get, f"{table.path}/review?deal=1")
        for table in ended_deals(api, 10)
        for player in table.players
        for _ in range(3)  # A browser asks again after each 15 s without a response.
    ]
    gevent.wait(asked, count=1, timeout=1)
    may_end.set()
    assert {each.get().status for each in asked} == {200} and len(computed) == 10


def test_a_review_that_hangs_holds_up_no_other_request_and_can_be_asked_again(tmp_path):
    with Server(f"sqlite:///{tmp_path}/sevens.db") as server, ThreadPoolExecutor() as threads:
        first, *others = ended_deals(Client(server.url), 4)
        me = first.players[0]
        known = me.get(f"{first.path}/review?deal=1").ok
        (reviewer,) = psutil.Process(server.worker_pids()[0]).children()
        reviewer.suspend()
        asked = [threads.submit(me.get, f"{table.path}/review?deal=1") for table in others]
        (limited,) = eventually(lambda: [each.result() for each in asked if each.done()])
        assert limited.problem == (429, "rate_limited")
        assert others[0].players[0].get(f"{first.path}/review?deal=1").ok == known
        reviewer.kill()
        assert sorted(each.result().status for each in asked) == [200, 429, 500]
