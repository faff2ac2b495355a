import csv
import json
import os
import subprocess
from contextlib import ExitStack

import pytest

from sevens import Client
from sevens.engine.times import SECOND
from tests.support import sql
from tests.support.client import Table
from tests.support.clubs import Club, invited_in
from tests.support.feed import Reader
from tests.support.server import SEVENS, Server


@pytest.fixture
def league(api):
    return Club(api, 6, format="league", organiser_plays=False, accept_seconds=60)


def rounds_of(club):
    return club.organiser.get(f"{club.path}/rounds").ok["items"]


def play_round(club):
    for game in rounds_of(club)[0]["games"]:
        club.finish(club.seat(club.organiser.get(f"/v1/games/{game}").ok))


def test_only_the_organiser_lets_people_in_and_only_rounds_count(api, league):
    member, late = league.members[1], api.new_player()
    assert (
        member.get(league.path).ok["join_code"] is None and member.get(league.path).ok["is_member"]
    )
    league.play_to_win(*league.members[1:3])
    assert league.standings() == []
    first, second = league.start_round()
    assert league.organiser.id not in invited_in(first) + invited_in(second) and first["round"] == 1
    assert late.post(f"{league.path}/join", join_code=league.code).problem == (409, "entry_closed")
    assert league.organiser.patch(league.path, is_entry_open=True).ok
    assert late.post(f"{league.path}/join", join_code=league.code).ok
    path = f"/v1/games/{first['id']}"
    league.by_id[next(filter(None, invited_in(first)))].post(f"{path}/decline")
    assert late.post(f"{path}/join").problem == (409, "seat_taken")


def test_rounds_follow_one_another_until_they_are_stopped(make_app, service, league):
    key, other_server = {"Idempotency-Key": "once"}, make_app().extensions["sevens"]
    for _ in range(2):
        assert league.organiser.post(f"{league.path}/rounds", key, count=4).ok["number"] == 1
    assert league.organiser.post(f"{league.path}/rounds", key, count=5).status == 422
    service.round_scheduler.run_due()
    assert len(rounds_of(league)) == 1
    play_round(league)
    other_server.round_scheduler.run_due(), service.round_scheduler.run_due()
    assert [(each["number"], each["status"]) for each in rounds_of(league)] == [
        (2, "waiting"),
        (1, "ended"),
    ]
    assert league.organiser.get(league.path).ok["rounds_left"] == 2
    assert league.organiser.delete(f"{league.path}/rounds").ok["rounds_left"] == 0
    play_round(league)
    service.round_scheduler.run_due()
    assert len(rounds_of(league)) == 2 and [row["games"] for row in league.standings()] == [2] * 5
    places = [row["mean_place"] for row in league.standings()]
    assert places == sorted(places)


def test_a_bot_takes_an_empty_seat_at_the_deadline_and_the_absent_place_last(
    clock, service, league
):
    short, full = sorted(league.start_round(), key=lambda view: -invited_in(view).count(None))
    present, late = (league.by_id[each] for each in invited_in(short) if each)
    table = Table.of(f"/v1/games/{short['id']}", [present])
    waiting = {each["game"]: each["waiting_for"] for each in rounds_of(league)[0]["tables"]}
    assert [each["id"] for each in waiting[short["id"]]] == [late.id] and len(
        waiting[full["id"]]
    ) == 3
    clock.now += 60 * SECOND - 1
    service.round_scheduler.run_due()
    assert table.view()["status"] == "waiting"
    clock.now += 1
    service.round_scheduler.run_due()
    assert Reader(late).types() == ["invited", "unseated"]
    own = league.finish(table).view(next(iter(table.players)))
    by_player = {
        row["player"]["id"]: (row["games"], row["mean_place"]) for row in league.standings()
    }
    assert by_player.pop(present.id) == (1, own["seats"][own["you"]["seat"]]["place"])
    assert list(by_player.values()) == [(1, 4)] * 4 and rounds_of(league)[0]["status"] == "ended"


