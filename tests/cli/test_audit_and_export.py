import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor

from app.admin.audit import audit_games
from sevens.engine.times import DAY, format_time
from sevens.records.verifying import verify
from tests.support import sql
from tests.support.client import Table
from tests.support.server import sevens


def test_a_damaged_game_is_listed_by_audit_and_left_out_by_export(api, database, empty_url, table):
    sound = Table(api)
    assert sevens(empty_url, "audit").stdout == b"2 games audited: 0 bad.\n"
    sql.disable_triggers(database)
    sql.run(database, "DELETE FROM events WHERE version = 5 AND game_key = 1")
    audit, export = sevens(empty_url, "audit"), sevens(empty_url, "export")
    assert (audit.returncode, export.returncode) == (1, 1)
    assert table.id.encode() in audit.stdout and sound.id.encode() not in audit.stdout
    assert json.loads(export.stdout)["game"] == sound.id and table.id.encode() in export.stderr


def test_an_audit_beside_live_play_finds_nothing(make_app, table):
    auditor = make_app().extensions["sevens"].database
    with ThreadPoolExecutor() as pool:
        game = pool.submit(table.play_until, lambda view: view["version"] > 60)
        while not game.done():
            assert list(audit_games(auditor)) == [None]
    assert game.result()["version"] > 60


def test_an_audit_of_a_database_that_is_not_there_says_so(tmp_path):
    done = sevens(f"sqlite:///{tmp_path}/typo.db", "audit")
    assert done.returncode == 1 and b"no such file" in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_export_gives_signed_records_and_only_revealed_secrets(clock, api, database, empty_url):
    old = Table(api)
    clock.now += 2 * DAY
    new = Table(api, people=1)
    new.play_until(lambda view: view["deal"] == 2)
    key = api.get("/v1/keys").ok["items"][0]["key"]

    def exported(*options):
        return [
            json.loads(line) for line in sevens(empty_url, "export", *options).stdout.splitlines()
        ]

    records = exported()
    assert [verify(record, keys=[key]).result for record in records] == ["verified"] * 2
    secrets = [secret.hex() for (secret,) in sql.run(database, "SELECT secret FROM deal_secrets")]
    assert [s for s in secrets if s in str(records)] == [new.view()["results"][0]["secret"]]
    assert exported("--player", old.players[3].id) == records[:1]
    assert exported("--since", format_time(clock.now)[:10]) == records[1:]


def test_export_as_csv_has_a_row_a_move_and_names_stay_text(empty_url, table):
    names = ['=HYPERLINK("x")', "007", 'Zoë, "the Ace"', "March 1"]
    for player, name in zip(table.players, names, strict=True):
        player.patch("/v1/me", name=name)
    for _ in range(4):
        table.pass_turn()
    output = sevens(empty_url, "export", "--format", "csv").stdout.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(output)))
    assert [(r["version"], r["deal"], r["type"]) for r in rows] == [
        (v, "1", "passed") for v in "6789"
    ]
    written = [row["name"] for row in sorted(rows, key=lambda row: row["seat"])]
    assert written == ["'" + names[0], "'007", names[2], "'March 1"]


def test_export_refuses_an_ambiguous_date():
    done = sevens("sqlite:///unused.db", "export", "--since", "01/02/2026")
    assert done.returncode == 2 and b"2026-01-31" in done.stderr
