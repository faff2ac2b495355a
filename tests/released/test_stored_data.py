"""What users stored with a release opens whole, and can be played on."""

import json
import re
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import MetaData
from standardwebhooks import Webhook

from app.db.database import Database
from tests.released.club_story import DISCORD_PATH, PUSH_PATH
from tests.released.fixtures import (
    FOLDERS,
    LATER_FOLDERS,
    RELEASES,
    copy_of,
    facts_of,
    lines_of,
    name_of,
    opened,
    serving,
    without_gains,
)
from tests.released.running import events, execute, kinds, output, play_until, run
from tests.support.client import Client
from tests.support.push import Device
from tests.support.receiver import Receiver
from tests.support.server import eventually

STILL_TO_SIT_DOWN = {
    "round": "pushed chatty",
    "rematch": "organiser pushed chatty",
    "barring": "pushed away",
}


@pytest.fixture(scope="module", params=FOLDERS, ids=name_of)
def old(request):
    """Shared, so no test may change a game or a player in it."""
    with opened(request, request.param) as installation:
        yield installation


@pytest.fixture(scope="module", params=FOLDERS, ids=name_of)
def played(request):
    """Every open game has been played to its end."""
    with opened(request, request.param) as installation:
        games, players = installation.games, list(installation.players.values())
        newcomer = installation.api.new_player("Newcomer")
        for player in (installation.players["guest"], newcomer):
            assert player.post(games["waiting"] + "/join").ok
        if installation.folder in LATER_FOLDERS:
            for name, roles in STILL_TO_SIT_DOWN.items():
                for role in roles.split():
                    assert installation.players[role].post(games[name] + "/join").ok
        for game in games.values():
            play_until(lambda view: view["ended_at"], game, [*players, newcomer])
        yield installation


later_releases = pytest.mark.parametrize("old", LATER_FOLDERS, ids=name_of, indirect=True)


def test_every_release_is_among_the_fixtures():
    assert {"10fa9ef", "ee35197"} <= set(map(name_of, RELEASES))


def test_an_old_database_audits_clean(old):
    assert old.audit() == old.clean_audit


def test_views_lists_cursors_careers_plans_and_keys_lose_nothing(old):
    assert old.changed_responses() == []


def test_events_neither_change_nor_gain_fields(old):
    assert {game: events(old.api, game) for game in old.games.values()} == {
        game: record["events"] for game, record in old.records.items()
    }


def test_records_are_as_the_release_signed_them(old):
    for game in old.games.values():
        now, then = old.api.get(f"{game}/record").ok, old.records[game]
        assert without_gains(now, then) == then
        assert (now["events"], now["players"]) == (then["events"], then["players"])


@pytest.mark.slow
def test_each_export_gives_the_same_bytes(old):
    for released in old.folder.glob("export.*"):
        exported = output("export", "--format", released.suffix[1:], url=old.url)
        assert_as_released(exported, released)


def test_every_live_token_still_names_its_player(old):
    phone = Client(old.api.target, old.facts["second_token"], old.players["host"].id)
    for player in (*old.players.values(), phone):
        assert player.get("/v1/me").ok["id"] == player.id


@pytest.mark.parametrize("why", ["revoked", "erased"])
def test_a_dead_token_stays_dead(old, why):
    caller = Client(old.api.target, old.facts["dead_tokens"][why])
    assert caller.get("/v1/me").problem == (401, "unauthorized")


@pytest.mark.parametrize("name", ["waiting", "cancelled"])
def test_an_idempotency_key_gives_its_game_and_refuses_other_settings(old, name):
    host, key = old.players["host"], {"Idempotency-Key": name}
    settings = old.facts["idempotency_keys"][name]
    assert "/v1/games/" + host.post("/v1/games", key, **settings).ok["id"] == old.games[name]
    other = settings | {"rules": settings.get("rules", {}) | {"passes": 4}}
    assert host.post("/v1/games", key, **other).problem == (422, "invalid_request")


