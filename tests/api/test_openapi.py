import json
import re
import subprocess
import sys
from pathlib import Path

import jsonschema_rs
import pytest
import yaml

from tests.support import openapi
from tests.support.client import Client, Table
from tests.support.stream import open_stream
from tests.support.vectors import RECORDS

DOCUMENT = yaml.safe_load(openapi.PATH.read_text(encoding="utf-8"))
CONFORMANCE = "status_code content_type response_headers response_schema"


def validator(name):
    schema = {"$ref": f"#/components/schemas/{name}", "components": DOCUMENT["components"]}
    return jsonschema_rs.Draft202012Validator(schema)


def test_openapi_yaml_is_what_the_code_generates():
    assert openapi.PATH.read_text(encoding="utf-8") == openapi.generate(), "run `make openapi`"


def test_the_server_gives_the_same_document_and_a_page_to_read_it(server):
    client = Client(server.url)
    assert client.get("/openapi.json").ok == DOCUMENT
    files = re.findall(r'(?:src|href)="([^"]+)"', client.get("/docs").body.decode())
    assert [client.get(f"/{name}").status for name in files] == [200] * 4


def test_every_kind_of_event_fits_its_schema_and_may_gain_no_field():
    events = validator("Event")
    for record in RECORDS.values():
        for event in record["events"]:
            events.validate(event)
            assert not events.is_valid(event | {"extra": 1})


def test_every_field_of_a_view_is_typed(api):
    table, schemas = Table(api, people=1, rules={"deals": 1}), DOCUMENT["components"]["schemas"]
    for view in (table.view(), table.finish()):
        validator("View").validate(view)
    for part, name in [(view, "View"), (view["seats"][0], "Seat"), (view["you"], "You")]:
        assert set(part) == set(schemas[name]["required"])


@pytest.mark.parametrize("server", ["sqlite"], indirect=True)
def test_each_message_of_a_stream_is_typed(server):
    table = Table(Client(server.url), people=1, rules={"deals": 1})
    table.finish()
    with open_stream(table.players[0], f"{table.path}/stream?after=0") as stream:
        messages = list(stream)
    assert {name for name, _, _ in messages} == {"log", "view"}
    for name, version, data in messages:
        message = {"event": name, "data": json.dumps(data)} | ({"id": version} if version else {})
        validator("StreamMessage").validate(message)
        declared = DOCUMENT["components"]["schemas"][f"{name.title()}Message"]["properties"]["data"]
        validator(declared["contentSchema"]["$ref"].rpartition("/")[2]).validate(data)


@pytest.mark.slow
@pytest.mark.parametrize("server", ["postgres"], indirect=True)
def test_schemathesis_finds_no_5xx_and_no_response_outside_the_document(server, tmp_path):
    table = Table(Client(server.url), listed=True)
    player, _ = table.on_turn()
    ids = [table.id, player.new_game().rpartition("/")[2]]
    club = player.post("/v1/clubs", name="Thursdays").ok["id"]
    (tmp_path / "schemathesis.toml").write_text(
        f"[dictionaries.clubs]\nvalues = {[club]}\n"
        f"[dictionaries.games]\nvalues = {ids}\n"
        '[parameters]\n"path.game_id" = { dictionary = "games", probability = 0.8 }\n'
        '"path.club_id" = { dictionary = "clubs", probability = 0.8 }\n'
        '"query.wait" = 0\n'
    )
    checks = ["not_a_server_error", *(f"{name}_conformance" for name in CONFORMANCE.split())]
    done = subprocess.run(
        [
            *(Path(sys.executable).with_name("schemathesis"), "run", openapi.PATH),
            *("--url", server.url, "--header", f"Authorization: Bearer {player.token}"),
            *("--seed", "7", "--max-examples", "20", "--checks", ",".join(checks)),
            # These would end the token, wait for long, or call an address that the fuzzer made up.
            *("--exclude-operation-id-regex", "^(erase_me|stream_game|set_webhook)$"),
            *("--phases", "examples,coverage,fuzzing", "--generation-database", "none"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    print(done.stdout)
