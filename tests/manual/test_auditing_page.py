import hashlib
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.docs import ROOT, shell_lines
from tests.support.needs import missing
from tests.support.server import SEVENS, Server, environment
from tests.support.vectors import SHUFFLES


@pytest.fixture
def follow(tmp_path):
    """Return a function that types a guide's commands beside a new server, and gives the output."""
    if not shutil.which("curl"):
        missing("curl")
    url = f"sqlite:///{tmp_path}/sevens.db"
    settings = environment(url) | {"PATH": f"{Path(SEVENS).parent}:{os.environ['PATH']}"}

    def run(page):
        text = (ROOT / page).read_text(encoding="utf-8")
        blocks = re.findall(r"```sh\n(.*?)```", text, flags=re.DOTALL)
        script = "".join(blocks)
        with Server(url) as server:
            command = ["bash", "-u", "-c", script.replace("http://127.0.0.1:8000", server.url)]
            return subprocess.check_output(command, cwd=tmp_path, env=settings, text=True)

    return run


@pytest.mark.slow
def test_the_auditing_guide_verifies_all_but_the_forged_record(follow):
    verdicts = re.findall(r"^(\w+)\.\S+: (verified|FAILED)", follow("docs/auditing.md"), re.M)
    assert verdicts == [("game", "verified"), ("forged", "FAILED"), ("ledger", "verified")]


@pytest.mark.slow
def test_the_disputes_guide_makes_both_rulings_and_undoes_them(follow):
    output = follow("docs/disputes.md")
    for expected in (
        "verified",
        "outlook",
        "is now void",
        "is banned",
        "longer void",
        "not banned",
    ):
        assert expected in output


def test_a_deal_can_be_checked_with_sha256sum_alone():
    script = shell_lines("docs/records.md", "Checking a deal by hand")
    commitment, *hands = subprocess.check_output(["sh", "-c", script], text=True).splitlines()
    (shuffle,) = [shuffle for shuffle in SHUFFLES if shuffle["secret"] in script]
    assert commitment.split()[0] == hashlib.sha256(shuffle["secret"].encode()).hexdigest()
    assert [set(hand.split()) for hand in hands] == [set(hand) for hand in shuffle["hands"]]
