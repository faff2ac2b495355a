"""Follows docs/writing-a-client.md in a copy of examples/, with the tools that make installed."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from sevens.engine.rules import NAMED_SETS
from tests.support.client import Client
from tests.support.docs import ROOT, shell_lines
from tests.support.needs import missing
from tests.support.server import Server
from tests.support.unreliable import unreliable

pytestmark = pytest.mark.slow

PAGE = "docs/writing-a-client.md"
LOCAL = "http://127.0.0.1:8000"
PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])

PYTHON_UNIONS = """
import json, sys
from sevens_client.models import DealEndedEffect, EventList, PlayedEvent

log = EventList.from_dict(json.load(sys.stdin))
for event in log.items:
    print(type(event).__name__, *(type(effect).__name__ for effect in event.effects))
cards: list[str] = [event.card for event in log.items if isinstance(event, PlayedEvent)]
orders: list[list[int]] = [e.order for e in log.items[-1].effects if isinstance(e, DealEndedEffect)]
"""
TYPESCRIPT_UNIONS = """
import type { components } from "./sevens.js";

declare const event: components["schemas"]["Event"];
declare const effect: components["schemas"]["Effect"];
if (event.type === "played") event.card satisfies string;
if (effect.type === "deal_ended") effect.order satisfies number[];
// @ts-expect-error A pass has no card.
if (event.type === "passed") event.card;
// @ts-expect-error Going out has no order.
if (effect.type === "went_out") effect.order;
"""


def run(script, folder, stdin=""):
    """All that a script prints. It must succeed, and nothing that it starts outlives it."""
    with subprocess.Popen(
        ["bash", "-eu", "-c", script],
        cwd=folder,
        # Unbuffered, Python writes a line in pieces, and the other bot's line can land among them.
        env=os.environ | {"PATH": PATH, "npm_config_offline": "true", "PYTHONUNBUFFERED": ""},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as shell:
        try:
            output, _ = shell.communicate(stdin, timeout=120)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(shell.pid, signal.SIGKILL)
    assert shell.returncode == 0, output
    return output


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of the examples, whose clients were generated without a warning."""
    if not (shutil.which("npx") and (ROOT / "node_modules/openapi-typescript").exists()):
        missing("Node, with the example bot's packages,")
    folder = tmp_path_factory.mktemp("checkout")
    made = shutil.ignore_patterns(".*", "node_modules", "sevens_client", "sevens.d.ts")
    shutil.copytree(ROOT / "examples", folder / "examples", ignore=made)
    shutil.copy(ROOT / "openapi.yaml", folder)
    (folder / "examples/typescript/node_modules").symlink_to(ROOT / "node_modules")
    output = run(shell_lines(PAGE, "Generate the clients"), folder)
    assert "warn" not in output.lower() and "⚠" not in output, output
    (folder / "examples/python/unions.py").write_text(PYTHON_UNIONS)
    (folder / "examples/typescript/unions.ts").write_text(TYPESCRIPT_UNIONS)
    return folder


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('server')}/sevens.db") as server:
        yield Client(server.url)


def play(checkout, url):
    """The path of the page's game, once both bots have played it."""
    if not shutil.which("curl"):
        missing("curl")
    steps = [shell_lines(PAGE, "Create a game"), shell_lines(PAGE, "Play"), "echo $GAME"]
    output = run("\n".join(steps).replace(LOCAL, url), checkout)
    assert output.count("Game finished. Places by seat: ") == 2, output
    return "/v1/games/" + output.split()[-1]


@pytest.fixture(scope="module")
def events(checkout, api):
    return api.get(play(checkout, api.target) + "/events").ok


def test_the_two_bots_finish_a_game_at_one_table(events):
    log = events["items"]
    joined = [event for event in log if event["type"] == "joined" and event["player"]]
    assert len({event["entropy"] for event in joined if len(event["entropy"]) >= 32}) == 2
    assert {event["seat"] for event in log if event.get("by") == "player"} == {0, 1}
    assert log[-1]["effects"][-1]["type"] == "game_ended"


def test_the_bots_finish_a_game_under_house_rules(checkout, api):
    rules = NAMED_SETS["fan-tan"] | {"seats": 5, "deals": 1, "tunnel": "two_way"}
    game = api.new_player().new_game(rules=rules, bots=["steady"] * 3)
    given = f"SERVER={api.target} GAME={game.rpartition('/')[2]}"
    output = run(f"{given}\n{shell_lines(PAGE, 'Play')}".replace(LOCAL, api.target), checkout)
    assert output.count("Game finished. Places by seat: ") == 2, output


def test_python_reads_each_event_and_effect_as_its_own_class(checkout, events):
    def name(tagged, kind):
        return tagged["type"].title().replace("_", "") + kind

    output = run("python unions.py", checkout / "examples/python", json.dumps(events))
    assert [line.split() for line in output.splitlines()] == [
        [name(event, "Event"), *(name(effect, "Effect") for effect in event["effects"])]
        for event in events["items"]
    ]


def test_the_python_bot_and_unions_type_check(checkout):
    run("mypy --strict --follow-imports silent bot.py unions.py", checkout / "examples/python")


def test_the_typescript_bot_and_unions_type_check(checkout):
    run("npx tsc", checkout / "examples/typescript")


def test_the_bots_outlast_a_stale_version_a_limit_a_failure_and_a_lost_response(checkout, api):
    moves = {}
    with unreliable(api, moves) as url:
        play(checkout, url)
    assert len(moves) == 2
    for sent in moves.values():
        bodies, times = zip(*sent[1:6], strict=True)
        assert len(bodies) == 5 and len(set(bodies)) == 1
        assert times[1] - times[0] >= 1
