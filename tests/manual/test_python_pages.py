import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.client import Client
from tests.support.docs import ROOT, shell_lines
from tests.support.server import SEVENS


def test_the_librarys_examples_run(urls, tmp_path):
    sections = [
        ("python", "Playing online"),
        ("python", "Playing offline"),
        ("python", "Reading records"),
        ("training", "Write your own loop"),
        ("rl", "PettingZoo"),
    ]
    script = "\n".join(shell_lines(f"docs/{page}.md", part, "python") for page, part in sections)
    command = [sys.executable, "-c", script.replace("http://127.0.0.1:8000", urls[0])]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert printed.startswith("Place ") and "> Seat" in printed and "passes by choice" in printed


@pytest.mark.slow
def test_a_short_training_beats_random_in_the_arena_and_plays_online(urls, tmp_path):
    def run(*command):
        environment = os.environ | {"OPENBLAS_NUM_THREADS": "1", "XDG_DATA_HOME": str(tmp_path)}
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    file = shutil.copy(ROOT / "examples/train.py", tmp_path)
    run(sys.executable, file, "--rounds=60")
    result = run(SEVENS, "arena", f"{file}:choose", *["random"] * 3, "--games=100", "--json")
    assert json.loads(result)["bots"][0]["interval"][0] > 0.3
    game = (
        Client(urls[0]).new_player().new_game(bots=["steady"] * 4, rules={"seats": 5, "deals": 1})
    )
    assert ": place " in run(
        SEVENS, "bot", urls[0], f"{file}:choose", "--game", game, "--until-done"
    )
