import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.docs import shell_lines
from tests.support.needs import missing
from tests.support.server import SEVENS, Server

pytestmark = pytest.mark.slow

PAGE = "docs/writing-a-bot.md"
REFERENCE = "docs/arena.md"


def follow(folder, *headings, url="", page=PAGE):
    script = "\n".join(shell_lines(page, heading) for heading in headings)
    done = subprocess.run(
        ["bash", "-eu", "-c", script.replace("http://127.0.0.1:8000", url)],
        cwd=folder,
        env=os.environ
        | {"PATH": f"{Path(SEVENS).parent}:{os.environ['PATH']}"}
        | {"HOME": str(folder), "XDG_DATA_HOME": str(folder)},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_five_line_bot_scores_what_the_page_says_and_plays_online(tmp_path):
    if not shutil.which("curl"):
        missing("curl")
    (tmp_path / "mine.py").write_text(shell_lines(PAGE, "Write a function", "python"))
    assert follow(tmp_path, "Measure it") == shell_lines(PAGE, "Measure it", "text")
    assert "160 seats for each bot" in follow(tmp_path, "Tournaments", page=REFERENCE)
    transcript = follow(tmp_path, "Learn from its mistakes")
    assert re.search(r"plays \w+  \(outlook [+-][\d.]+; .+ was better, by [\d.]+\)", transcript)
    with Server(f"sqlite:///{tmp_path}/sevens.db") as server:
        assert re.search(r": place \d of 4", follow(tmp_path, "Put it online", url=server.url))


def test_the_bot_in_another_language_plays(tmp_path):
    if not shutil.which("node"):
        missing("Node")
    (tmp_path / "first.js").write_text(shell_lines(REFERENCE, "In any language", "js"))
    assert "node first.js" in follow(tmp_path, "In any language", page=REFERENCE)
