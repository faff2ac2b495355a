"""A client generated from a release's OpenAPI document still reads lists of games."""

import os
import subprocess
import sys
from pathlib import Path

import jsonschema_rs
import pytest
import yaml

from sevens.engine.rules import NAMED_SETS
from tests.released.fixtures import RELEASES, name_of
from tests.support.client import Client, Table
from tests.support.server import Server

READ_LISTS = """
import sys
from sevens_client import AuthenticatedClient
from sevens_client.api.games import list_games, list_my_games

url, token, ruleset = sys.argv[1:]
client = AuthenticatedClient(url, token, httpx_args={"params": {"ruleset": ruleset}})
for route in (list_games, list_my_games):
    print(*(view.id for view in route.sync(client=client).items))
"""


@pytest.mark.parametrize("release", RELEASES, ids=name_of)
def test_it_still_reads_the_lobby_and_its_inbox(release, tmp_path):
    tools = Path(sys.executable).parent
    subprocess.run(
        [tools / "openapi-python-client", "generate", "--path", release / "openapi.yaml"],
        cwd=tmp_path,
        env=os.environ | {"PATH": f"{tools}:{os.environ['PATH']}"},
        check=True,
    )
    components = yaml.safe_load((release / "openapi.yaml").read_bytes())["components"]
    pages = jsonschema_rs.Draft202012Validator(
        {"$ref": "#/components/schemas/ViewPage", "components": components}
    )
    with Server(f"sqlite:///{tmp_path}/db") as server:
        table = Table(Client(server.url), people=1, listed=True)
        player, rules = table.players[0], NAMED_SETS["fan-tan"] | {"seats": 6}
        house = player.new_game(listed=True, rules=rules, bots=["random"] * 5)
        player.post(f"{house}/join")
        # The first release knew only four seats, and the changelog tells its clients to say so.
        ruleset, expected = "any", [house.rpartition("/")[2], table.id]
        if release.name == "10fa9ef":
            ruleset, expected = "sevens/1", [table.id]
        command = [sys.executable, "-c", READ_LISTS, server.url, player.token, ruleset]
        printed = subprocess.check_output(command, cwd=tmp_path / "sevens-client", text=True)
        for path in ("/v1/games", "/v1/me/games"):
            pages.validate(player.get(f"{path}?ruleset={ruleset}").ok)
    assert printed.split() == expected * 2
