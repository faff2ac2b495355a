import os
import stat
import subprocess
import time
from contextlib import ExitStack
from itertools import pairwise

import pytest

from sevens.arena.online import MOST_GAMES_OF_A_HOST
from tests.support.client import Client
from tests.support.postgres import free_port
from tests.support.server import SEVENS, Server, eventually
from tests.support.unreliable import unreliable

pytestmark = pytest.mark.slow

BOTS = """
import os, time

def dies_once(view, events):
    if not os.path.exists("died"):
        open("died", "w").close()
        os._exit(1)
    return first(view, events)

def slow(view, events):
    time.sleep(0.3)
    print("Asked in", view["id"])
    return first(view, events)

def first(view, events):
    assert events[-1]["hash"] == view["hash"]
    if view["rules"].get("must_play"):
        raise ValueError("Not Fan Tan")
    return next(iter(view["you"]["playable"]), None)
"""


class Bot:
    def __init__(self, folder, *arguments):
        self._log = folder / f"{len(list(folder.iterdir()))}.log"
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [SEVENS, "bot", *arguments],
                cwd=folder,
                env=os.environ | {"HOME": str(folder), "XDG_DATA_HOME": str(folder / "data")},
                stdout=log,
                stderr=log,
            )

    def output(self):
        return self._log.read_text()

    def says(self, words):
        eventually(lambda: words in self.output(), 90)

    def id(self):
        self.says("Its token is in")
        return self.output().split("with the id ")[1][:24]

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)


