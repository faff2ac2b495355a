"""The commands, on games under `sevens/2` and under a ruleset that is unknown."""

import csv
import json
import subprocess

import pytest

from tests.records.forging import run, saved
from tests.released import running
from tests.support import sql
from tests.support.client import Client
from tests.support.server import SEVENS
from tests.support.vectors import HOUSE_RECORDS, store_record


@pytest.mark.parametrize("server", ["sqlite"], indirect=True)
def test_the_demo_plays_a_named_set_with_any_number_of_seats(server):
    command = [SEVENS, "demo", "--url", server.url, "--rules", "Fan Tan", "--seats", "7"]
    output = subprocess.check_output(command, text=True)
    view = Client(server.url).get(f"/v1/games/{output.split()[1]}").ok
    assert (view["status"], view["rules"]["seats"], view["rules"]["sevens"]) == (
        "finished",
        7,
        "held",
    )
    assert output.count(" bot ") == 6


def test_replay_tells_the_house_rules_and_who_moved(tmp_path):
    told = run("replay", saved(tmp_path / "records", *HOUSE_RECORDS.values())).output
    for words in ("passes unlimited", "sevens held", "tunnel one_way", "passes, by rules"):
        assert words in told
    assert told.count("The game ends") == len(HOUSE_RECORDS)


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
def test_house_games_are_copied_and_exported_whole(database, empty_url, postgres):
    for record in HOUSE_RECORDS.values():
        store_record(database, record)
    target = postgres.new_database()
    assert running.output("copy", empty_url, target).endswith(b"8 games audited: 0 bad.\n")
    exported = map(json.loads, running.output("export", url=target).splitlines())
    assert [each["events"] for each in exported] == [r["events"] for r in HOUSE_RECORDS.values()]
    rows = csv.DictReader(
        running.output("export", "--format", "csv", url=target).decode().splitlines()
    )
    assert {"rules", "clock"} <= {row["by"] for row in rows}


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
def test_audit_and_export_call_an_unknown_ruleset_unsupported(database, empty_url):
    store_record(database, HOUSE_RECORDS["five seats, two deals"])
    sql.disable_triggers(database)
    sql.run(database, "UPDATE events SET details = replace(details, 'sevens/2', 'sevens/9')")
    audit, export = (running.run(command, url=empty_url) for command in ("audit", "export"))
    assert audit.returncode == 2 and audit.stdout.endswith(b"0 bad, 1 unsupported.\n")
    assert export.returncode == 1 and b"is unsupported, and left out" in export.stderr