def test_undelivered_notices_arrive_signed_by_the_old_secret(old):
    eventually(lambda: old.players["host"].get("/v1/me/webhook").ok["pending"] == 0, 10)
    webhook = Webhook(old.facts["webhook_secret"])
    arrived = {}
    for body, headers, _ in old.receiver.requests_to("/hook"):
        # Not `verify`, which would find the shifted clock's timestamp too old.
        at = datetime.fromtimestamp(int(headers["webhook-timestamp"]), UTC)
        assert headers["webhook-signature"] == webhook.sign(
            headers["webhook-id"], at, body.decode()
        )
        arrived[headers["webhook-id"]] = json.loads(body)
    assert arrived == {key: json.loads(body) for key, body in old.facts["notices"].items()}
    assert {notice["type"] for notice in arrived.values()} == {"your_turn", "game_ended"}


@later_releases
def test_undelivered_pushes_and_chat_messages_arrive(old):
    device, discord = Device("", seed=1), DISCORD_PATH.replace("/api/", "/api/v10/")
    eventually(lambda: len(old.receiver.requests_to(PUSH_PATH)) >= 4)
    pushed = [device.decrypt(body) for body, _, _ in old.receiver.requests_to(PUSH_PATH)]
    assert {(notice["type"], "/v1/games/" + notice["data"]["game"]) for notice in pushed} == {
        ("invited", old.games["round"]),
        ("invited", old.games["rematch"]),
        ("game_started", old.games["house_rules"]),
        ("your_turn", old.games["house_rules"]),
    }
    eventually(lambda: len(old.receiver.requests_to(discord)) == 2)
    assert all("invited" in line["content"] for line in old.receiver.notices(discord))


@later_releases
def test_scopes_bans_and_bars_still_hold(old):
    assert old.players["app"].get("/v1/me/tokens").problem == (403, "forbidden")
    assert (
        Client(old.api.target, old.facts["banned_token"]).get("/v1/me").json["reason"] == "banned"
    )
    assert old.players["chatty"].post(old.games["barring"] + "/join").json["reason"] == "barred"


@pytest.mark.slow
def test_games_played_on_to_their_end_audit_clean(played):
    statuses = {played.api.get(game).ok["status"] for game in played.games.values()}
    assert statuses == {"finished", "cancelled"}
    assert played.audit() == played.clean_audit


@pytest.mark.slow
def test_a_stored_plan_makes_its_players_moves(played):
    planner = played.players[played.facts["planner"]]
    seat = planner.get(played.games["planned"]).ok["you"]["seat"]
    moves = [event for event in played.new_events("planned") if event["seat"] == seat]
    assert moves[0]["by"] == "plan"
    assert ("played", "plan") in kinds(moves)


@pytest.mark.slow
def test_an_old_webhook_hears_of_new_endings(played):
    def ended():
        notices = played.receiver.notices("/hook")
        return {"/v1/games/" + n["data"]["game"] for n in notices if n["type"] == "game_ended"}

    eventually(lambda: played.players["host"].get("/v1/me/webhook").ok["pending"] == 0, 10)
    # They host "late_once" without a seat.
    names = ("cancelled", "waiting", "planned", "running", "late_once")
    assert ended() == {played.games[name] for name in names}
    assert {n["type"] for n in played.receiver.notices("/hook")} <= {"your_turn", "game_ended"}


@pytest.mark.slow
def test_old_receipts_hold_for_games_that_were_played_on(played):
    sources = [f"{played.api.target}{game}/record" for game in played.games.values()]
    assert verdicts(played.folder, sources) == ["verified"] * len(sources)


@pytest.mark.parametrize("folder", FOLDERS, ids=name_of)
def test_old_records_and_receipts_verify_offline(folder):
    records = folder / "export.ndjson"
    assert verdicts(folder, [records]) == ["verified"] * len(lines_of(records))


