import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from app.clubs.seating import seat_players
from app.clubs.store import rounds
from app.common.settings import Limits
from app.db.errors import Unavailable
from sevens.engine.times import DAY, format_time
from tests.support import sql
from tests.support.client import Client
from tests.support.clubs import Club, invited_in
from tests.support.feed import Reader


def people_at(tables):
    return [list(filter(None, table)) for table in tables]


@pytest.mark.parametrize(("count", "rounds_played"), [(5, 5), (7, 7), (8, 8), (9, 12), (13, 13)])
def test_short_tables_and_seats_come_to_everyone_evenly(count, rounds_played):
    players = list(map(str, range(count)))
    for seed in range(5):
        earlier, chance = [], random.Random(seed)
        for _ in range(rounds_played):
            met = people_at(table for tables in earlier for table in tables)
            earlier.append(seat_players(players, 4, met, earlier, chance))
        tables = [table for tables in earlier for table in tables]
        assert len({sum(t.count(None) for t in tables if p in t) for p in players}) == 1
        sat = [sum(t[seat] == p for t in tables) for p in players for seat in range(4)]
        assert max(sat) - min(sat) <= 2


def repeats(tables):
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    return met.total() - len(met)


@pytest.mark.parametrize("seats", range(3, 11))
def test_everyone_gets_a_seat_with_the_fewest_bots_evenly_spread(seats):
    for count in (*range(1, 24), 200):
        players = list(map(str, range(count)))
        tables = people_at(seat_players(players, seats, [], [], random.Random(count)))
        sizes = sorted(map(len, tables))
        assert Counter(player for table in tables for player in table) == Counter(players)
        assert len(tables) * seats - count < seats and sizes[-1] <= min(seats, sizes[0] + 1)


@pytest.mark.parametrize(("count", "fewest_possible"), [(12, 9), (16, 0), (200, 0)])
def test_three_rounds_repeat_as_few_meetings_as_are_possible(count, fewest_possible):
    for seed in range(10):
        tables, chance = [], random.Random(seed)
        for _ in range(3):
            tables += seat_players(list(map(str, range(count))), 4, tables, [], chance)
        assert repeats(tables) <= fewest_possible


@pytest.mark.parametrize(("count", "most"), [(12, 12), (16, 0)])
def test_rounds_on_two_servers_remember_who_has_met(urls, count, most):
    club, tables = Club(Client(urls[0]), count), []
    for number in range(3):
        club.organiser = club.organiser.at(urls[number % 2])
        tables += map(invited_in, club.start_round())
    assert len(tables) == 3 * count // 4 and repeats(tables) <= most


def test_a_round_invites_those_who_are_not_away(clock, api):
    club, until = Club(api, 6), format_time(clock.now + DAY)
    *present, away = club.members
    away.put("/v1/me/away", until=until)
    games = club.start_round()
    bots = sorted([seat["bot"] for seat in view["seats"] if seat["bot"]] for view in games)
    assert bots == [["steady"], ["steady"] * 2] and {v["host"] for v in games} == {present[0].id}
    assert [Reader(each).types() for each in club.members] == [
        ["member_joined"] * 5,
        *[["invited"]] * 4,
        [],
    ]
    assert [club.seat(view).view()["status"] for view in games] == ["playing"] * 2
    for each in present:
        each.put("/v1/me/away", until=until)
    assert club.organiser.post(f"{club.path}/rounds").problem == (409, "everyone_away")


def test_a_round_that_fails_half_way_leaves_nothing(api, database, monkeypatch):
    def fail(*_):
        raise Unavailable("the disk is full")

    club, key = Club(api, 8), {"Idempotency-Key": "once"}
    before = sql.contents(database)
    with monkeypatch.context() as patch:
        patch.setattr(rounds, "add", fail)
        assert club.organiser.post(f"{club.path}/rounds", key).status == 503
    assert sql.contents(database) == before
    assert club.organiser.post(f"{club.path}/rounds", key).ok["number"] == 1
    club.organiser.patch(club.path, organiser=club.members[1].id)
    assert club.organiser.post(f"{club.path}/rounds", key).ok["number"] == 1


@pytest.mark.parametrize("limits", [Limits(open_games=3), Limits(new_games=3)])
def test_a_rounds_games_count_against_the_organisers_limits_but_a_repeat_does_not(make_app, limits):
    club, key = Club(Client(make_app(limits=limits)), 5), {"Idempotency-Key": "once"}
    first, again = (club.organiser.post(f"{club.path}/rounds", key).ok for _ in range(2))
    assert first == again and club.organiser.post(f"{club.path}/rounds").status == 429


def test_a_round_asked_for_at_once_on_two_servers_is_made_once_for_each_key(urls):
    club = Club(Client(urls[0]), 8)

    def ask(number):
        key = {"Idempotency-Key": str(number // 3)}
        return club.organiser.at(urls[number % 2]).post(f"{club.path}/rounds", key).ok

    with ThreadPoolExecutor(6) as pool:
        made = list(pool.map(ask, range(6)))
    assert made == [made[0]] * 3 + [made[3]] * 3 and {each["number"] for each in made} == {1, 2}
    assert len(club.organiser.get(f"{club.path}/games").ok["items"]) == 4


def test_rounds_renames_endings_and_departures_at_once_do_not_deadlock(urls):
    club = Club(Client(urls[0]), 12)
    steps = []
    for number, table in enumerate(map(club.seat, club.start_round())):
        own = club.organiser.at(urls[number % 2])
        steps += [
            (own.post, f"{club.path}/rounds", {}),
            (own.patch, club.path, {"name": f"{number}"}),
        ]
        for seat, player in table.players.items():
            player = player.at(urls[seat % 2])
            steps += [(player.post, f"{table.path}/resign", {})]
            if player.id != own.id and seat < 2:
                steps += [(player.post, f"{club.path}/leave", {})]
            steps += [(player.patch, "/v1/me", {"name": "Bo"})]
    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(lambda step: step[0](step[1], **step[2]).ok, steps))
    assert [row["games"] for row in club.standings()] == [1] * 12
