import json
import os
import re
import signal
import subprocess
import sys
from unittest.mock import Mock

import psutil
import pytest

from sevens.arena.contest import Contest, play_tables
from sevens.arena.contestants import Contestant
from sevens.engine.rules import Rules
from sevens.match import Match
from tests.support.server import SEVENS, eventually, sevens

BOTS = """
import atexit, os, random, time
atexit.register(lambda: open(f'saved-{os.getpid()}', 'w'))

def first(view, events):
    print("Thinking")
    assert events[-1]["hash"] == view["hash"] and isinstance(view["table"], list)
    assert view["you"]["seat"] == view["turn"] and not any("hand" in s for s in view["seats"])
    return next(iter(view["you"]["playable"]), None)

def by_chance(view, events):
    return random.choice(list(set(view["you"]["playable"])) or [None])

def late(fault):
    return lambda view, events: fault(view) if view["deal"] == 2 else by_chance(view, events)

raises = late(lambda view: view["no such key"])
hangs = late(lambda view: open("pid", "w").write(str(os.getpid())) and time.sleep(600))
exits = late(lambda view: os._exit(3))
cheats = late(lambda view: view["table"][0])
babbles = late(lambda view: view["you"]["hand"])
passes = lambda view, events: None
"""
COMMAND = """
import json, sys
sys.stdout.reconfigure(encoding="utf-8-sig", newline="\\r\\n")
for line in open("/dev/stdin"):
    playable = json.loads(line)["view"]["you"]["playable"]
    print(json.dumps(playable[0].lower() if playable else None), flush=True)
"""
WITH_NUMPY = """
import numpy as np

def choose(view, events):
    moves = [*view["you"]["playable"], None]
    return moves[np.random.randint(len(moves))]
"""
SIGNAL_IN_FINALISER = """
import signal, subprocess, sys

def signal_once(process):
    del subprocess.Popen.__del__
    signal.raise_signal(signal.SIGTERM)

if "--multiprocessing-fork" in sys.argv:
    subprocess.Popen.__del__ = signal_once
"""
DOTS = "sh -c 'while printf .; do sleep 0.1; done'"


@pytest.fixture
def arena(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS, encoding="utf-8-sig", newline="\r\n")
    (tmp_path / "command.py").write_text(COMMAND)
    (tmp_path / "arrays.py").write_text(WITH_NUMPY)

    def run(*arguments):
        command = [SEVENS, "arena", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)

    return run


