import json
import random
from urllib.parse import quote

import pytest

from app.clubs import standings, tally
from app.clubs.audit import audit_clubs
from app.games.choices import play_out
from sevens.engine.actions import Resigned
from sevens.engine.times import MINUTE, format_time
from sevens.seasons.standings import add_result, ranked
from tests.support import sql
from tests.support.client import Client
from tests.support.clubs import Club, standings_from
from tests.support.feed import Reader
from tests.support.server import sevens


def assert_follow_from(rows, records):
    expected = standings_from(records)
    assert expected and [
        {name: row[name] for name in expected[0]} | {"player": row["player"]["id"]} for row in rows
    ] == [pytest.approx(row) for row in expected]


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
            tables.append(club.play_to_win(*chance.sample(club.members, chance.randint(2, 3))))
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


def result(places, resigned=(), **more):
    players = ["a", "b", "c", "d"]
    facts = {"players": players, "places": places, "penalties": [0] * 4, "resigned": resigned}
    return facts | {"deals": 1, "round": 1, "absent": [], "newcomers": []} | more


def ranking(results, club_format="league"):
    totals = {}
    for each in results:
        add_result(totals, each, club_format)
    return ranked(totals, club_format, 4)


@pytest.mark.parametrize("club_format", ["ladder", "league"])
def test_equal_results_share_a_rank_and_resigning_later_gains_nothing(club_format):
    rows = ranking([result([1, 3, 1, 4], resigned=[1, 3])], club_format)
    assert [(row.rank, row.player, row.totals.wins) for row in rows] == [
        (1, "a", 0.5),
        (1, "c", 0.5),
        (3, "b", 0),
        (3, "d", 0),
    ]


@pytest.mark.parametrize("games", [1, 5, 60])
def test_intervals_cover_the_true_mean_and_seldom_part_equal_players(games):
    chance = random.Random(0)
    seasons = [
        ranking(result(chance.sample([1, 2, 3, 4], 4)) for _ in range(games)) for _ in range(100)
    ]
    covered = [row.interval[0] <= 2.5 <= row.interval[1] for rows in seasons for row in rows]
    assert sum(covered) >= 0.93 * len(covered)
    assert sum(row.is_clear_of_next for rows in seasons for row in rows[:-1]) <= 3


def test_a_real_difference_is_shown_as_clear():
    rows = ranking([result([1, 2, 3, 4]), result([1, 3, 2, 4])] * 15)
    assert [row.is_clear_of_next for row in rows] == [True, False, True, True]


def test_players_whom_a_member_enrols_gain_them_no_rank(api, club, play):
    play(6)
    before = club.standings()
    cheat, puppets = club.by_id[before[-1]["player"]["id"]], [api.new_player() for _ in range(3)]
    cheat = club.members[1] if cheat is club.organiser else cheat
    feed = Reader(club.organiser, "now")
    for puppet in puppets:
        assert puppet.post(f"{club.path}/join", join_code=club.code).ok
        club.by_id[puppet.id] = puppet
    assert feed.types() == ["member_joined"] * 3
    for _ in range(3):
        club.play_to_win(*puppets, cheat), club.play_to_win(*puppets)

    def order(rows):
        return [(row["player"]["id"], row["rating"], row["is_provisional"]) for row in rows]

    after = order(club.standings())
    assert after[:4] == order(before) and [row[2] for row in after[4:]] == [True] * 3
    club.play_to_win(club.organiser, puppets[0])
    assert [row["is_provisional"] for row in club.standings()] == [False] * 5 + [True] * 2


def test_a_newcomer_brings_along_no_rating_won_from_other_newcomers():
    farmed = [result([1, 2, 3, 4], round=None, newcomers=list("abcd"))] * 15
    first_real = result([4, 1, 2, 3], round=None, players=list("axyz"))
    farmer, honest = (
        {row.player: row.totals.rating for row in ranking(results, "ladder")}
        for results in ([*farmed, first_real], [first_real])
    )
    assert farmer["a"] == honest["a"] and farmer["b"] == 0


def test_established_members_are_rated_among_themselves_beside_a_newcomer(api, club, play):
    play(1)
    puppet = api.new_player()
    assert puppet.post(f"{club.path}/join", join_code=club.code).ok
    club.by_id[puppet.id] = puppet
    before = {row["player"]["id"]: row["rating"] for row in club.standings()}
    club.play_to_win(puppet, *club.members[1:3])
    after = {row["player"]["id"]: row for row in club.standings()}
    assert after[club.members[2].id]["rating"] > before.get(club.members[2].id, 0)
    assert after[puppet.id]["is_provisional"] and after[puppet.id]["rating"] == 0


def test_one_lucky_round_does_not_win_a_league():
    later = [result([1, 2, 3, 4], players=[*order, None]) for order in ("bcd", "cdb")]
    assert ranking([result([1, 2, 3, 4]), later[0]])[0].player == "a"
    last = ranking([result([1, 2, 3, 4]), *later])[-1]
    assert (last.player, last.is_provisional) == ("a", True)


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
        assert [id for id, *_ in audit_clubs(database, repair)] == [club.id]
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