@pytest.fixture
def start(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    with ExitStack() as stack:

        def started(*arguments):
            bot = Bot(tmp_path, *arguments)
            stack.callback(bot.stop)
            return bot

        yield started


def test_three_bots_join_a_club_and_play_its_round(server, start):
    organiser = Client(server.url).new_player()
    club = organiser.post("/v1/clubs", name="Contest", rules={"deals": 1}).ok
    path, link = f"/v1/clubs/{club['id']}", f"{server.url}/#/club/{club['id']}/join/"
    bots = [
        start(server.url, "bots.py:first", "--club", link + club["join_code"]),
        start(f"{server.url}/#/", "expert", "--club", f"{club['id']}:{club['join_code']}"),
        start(server.url, "steady", "--name", "Zoë's", "--club", link + club["join_code"]),
    ]
    for bot in bots:
        bot.says("In the club Contest.")
    assert organiser.post(f"{path}/rounds").ok
    (game,) = organiser.get("/v1/me/invitations").ok["items"]
    assert organiser.post(f"/v1/games/{game['id']}/join").ok
    eventually(lambda: organiser.post(f"/v1/games/{game['id']}/resign").status == 200, 60)
    for bot in bots:
        bot.says(f"Game {game['id']}: place ")
    names = {row["player"]["name"] for row in organiser.get(f"{path}/standings").ok["items"]}
    assert names == {"Aiko", "bots.py:first", "expert", "Zoë's"}


def test_it_outlasts_an_outage_a_restart_and_its_own_failure_in_another_game(start, tmp_path):
    with Server(f"sqlite:///{tmp_path}/sevens.db") as server:
        bot, stranger = start(server.url, "bots.py:first"), Client(server.url).new_player()
        wanted = {"invite": [bot.id()], "bots": ["steady"] * 3}
        stranger.new_game(**wanted, rules={"must_play": True})
        bot.says("raised ValueError")
        server.kill()
        bot.says("Trying again")
        server.start()
        game = stranger.new_game(**wanted, rules={"deals": 1})
        bot.says(f"{game.rpartition('/')[2]}: place ")
        assert bot.output().count("raised ValueError") == 1 and bot.stop() == 0

        again = start(server.url, "./bots.py:first", "--until-done")
        assert again.process.wait(60) == 1 and again.id() == bot.id()
        (file,) = tmp_path.rglob("*.token")
        assert stat.S_IMODE(file.stat().st_mode) == 0o600
        assert file.read_text().strip() not in bot.output() + again.output()


def test_it_outlasts_a_stale_version_a_limit_a_failure_and_a_lost_response(start, tmp_path):
    (token_file := tmp_path / "empty").touch(mode=0o644)
    with (
        Server(f"sqlite:///{tmp_path}/sevens.db") as server,
        unreliable(Client(server.url), moves={}) as url,
    ):
        game = Client(server.url).new_player().new_game(bots=["steady"] * 3, rules={"deals": 1})
        bot = start(url, "steady", "--game", game, "--token-file", "empty", "--until-done")
        assert bot.process.wait(90) == 0, bot.output()
    assert "internal_error. Trying again" in bot.output() and ": place " in bot.output()
    assert stat.S_IMODE(token_file.stat().st_mode) == 0o600


def test_what_cannot_work_gets_one_clear_line(start, tmp_path):
    with Server(f"sqlite:///{tmp_path}/sevens.db") as server:
        (tmp_path / "old").write_text("revoked\r\n", encoding="utf-8-sig")
        cases = {
            "No server answers": [f"http://127.0.0.1:{free_port()}", "steady"],
            "refuses the token in old": [server.url, "steady", "--token-file", "old"],
            "Cannot keep a token": [server.url, "steady", "--token-file", "old/new"],
            "no such game": [server.url, "steady", "--game", "a" * 24],
            "https://": [server.url.removeprefix("http://"), "steady"],
            "whole link": [server.url, "steady", "--club", "a" * 24],
        }
        for words, arguments in cases.items():
            bot = start(*arguments)
            assert bot.process.wait(60) and words in bot.output().splitlines()[-1], bot.output()


def test_it_asks_again_after_a_crash_makes_few_requests_and_none_while_idle(start, tmp_path):
    with Server(f"sqlite:///{tmp_path}/sevens.db", SEVENS_LOG_LEVEL="info") as server:
        bot, host = start(server.url, "bots.py:dies_once"), Client(server.url).new_player()

        def its_requests():
            return [line for line in server.output().splitlines() if bot.id() in line]

        host.new_game(
            invite=[bot.id()], turn_seconds=10
        )  # It never starts, and must block nothing.
        path = host.new_game(invite=[bot.id()], bots=["steady"] * 2, rules={"deals": 2})
        view = host.post(f"{path}/join").ok
        while (view := host.get(f"{path}?until=my_turn&wait=30").ok)["status"] != "finished":
            card = dict(zip(["card"], view["you"]["playable"], strict=False))
            host.post(f"{path}/{'play' if card else 'pass'}", version=view["version"], **card)
        bot.says(": place ")
        assert "ended without an answer" in bot.output()
        moves = [e for e in host.get(f"{path}/events").ok["items"] if e.get("seat") == 0]
        assert len(moves) < len(its_requests()) <= 2.5 * len(moves)
        time.sleep(6)  # It reads the game's last notices within 5 seconds.
        before = its_requests()
        time.sleep(6)
        assert its_requests() == before


def test_it_takes_no_more_than_it_can_play_and_its_club_comes_first(two_servers, start):
    api = Client(two_servers[0].url)
    organiser, stranger = api.new_player(), api.new_player()
    club = organiser.post("/v1/clubs", name="Ours", rules={"deals": 1}).ok
    bot = start(two_servers[1].url, "bots.py:slow", "--club", f"{club['id']}:{club['join_code']}")
    bot.says("In the club")
    wanted = {"invite": [bot.id()], "bots": ["steady"] * 3}
    fast = [stranger.new_game(**wanted, turn_seconds=10) for _ in range(20)]
    eventually(lambda: bot.output().count("Asked in") > 8)
    game = organiser.new_game(**wanted, club=club["id"]).rpartition("/")[2]
    bot.says(f"{game}: place ")
    # With 0.4 seconds a move, twelve games fill half of a turn.
    assert 1 < sum(stranger.get(path).ok["status"] == "playing" for path in fast) <= 12
    asked = [line.endswith(game) for line in bot.output().splitlines() if "Asked in" in line]
    own = [number for number, is_own in enumerate(asked) if is_own]
    # A stranger's move fits in while the server answers each of the club's.
    assert max(later - earlier for earlier, later in pairwise(own)) <= 3


def test_an_open_bot_is_listed_until_it_is_told_otherwise(start, urls):
    def listed():
        return [each["id"] for each in Client(urls[1]).get("/v1/players?open=true").ok["items"]]

    bot = start(urls[0], "steady", "--open")
    bot.says("anyone may invite it")
    assert bot.id() in listed()
    Client(urls[1]).new_player().new_game(invite=[bot.id()])
    bot.says("seated")
    bot.stop()
    start(urls[0], "steady", "--no-open").says("It is not listed")
    assert bot.id() not in listed()


def test_one_host_cannot_use_up_its_games(start, urls):
    bot, hoarder, other = start(urls[0], "steady"), *map(Client(urls[0]).new_player, "AB")
    assert bot.id()
    for _ in range(MOST_GAMES_OF_A_HOST):
        bot.says(f"{hoarder.new_game(invite=[bot.id()])[-24:]}: seated")
    bot.says(f"{hoarder.new_game(invite=[bot.id()])[-24:]}: it will join when")
    bot.says(f"{other.new_game(invite=[bot.id()])[-24:]}: seated")


def test_games_that_a_host_never_starts_do_not_keep_other_hosts_out(start, urls):
    bot, idler, other = start(urls[0], "bots.py:first"), *map(Client(urls[0]).new_player, "AB")
    invitation = {"invite": [bot.id()], "turn_seconds": 60}
    for _ in range(3):
        bot.says(f"{idler.new_game(**invitation)[-24:]}: seated")
    bot.says(f"{idler.new_game(**invitation)[-24:]}: it will join when")
    game = other.new_game(**invitation)[-24:]
    bot.says(f"{game}: ")
    assert f"{game}: seated" in bot.output()
