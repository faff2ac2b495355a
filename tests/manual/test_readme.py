import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.docs import ROOT, shell_lines
from tests.support.needs import missing


def test_the_curl_game_is_played_to_its_end_and_verified(server, tmp_path):
    if not shutil.which("curl"):
        missing("curl")
    script = shell_lines("README.md", "A game with curl")
    script += shell_lines("README.md", "For auditors").replace(".venv/bin/", "")
    script = script.replace("http://127.0.0.1:8000", server.url)
    # The script starts python3 three times a move, and a version manager's shim is slow.
    path = {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    output = subprocess.check_output(
        ["bash", "-eu", "-c", script], env=os.environ | path, cwd=tmp_path, text=True, timeout=120
    )
    places = re.findall(r"'place': (\d)", output)
    assert len(places) == 4 and "1" in places and "game.json: verified" in output


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_in_the_manual_leads_to_a_file_and_a_heading():
    links = [
        (page.name, page.parent / file if file else page, anchor)
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
        for file, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        )
    ]
    broken = [
        (name, target.name, anchor)
        for name, target, anchor in links
        if not target.exists() or (anchor and anchor not in anchors_in(target))
    ]
    assert links and broken == []


def test_the_readme_names_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in readme] == []
