"""examples/bridge, with its chat on standard input and output."""

import json
import re
import subprocess
import sys
from queue import Queue
from threading import Thread

import pytest

from tests.support.client import Client
from tests.support.docs import ROOT
from tests.support.server import Server

pytestmark = pytest.mark.slow


class Bridge:
    def __init__(self, url, state):
        self._command = [sys.executable, "-I", ROOT / "examples/bridge/bridge.py", url, state]
        self.start()

    def start(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        process = self.process = subprocess.Popen(self._command, text=True, **pipes)
        lines = self._lines = Queue()
        Thread(target=lambda: list(map(lines.put, process.stdout)), daemon=True).start()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def hear(self, pattern):
        while not (found := re.search(pattern, self._lines.get(timeout=30))):
            pass
        return found


@pytest.fixture
def bridge(server, tmp_path):
    running = Bridge(server.url, tmp_path / "state.json")
    yield running
    running.kill()


def test_two_people_finish_a_game_through_a_bridge_that_is_killed_on_the_way(server, bridge):
    ben = Client(server.url).new_player("Ben")
    path = ben.new_game(bots=["steady"] * 2, rules={"deals": 1})
    bridge.type("aiko: hello")
    bridge.type("ben: link")
    assert ben.post("/v1/me/grants", user_code=bridge.hear("@ben .*user_code=([\\w-]+)")[1]).ok
    bridge.hear("@ben You play as Ben")
    bridge.type(f"aiko: join {path.rpartition('/')[2]}")
    bridge.hear("@aiko Game 1: you are seated")
    bridge.kill()
    ben.post(f"{path}/join")
    bridge.start()
    while (view := ben.get(path).ok)["status"] == "playing":
        user = ["aiko", "ben"][view["turn"]]
        card = bridge.hear(f"@{user} Game 1: your turn.* can play (\\w+)")[1]
        bridge.type(f"{user}: pass 1" if card == "nothing" else f"{user}: Play 1 {card.lower()}")
        assert ben.get(f"{path}?after={view['version']}&wait=30").ok["version"] > view["version"]
    told = {bridge.hear(r"@(\w+) Game 1 is over")[1] for _ in range(2)}
    assert told == {"aiko", "ben"}


def test_mistakes_get_a_reply_and_do_not_stop_it(bridge):
    for line, answer in [
        ("aiko: play 1 8S", "Say: hello"),
        ("aiko: hello", "You play as aiko"),
        ("aiko: join ../me", "no such game|nothing at this path"),
        ("aiko: pass 7", "no turn in a game"),
        ("aiko: link", "only token of your player"),
    ]:
        bridge.type(line)
        assert bridge.hear(answer)


def test_one_user_who_is_over_a_limit_holds_up_no_other(tmp_path):
    with Server(f"sqlite:///{tmp_path}/sevens.db", SEVENS_LIMIT_NEW_GAMES="1") as server:
        bridge = Bridge(server.url, tmp_path / "state.json")
        try:
            for line in ("aiko: hello", *["aiko: new 0"] * 5, "ben: hello"):
                bridge.type(line)
            assert bridge.hear("@ben You play as ben")
        finally:
            bridge.kill()


def test_a_challenge_in_a_club_is_scored_and_has_a_rematch(server, bridge, tmp_path):
    bridge.type("aiko: hello"), bridge.hear("You play as")
    bridge.type("ben: hello"), bridge.hear("You play as")
    bridge.type("aiko: challenge carl"), bridge.hear("carl must say hello")
    bridge.type("aiko: found The Sevens")
    bridge.type("ben: " + bridge.hear("enrol .*")[0]), bridge.hear("You are in The Sevens")
    bridge.type("aiko: challenge @ben")
    game = bridge.hear(r"@ben Game 1: you are invited. Say: join (\w+)")[1]
    bridge.type(f"ben: join {game}"), bridge.hear("@ben Game 1: you are seated")
    for kept in json.loads((tmp_path / "state.json").read_text()).values():
        assert Client(server.url, kept["token"]).post(f"/v1/games/{game}/resign").ok
    bridge.type("ben: scoreboard")
    assert bridge.hear(r"@ben The Sevens: (ben (\S+); aiko \2|aiko (\S+); ben \3)$")
    bridge.type("ben: rematch 1")
    bridge.type("aiko: decline " + bridge.hear(r"@aiko Game 2: you are invited.* join (\w+)")[1])
    assert bridge.hear("@ben Game 2: somebody whom you invited will not play")