def test_nobody_can_rearrange_or_leave_a_leagues_table(league):
    view, _ = league.start_round()
    path, seats = f"/v1/games/{view['id']}", invited_in(view)
    member = league.by_id[next(filter(None, seats))]
    assert member.post(f"{path}/decline").ok and member.post(f"{path}/join").ok
    for response in (
        member.post(f"{path}/leave"),
        league.organiser.post(f"{path}/cancel"),
        league.organiser.delete(f"{path}/seats/{seats.index(member.id)}"),
        league.organiser.put(f"{path}/seats/{seats.index(None)}", bot="random"),
        league.organiser.put(f"{path}/seats/0", player=league.organiser.id),
    ):
        assert response.problem == (409, "league_table")


def test_a_successor_goes_on_playing_and_an_empty_league_owes_no_rounds(league):
    assert league.organiser.patch(league.path, organiser=league.members[1].id).ok["organiser_plays"]
    assert league.members[1].post(f"{league.path}/rounds", count=3).ok
    left = [member.post(f"{league.path}/leave").ok["rounds_left"] for member in league.members]
    assert left == [2] * 5 + [0]


def test_an_outage_puts_the_deadline_off(clock, make_app, database, league):
    (view, _), began = league.start_round(), clock.now
    clock.now += 100 * SECOND
    sql.run(database, "INSERT INTO outages VALUES (:began, :ended)", began=began, ended=clock.now)
    restarted = make_app().extensions["sevens"]
    restarted.outages.watch(lambda: None)
    for status in ("waiting", "finished"):
        restarted.round_scheduler.run_due()
        assert league.organiser.get(f"/v1/games/{view['id']}").ok["status"] == status
        for _ in range(30):
            clock.now += 2 * SECOND
            restarted.outages.catch_up()


def test_in_a_ladder_a_round_counts_for_somebody_left_alone_with_bots(api):
    club = Club(api, 2)
    (view,) = club.start_round()
    path, seat = f"/v1/games/{view['id']}", invited_in(view).index(club.members[1].id)
    (
        club.organiser.delete(f"{path}/seats/{seat}"),
        club.organiser.put(f"{path}/seats/{seat}", bot="random"),
    )
    club.finish(Table.of(path, [club.organiser]))
    (row,) = club.standings()
    assert (row["player"]["id"], row["games"]) == (club.organiser.id, 1) and row["rating"] != 0


@pytest.mark.slow
def test_a_contest_outlasts_a_dead_entrant_a_restart_and_its_own_end(postgres, tmp_path):
    url = postgres.new_database()
    with Server(url) as first, Server(url) as second, ExitStack() as stack:

        def start(*words):
            environment = os.environ | {"XDG_DATA_HOME": str(tmp_path), "HOME": str(tmp_path)}
            process = subprocess.Popen(
                [SEVENS, *words], cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
            )
            stack.enter_context(process), stack.callback(process.kill)
            return process

        def until(process, words):
            return next(line for line in process.stdout if words in line)

        command = (
            "contest",
            first.url,
            "--entrants=3",
            "--rounds=2",
            "--seats=3",
            '--rules={"deals": 1}',
        )
        contest = start(*command)
        link = until(contest, "Entrants join at").split()[-1]
        dead = start("bot", first.url, "random", "--name", "=Dead", "--club", link)
        until(dead, "In the club"), dead.kill()
        contest.kill()
        contest = start(*command)
        until(contest, "=Dead has entered (1 of 3)")
        (
            start("bot", first.url, "steady", "--club", link),
            start("bot", second.url, "random", "--club", link),
        )
        until(contest, "Round 2 of 2")
        contest.kill(), first.kill(), first.start()
        contest = start(*command, "--rounds=3")
        until(contest, "Round 3 of 3")
        saved = json.loads((tmp_path / "contest.json").read_text())
        organiser = Client(first.url, saved["token"])
        assert organiser.get(f"/clubs/{saved['club']}/rounds")["items"][1]["status"] == "ended"
        assert "3.00" in until(contest, "=Dead (") and contest.wait(60) == 0
        assert start("contest", first.url, "--stop").wait(60) == 0
        assert start("contest", first.url, "--stop", "--state=other.json").wait(60) == 1
        assert not (tmp_path / "other.json").exists()
    rows = list(csv.DictReader((tmp_path / "contest.csv").open(encoding="utf-8-sig")))
    assert {row["name"]: row["games"] for row in rows} == {
        "steady": "3",
        "random": "3",
        "'=Dead": "3",
    }