@pytest.mark.slow
@pytest.mark.parametrize("folder", FOLDERS, ids=name_of)
def test_stored_deadlines_act_when_opened_years_later(request, folder):
    expected = {
        "waiting": [("cancelled", "clock")],
        "running": [("passed", "clock")],
        "late_once": [("resigned", "clock")],
    }
    with Receiver() as receiver:
        url = copy_of(request, folder, receiver)
        if folder in LATER_FOLDERS:
            execute(url, "DELETE FROM heartbeat")  # Or the turns would get the years back.
        with serving(folder, url, receiver, after=timedelta(days=3650)) as late:
            eventually(lambda: all(map(late.new_events, expected)), 10)
            assert {name: kinds(late.new_events(name))[:1] for name in expected} == expected


@pytest.mark.parametrize("release", RELEASES, ids=name_of)
def test_an_old_sqlite_file_can_be_copied_to_postgres(request, release, postgres):
    folder, target = release / "sqlite", postgres.new_database()
    with Receiver() as receiver:
        source = copy_of(request, folder, receiver)
        printed = output("copy", source, target).decode()
        with serving(folder, target, receiver) as copied:
            assert printed.endswith(copied.clean_audit) and copied.changed_responses() == []


@pytest.mark.slow
@pytest.mark.parametrize("folder", FOLDERS, ids=name_of)
def test_an_old_database_is_read_and_backed_up_without_being_changed(request, folder, tmp_path):
    with Receiver() as receiver:
        url = copy_of(request, folder, receiver)
        before, key = everything_in(url), {"SEVENS_SIGNING_KEY": "7" * 64}
        assert output("audit", url=url).endswith(b"audited: 0 bad.\n")
        assert_as_released(output("export", url=url), folder / "export.ndjson")
        assert output("export", "--format", "events", url=url, **key).count(b"\n") > 4
        output("backup", tmp_path / "backup", url=url)
        assert b"sevens migrate" in run("audit", "--repair", url=url).stderr
        assert everything_in(url) == before
        restored = f"sqlite:///{tmp_path}/restored.db"
        output("restore", tmp_path / "backup", "--keep-open-games", url=restored)
        with serving(folder, restored, receiver) as installation:
            assert installation.changed_responses() == []


def everything_in(url):
    stored = MetaData()
    with closing(Database.open(url)) as database, database.connect() as connection:
        stored.reflect(connection)
        return {each.name: connection.execute(each.select()).all() for each in stored.sorted_tables}


def test_old_games_are_listed_by_when_they_ended(old):
    page = old.players["host"].get("/v1/me/games?order=ended").ok
    endings = [view["ended_at"] or "" for view in page["items"]]
    assert endings == sorted(endings, reverse=True) and len(set(endings)) > 2


def test_old_games_count_in_the_comparable_figures(old):
    careers = [old.api.get(f"/v1/players/{each.id}").ok for each in old.players.values()]
    assert any(career["games"] for career in careers)
    for each in careers:
        assert each["games"] == each["against_people"]["games"] + each["against_bots"]["games"]


def assert_as_released(exported, file):
    """The same bytes, but for the signature of names, and for what the changelog lists."""
    if file.suffix == ".clubs":
        now, then = (
            list(map(json.loads, text.splitlines())) for text in (exported, file.read_bytes())
        )
        assert without_gains(now, then) == then
        return
    if file.parent not in LATER_FOLDERS:
        exported = re.sub(rb',"players_signature":"[0-9a-f]{128}"', b"", exported)
    exported = exported.replace(b"Mo;'=1+1;", b"Mo;=1+1;")
    assert with_reservations_sorted(exported) == with_reservations_sorted(file.read_bytes())


def with_reservations_sorted(exported):
    """That object's keys come in whichever order the database gives."""
    keys = rb'(?<="reserved":{)[^}]+'
    return re.sub(keys, lambda found: b",".join(sorted(found[0].split(b","))), exported)


def verdicts(folder, sources):
    kept = ["--receipt", folder / "receipts.ndjson", "--key", facts_of(folder)["key"]]
    printed = output("verify", "--json", *kept, *sources)
    return [json.loads(line)["result"] for line in printed.splitlines()]
