"""Bots as people write them: each works, or gets an error that names the cure."""

import sys

import pytest

from sevens.arena.contest import Contest, Stopped
from sevens.arena.contestants import Contestant
from sevens.arena.workers import run
from sevens.engine.rules import Rules

FIRST = "def choose(view, events):\n    return next(iter(view['you']['playable']), None)\n"
COMMAND = """
import json, sys
for line in sys.stdin:
    print(json.dumps(next(iter(json.loads(line)["view"]["you"]["playable"]), None)))
"""


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def results(name, files, jobs=1, seconds=10, seconds_to_start=30):
        for path, text in files.items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_text(text)
        bots = [Contestant(each, seconds, seconds_to_start) for each in (name, "steady", "random")]
        contest = Contest(bots, Rules.chosen(seats=3, deals=1), games=6, seed=0)
        return [game.penalty for table in run(contest, contest.tables(), jobs) for game in table]

    return results


WORKING = {
    "argparse at import": "import argparse\nargparse.ArgumentParser().parse_args()\n" + FIRST,
    "reads its input at import": "import sys\nsys.stdin.read()\n" + FIRST,
    "takes only the view": FIRST.replace(", events", ""),
    "has a setting": FIRST.replace("events):", "rate=0.1):\n    assert rate == 0.1"),
    "a pickle from a script": "import pickle\nclass Model: pass\n"
    "pickle.loads(b'c__main__\\nModel\\n.')\n" + FIRST,
    "changes the events": FIRST.replace(
        ":\n",
        ":\n    assert len(events) == view['version']\n"
        "    while events: events.pop().pop('hash')\n",
    ),
}
LAYOUTS = {
    "a/bot.py:choose": {"a/bot.py": "from util import choose", "a/util.py": FIRST},
    "a/b/bot.py:choose": {"a/__init__.py": "", "a/b/__init__.py": "", "a/util.py": FIRST}
    | {"a/b/bot.py": "from ..util import choose\nimport a.util"},
    "a/a.py:choose": {"a/__init__.py": "", "a/a.py": "from a.util import *", "a/util.py": FIRST},
    "bots/my-bot.py:choose": {"bots/my-bot.py": "from common import choose", "common.py": FIRST},
    "random.py:choose": {"random.py": "import random\nrandom.random()\n" + FIRST},
    "bot.py:bot.choose": {
        "bot.py": FIRST + "class Bot:\n    choose = staticmethod(choose)\nbot = Bot()"
    },
    f"{sys.executable} unflushed.py a.py:b": {"unflushed.py": COMMAND},
}


def test_every_layout_plays_the_same_games(play, tmp_path):
    expected = play("bot.py:choose", {"bot.py": FIRST})
    for name, files in [
        *(("bot.py:choose", {"bot.py": t}) for t in WORKING.values()),
        *LAYOUTS.items(),
    ]:
        assert play(name, files) == expected, files
        for file in tmp_path.rglob("*.py*"):
            file.unlink()


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        (
            "import argparse\np = argparse.ArgumentParser()\np.add_argument('x')\np.parse_args()",
            "__main__",
        ),
        ("input()", "__main__"),
        ("import no_such_module", "Install it for"),
        ("from .util import choose", "__init__.py"),
        ("open('weights.json')", "__file__"),
        ("class choose: pass", "bot = Bot"),
        ("def choose(hand, table, passes): pass", "must take"),
        ("async " + FIRST, "asyncio.run"),
    ],
)
def test_what_cannot_work_is_told_the_cure(play, text, cure):
    with pytest.raises(Stopped, match=cure):
        play("bot.py:choose", {"bot.py": text})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("bot.py:choose", "time.sleep(1)\n" + FIRST),
        ("bot.py:choose", "load = cache(time.sleep)\n" + FIRST.replace(":\n", ":\n    load(1)\n")),
        (f"{sys.executable} bot.py", "time.sleep(1)\n" + COMMAND),
    ],
)
def test_loading_does_not_count_against_a_move(play, name, text):
    files = {"bot.py": "import time\nfrom functools import cache\n" + text}
    assert play(name, files, seconds=0.9)
    with pytest.raises(Stopped, match="raise --start-timeout"):
        play(name, files, seconds=0.5, seconds_to_start=0)


@pytest.mark.parametrize(
    "text",
    [
        "import numpy as np\nlots = np.random.rand(99)\ndraw = lambda c: lots[hash(c) % 99]",
        "def draw(card):\n    import numpy as np\n    return np.random.rand()",
    ],
)
def test_a_seed_repeats_whenever_numpy_is_imported(play, text):
    choose = "\ndef choose(view): return max(view['you']['playable'], key=draw, default=None)"
    assert (
        len({tuple(play("bot.py:choose", {"bot.py": text + choose}, jobs)) for jobs in (1, 2)}) == 1
    )


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_can_save_its_work_at_the_end_and_after_a_failure(play, tmp_path, jobs):
    saving = (
        "import atexit, os, time\nlog = open(f'{os.getpid()}.log', 'w')\nlog.write('kept')\n"
        "atexit.register(lambda: time.sleep(0.2) or log.write(' and saved'))\n"
    )
    play("bot.py:choose", {"bot.py": saving + FIRST}, jobs)
    play(f"{sys.executable} bot.py", {"bot.py": saving + COMMAND}, jobs)
    with pytest.raises(Stopped, match="ZeroDivisionError"):
        play("bot.py:choose", {"bot.py": saving + "def choose(view): 1 / 0"})
    assert [log.read_text() for log in tmp_path.glob("*.log")] == ["kept and saved"] * (
        2 * jobs + 1
    )
