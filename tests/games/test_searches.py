"""`expert` on real servers: its moves come from another process, and no game waits for ever."""

import os
import signal

import psutil
import pytest

from sevens.engine.cards import DECK
from sevens.engine.rules import NAMED_SETS
from tests.support.client import Client
from tests.support.server import Server, eventually, sevens

pytestmark = pytest.mark.slow

FOUND, FAILED = (f'sevens_searches_total{{outcome="{kind}"}}' for kind in ("found", "failed"))


class ExpertTable:
    def __init__(self, url, bots=("expert",) * 3, **rules):
        self.me = Client(url).new_player()
        self.path = self.me.new_game(bots=list(bots), rules={"deals": 1, "passes": 9} | rules)
        assert self.me.post(f"{self.path}/join").ok

    def await_turn(self):
        view = self.me.get(f"{self.path}?until=my_turn&wait=60").ok
        assert view["turn"] in (0, None), "the game is stuck"
        return view

    def move(self):
        view = self.await_turn()
        if view["status"] == "finished":
            return view
        playable = view["you"]["playable"]
        card = {"card": playable[0]} if playable else {}
        path = f"{self.path}/{'play' if card else 'pass'}"
        return self.me.post(path, version=view["version"], **card).ok

    def move_until_a_search(self):
        """The view in which an expert is on turn."""
        while (view := self.move())["turn"] == 0:
            pass
        assert view["status"] == "playing"
        return view

    def finish(self):
        while self.move()["status"] == "playing":
            pass


@pytest.fixture
def running(empty_url):
    with Server(empty_url, SEVENS_METRICS_TOKEN="secret") as server:
        yield server


def searcher_of(server):
    (worker,) = server.worker_pids()
    return eventually(psutil.Process(worker).children)[0]


def test_experts_play_a_game_that_audits_clean_also_under_house_rules(running):
    ExpertTable(running.url).finish()
    ExpertTable(running.url, ["expert", "random"], seats=3, **NAMED_SETS["fan-tan"]).finish()
    assert running.metrics("secret")[FOUND] >= 10
    assert searcher_of(running).nice() == 10
    assert sevens(running.database_url, "audit").stdout == b"2 games audited: 0 bad.\n"
    assert "ERROR" not in running.output().upper()


def test_a_search_that_hangs_or_dies_holds_up_neither_its_game_nor_the_server(running):
    table = ExpertTable(running.url, ["expert", "steady", "steady"])
    table.move_until_a_search()
    table.await_turn()
    searcher = searcher_of(running)
    searcher.suspend()
    waiting = table.move_until_a_search()
    assert table.me.get(table.path).ok["version"] == waiting["version"]
    assert table.await_turn()["version"] > waiting["version"]
    assert searcher.status() == psutil.STATUS_STOPPED
    searcher.kill()
    found = eventually(lambda: (counts := running.metrics("secret")).get(FAILED) and counts)
    table.finish()
    ExpertTable(running.url).finish()
    assert running.metrics("secret")[FOUND] > found.get(FOUND, 0)
    assert "The expert bot ended without an answer" in running.output()
    assert [card for card in DECK if f'"{card}"' in running.output()] == []


def test_another_server_goes_on_with_the_game_of_one_killed_in_mid_search(postgres_url):
    with Server(postgres_url) as doomed, Server(postgres_url) as survivor:
        table = ExpertTable(doomed.url)
        table.move_until_a_search()
        table.await_turn()
        searcher = searcher_of(doomed)
        searcher.suspend()
        table.move_until_a_search()
        doomed.kill()
        table.me = table.me.at(survivor.url)
        table.finish()
        # It ends by itself once its server has gone.
        eventually(lambda: has_ended(searcher))


def has_ended(process):
    try:
        os.kill(process.pid, signal.SIGCONT)
        return process.status() == psutil.STATUS_ZOMBIE
    except (ProcessLookupError, psutil.NoSuchProcess):
        return True


def test_experts_finish_a_game_whose_only_player_is_erased_during_a_search(running):
    table = ExpertTable(running.url)
    table.move_until_a_search()
    assert table.me.delete("/v1/me").status == 204
    eventually(lambda: Client(running.url).get(table.path).ok["status"] == "finished", 90)
    assert sevens(running.database_url, "audit").returncode == 0
