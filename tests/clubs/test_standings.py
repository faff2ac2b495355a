import json
import random
from dataclasses import replace
from urllib.parse import quote

import pytest

from app.clubs import standings, tally
from app.clubs.admin import audit_clubs
from app.games.choices import play_out
from sevens.engine.actions import Resigned
from sevens.engine.times import MINUTE, format_time
from sevens.records.records import read_record
from tests.support import sql
from tests.support.client import Client
from tests.support.clubs import Club, standings_from
from tests.support.server import sevens
from tests.support.vectors import RECORDS


def assert_follow_from(rows, records):
    expected = standings_from(records)
    assert expected and [row | {"player": row["player"]["id"]} for row in rows] == [
        pytest.approx(row) for row in expected
    ]


def records_of(api, tables):
    return [api.get(f"{table.path}/record").ok for table in tables]


@pytest.fixture
def club(api, monkeypatch):
    monkeypatch.setattr(standings, "SAVED_EVERY", 2)
    return Club(api, 4)


@pytest.fixture
def play(clock, club):
    """Plays games a minute apart, and reads the standings after each."""
    chance, tables = random.Random(7), []

    def more(count):
        for _ in range(count):
            tables.append(club.play_quickly(*chance.sample(club.members, chance.randint(2, 3))))
            clock.now += MINUTE
            club.standings()
        return tables

    return more


@pytest.mark.slow
def test_standings_equal_those_from_the_export_also_after_members_go(two_servers, urls):
    club = Club(Client(urls[0]), 5, rules={"deals": 2})
    for view in club.start_round():
        club.seat(view).finish()
    club.play_quickly(club.members[1]), club.play_quickly(*club.members[:4])
    club.begin(*club.members[1:4]), club.begin(*club.members[:2])
    club.members[1].post(f"{club.path}/leave")
    for member in club.members[1:4]:
        assert member.delete("/v1/me").status == 204
    exported = sevens(two_servers[0].database_url, "export", "--club", club.id)
    records = list(map(json.loads, exported.stdout.splitlines()))
    assert [record["club"] for record in records] == [{"id": club.id, "name": "Thursdays"}] * 6
    rows = Client(urls[1]).get(f"{club.path}/standings").ok["items"]
    assert_follow_from(rows, records)
    assert [row["player"]["name"] for row in rows].count("Erased player") == 3


def test_a_shared_win_is_split_and_rated_alike():
    *_, (_, game) = read_record(RECORDS["three deals, with a tie"]).steps()
    game = game._replace(outcome=replace(game.outcome, places=(1, 3, 1, 4)), resigned=())
    sums = tally.Tally({}, None)
    sums.add(0, tally.result_of(game))
    first, third, joint, _ = (sums.totals[seat.player] for seat in game.seats)
    assert (first.wins, joint.wins, third.wins) == (0.5, 0.5, 0) and first.mu == joint.mu > third.mu


def test_a_read_goes_on_from_a_checkpoint_and_gives_the_same(
    api, database, club, play, monkeypatch
):
    records, added = records_of(api, play(5)), []
    add = tally.Tally.add
    monkeypatch.setattr(tally.Tally, "add", lambda *given: added.append(add(*given)))
    rows = club.standings()
    assert len(added) == 1
    assert_follow_from(rows, records)
    page = api.get(f"{club.path}/standings?limit=2").ok
    assert page["items"] + club.standings(f"cursor={page['next']}") == rows


def test_a_game_that_ended_before_a_checkpoint_but_commits_after_it_counts_in_its_place(
    api, service, club, play
):
    late = club.begin(*club.members[:2])
    club.members[0].post(f"{late.path}/resign")
    ending = play_out(service.repository.get(late.id), Resigned(1, "player"))
    tables = play(4)
    assert service.repository.save(ending)
    assert_follow_from(club.standings(), records_of(api, [late, *tables]))


def test_a_season_starts_from_nothing(clock, api, database, club, play):
    play(2)
    start, tables = clock.now, play(3)
    in_tokyo = format_time(start + 540 * MINUTE).replace("Z", "+09:00")
    for since in (format_time(start), quote(in_tokyo), in_tokyo):
        assert_follow_from(club.standings(f"since={since}"), records_of(api, tables[2:]))
    assert club.standings("since=9999-12-31") == []
    assert list(api.get(f"{club.path}/standings?since=May").json["errors"]) == ["since"]
    for day in range(10, 30):
        assert club.standings(f"since=2020-01-{day}") == club.standings("since=0001-01-01")
    kept = sql.contents(database)["checkpoints"]
    clock.now += 1
    assert api.get(f"{club.path}/standings?since=2021-01-01").ok["items"] == club.standings()
    assert len(kept) == 9 and sql.contents(database)["checkpoints"] == kept


def test_the_history_stays_short_and_ends_at_the_present(api, club, play, monkeypatch):
    monkeypatch.setattr(tally, "_MOST_POINTS", 4)
    assert api.get(f"{club.path}/ratings").ok == {"items": []}
    records = records_of(api, play(7))
    points = api.get(f"{club.path}/ratings").ok["items"]
    for point, games in zip(points, (2, 4, 6, 7), strict=True):
        rows = standings_from(records[:games])
        assert point["ratings"] == {row["player"]: round(row["rating"], 2) for row in rows}
        assert point["at"] == records[games - 1]["events"][-1]["at"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE club_games SET result = NULL",
        "UPDATE club_games SET ended_at = -ended_at",
        "UPDATE checkpoints SET totals = '{}'",
        "UPDATE checkpoints SET history = 'torn'",
    ],
)
def test_the_audit_finds_wrong_standings_and_repairs_them(database, club, play, damage):
    play(2)
    true = club.standings()
    assert list(audit_clubs(database, repair=False)) == []
    sql.run(database, damage)
    for repair in (False, True):
        assert [id for id, _ in audit_clubs(database, repair)] == [club.id]
    assert list(audit_clubs(database, repair=False)) == [] and club.standings() == true


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
def test_export_and_copy_hold_all_of_a_club(database, empty_url, postgres_url, club, play):
    (ended, _), (waiting,) = play(2), club.start_round()
    rematch = ended.players[0].post(f"{ended.path}/rematch").ok["id"]
    assert sevens(empty_url, "copy", empty_url, postgres_url).returncode == 0
    games, clubs = (
        list(map(json.loads, sevens(postgres_url, "export", *form).stdout.splitlines()))
        for form in ([], ["--format", "clubs"])
    )
    assert games[0]["rematch"] == rematch and games[2]["reserved"].keys() == club.by_id.keys()
    (exported,) = clubs
    assert exported["rounds"] == [{"number": 1, "games": [waiting["id"]]}]
    assert exported["standings"] == club.standings() and club.code not in str(clubs + games)
    assert [member["id"] for member in exported["members"]] == list(club.by_id)
    sql.run(database, "UPDATE checkpoints SET totals = '{}'")
    audits = [sevens(empty_url, "audit", *flag) for flag in ([], ["--repair"], [])]
    assert [each.returncode for each in audits] == [1, 0, 0] and club.id in audits[
        0
    ].stdout.decode()