def result_of(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_same_strategy_as_a_file_a_module_and_a_command_comes_out_exactly_equal(arena):
    names = ["bots.py:first", "bots:first", f"{sys.executable} command.py"]
    result = result_of(arena(*names, "--games", "14", "--json", "--rules", "Fan Tan"))
    assert (result["games"], result["rules"]["must_play"]) == (15, True)
    assert [bot["name"] for bot in result["bots"]] == names
    assert [bot["win_share"] for bot in result["bots"]] == [1 / 3] * 3
    assert len({bot["mean_penalty"] for bot in result["bots"]}) == 1


@pytest.mark.parametrize("name", ["app", "sevens"])
@pytest.mark.parametrize("file", ["{}.py", "{}/__init__.py"])
def test_a_bots_own_module_may_have_the_name_of_one_of_ours(arena, tmp_path, name, file):
    own = tmp_path / file.format(name)
    own.parent.mkdir(exist_ok=True)
    own.write_text(BOTS)
    (tmp_path / "mine.py").write_text(f"from {name} import first")
    result = result_of(
        arena("mine.py:first", f"{name}:first", "steady", "--games=6", "--jobs=2", "--json")
    )
    assert result["games"] == 6


def test_a_bot_can_import_the_library(arena, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from sevens.bots.sight import Sight\n"
        "from sevens.bots.steady import steady\n"
        "choose = lambda view, events: steady(Sight.of_view(view), None)"
    )
    result = result_of(arena("mine.py:choose", "steady", "steady", "--games=3", "--json"))
    assert [bot["win_share"] for bot in result["bots"]] == [1 / 3] * 3


def test_a_seed_repeats_exactly_on_any_number_of_processes(arena):
    bots = "bots.py:by_chance", "random", "Steady", "arrays.py:choose", "--games", "24", "--json"
    one, three = (result_of(arena(*bots, "--jobs", jobs)) for jobs in "13")
    assert one == three
    assert result_of(arena(*bots, "--seed", "1"))["bots"] != one["bots"]


def test_each_bot_gets_its_own_score_within_its_interval(arena):
    bots = "random", "random", "steady", "random", "--games", "200"
    scores = result_of(arena(*bots, "--json"))["bots"]
    assert sum(bot["win_share"] for bot in scores) == pytest.approx(1)
    low, high = scores[2]["interval"]
    assert 0.6 < low < scores[2]["win_share"] < high < 0.9 and 0.08 < high - low < 0.16
    assert min(scores, key=lambda bot: bot["mean_penalty"]) == scores[2]
    row = arena(*bots).stdout.splitlines()[4].split()
    assert row[:4] == [f"{scores[2]['win_share']:.1%}", f"{low:.1%}", "to", f"{high:.1%}"]


def test_saved_records_verify_hold_the_scores_and_rotate_the_same_cards(arena, tmp_path):
    rules = '{"deals": 1, "must_play": true, "passes": 1}'
    bots = "bots.py:first", "expert", "steady"
    result = result_of(arena(*bots, "--games=3", "--rules", rules, "--records", "a/b", "--json"))
    files = sorted((tmp_path / "a/b").iterdir())
    assert subprocess.run([SEVENS, "verify", *files], capture_output=True).returncode == 0
    logs = [json.loads(file.read_text())["events"] for file in files]
    assert len({str(log[0]["commitments"]) for log in logs}) == 1
    seats = [next(e["seat"] for e in log if e.get("bot") == "expert") for log in logs]
    penalties = [log[-1]["effects"][-1]["penalties"][s] for log, s in zip(logs, seats, strict=True)]
    assert (seats, sum(penalties) / 3) == ([1, 2, 0], result["bots"][1]["mean_penalty"])
    assert "another run" in arena(*bots, "--games=3", "--records", "a/b").stderr


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("raises", "raised KeyError.*bots.py.*no such key"),
        ("hangs", "gave no answer within 2 s"),
        ("exits", r"ended without an answer \(exit status 3\)"),
        ("cheats", "played 7S, which it does not hold"),
        ("babbles", "which is neither a card nor null"),
    ],
)
def test_a_failing_bot_is_named_with_the_seed_and_the_position(arena, tmp_path, bot, words):
    bots = "steady", f"bots.py:{bot}", "steady"
    done = arena(*bots, "--seed", "5", "--timeout", "2", "--jobs", "2", "--records", "games")
    assert (done.returncode, done.stdout) == (1, "")
    assert re.search(words, done.stderr, re.DOTALL), done.stderr
    assert re.search(r"seed 5, in game 1, deal 2, at version \d+, in seat 1", done.stderr)
    assert "Hand: " in done.stderr and "Traceback" not in done.stderr
    assert (tmp_path / "games/game-1.json").exists()


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ([], 2, "Name 3 to 10 bots"),
        (["stedy"], 2, "random, steady, expert"),
        (["bots.py"], 2, "bots.py:function"),
        (["nothing.py:first"], 2, "no file nothing.py"),
        (["bots.py:nothing"], 1, "Its functions are: first, by_chance"),
        (["cd bot && node bot.js"], 2, "sh -c"),
        (["echo hello"], 1, "not JSON"),
        ([DOTS, "--timeout=1", "--start-timeout=1"], 1, "must end its line"),
        (["steady", "--timeout", "nan"], 2, "not a number"),
        (["bots.py:passes", "--rules", "fan-tan"], 1, "it must play"),
        (["steady", "--rules", "poker"], 2, "fan-tan"),
        (["steady", "--rules", '{"passes": null}'], 2, "must_play"),
        (["steady", "--rules", '{"seats": 4}'], 2, "4 seats, but 3 bots"),
    ],
)
def test_bad_arguments_name_their_cause(arena, arguments, status, words):
    done = arena("steady", "steady", *arguments, "--games", "3")
    assert done.returncode == status and words in done.stderr, done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_stopping_the_arena_stops_a_bot_that_hangs(arena, tmp_path, stop):
    command = [SEVENS, "arena", "bots.py:hangs", "steady", "steady", "--timeout=600", "--jobs=2"]
    file = tmp_path / "pid"
    with subprocess.Popen(
        command, cwd=tmp_path, preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL)
    ) as process:
        pid = int(eventually(lambda: file.exists() and file.read_text()))
        os.kill(process.pid, stop)
    assert process.returncode == 1 and not psutil.pid_exists(pid)
    assert (tmp_path / f"saved-{pid}").exists()


def test_a_worker_stops_quietly_if_the_signal_comes_during_a_finaliser(
    arena, tmp_path, monkeypatch
):
    (tmp_path / "sitecustomize.py").write_text(SIGNAL_IN_FINALISER)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done = arena("bots.py:exits", "steady", "steady", "--seats=3", "--games=12", "--jobs=2")
    assert (done.returncode, done.stderr) == (1, "Error: A process of the arena has died.\n")


def test_a_game_that_is_interrupted_in_mid_move_is_not_saved(tmp_path, monkeypatch):
    monkeypatch.setattr(Match, "move", Mock(side_effect=KeyboardInterrupt))
    contest = Contest([Contestant("steady", 1)] * 4, Rules(), games=4, seed=0, records=tmp_path)
    with pytest.raises(KeyboardInterrupt):
        next(play_tables(contest, enumerate(contest.tables())))
    assert list(tmp_path.iterdir()) == []


def test_a_tournament_goes_on_past_bots_that_fail_and_they_lose_those_games(arena, tmp_path):
    (tmp_path / "broken.py").write_text("import no_such_module")
    bots = "bots.py:raises", "steady", "bots.py:cheats", "broken.py:choose", "bots.py:by_chance"
    options = "--seats=3", "--games=30", '--rules={"deals": 2}'
    done = arena(*bots, *options, "--json", "--records=games", "--jobs=2")
    scores = result_of(done)["bots"]
    assert [(bot["games"], bot["failures"]) for bot in scores] == [
        (18, n) for n in (18, 0, 18, 18, 0)
    ]
    assert [bot["win_share"] > 0 for bot in scores] == [False, True, False, False, True]
    assert done.stderr.count("It loses each game") == 3
    assert sevens("", "verify", *(tmp_path / "games").iterdir()).returncode == 0
    _, heading, best, *_ = arena(*bots, *options, "--jobs=1").stdout.splitlines()
    assert "Failures  ms a move" in heading and best.endswith("steady")
    assert best.split()[0] == f"{scores[1]['win_share']:.1%}"


def test_two_bots_fill_a_tournaments_tables(arena):
    steady, careless = result_of(arena("steady", "random", "--seats=4", "--games=40", "--json"))[
        "bots"
    ]
    assert (
        steady["games"] == careless["games"] == 80 and steady["win_share"] > careless["win_share"]
    )
