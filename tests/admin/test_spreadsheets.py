"""The CSV formats, and the manual's queries of them."""

import csv
import io

import duckdb
import pytest

from sevens.engine.times import DAY, SECOND, format_time, read_moment
from tests.records.forging import run
from tests.support.client import Table
from tests.support.clubs import Club
from tests.support.docs import shell_lines


@pytest.fixture
def export(monkeypatch, database, empty_url):
    monkeypatch.setenv("DATABASE_URL", empty_url)
    return lambda form, *options: run("export", "--format", form, *options).stdout_bytes


def rows(written):
    return list(csv.DictReader(io.StringIO(written.decode("utf-8-sig"))))


def test_results_have_a_row_for_each_seat_of_a_finished_game(export, service, api):
    club = Club(api, 2)
    table = club.play_quickly(*club.members)
    service.remedies.set_void(table.id, True, "Collusion")
    Table(api)
    view = table.view()
    expected = [
        {"game": table.id, "seat": seat["seat"], "player": (seat["player"] or {}).get("id", "")}
        | {"bot": seat["bot"] or ""}
        | {name: seat[name] for name in ("place", "penalty", "chips", "resigned")}
        | {"void": True, "club": club.id, "ruleset": "sevens/1"}
        for seat in view["seats"]
    ]
    assert [list(row.items()) for row in rows(export("results"))] == [
        [
            *((name, str(value).lower()) for name, value in row.items()),
            ("ended_at", view["ended_at"]),
        ]
        for row in expected
    ]


def test_a_turns_seconds_run_from_its_start_whatever_happens_in_between(export, clock, table):
    bystander = table.players[(table.view()["turn"] + 2) % 4]
    clock.now += 10 * SECOND
    bystander.post(f"{table.path}/resign")
    clock.now += 5500
    table.pass_turn()
    found = rows(export("events"))
    assert [row["version"] for row in found] == [str(each["version"]) for each in table.events()]
    assert [(row["type"], row["seconds"]) for row in found[4:]] == [
        ("joined", ""),
        ("resigned", ""),
        ("passed", "15.5"),
    ]
    assert found[5]["player"] == bystander.id


def test_a_turn_that_ends_in_resigning_is_timed_once(export, clock, table):
    clock.now += 10 * SECOND
    table.on_turn()[0].post(f"{table.path}/resign")
    assert [row["seconds"] for row in rows(export("events"))[5:]] == ["10.0", "0.0"]


def test_playable_cards_are_given_for_ended_deals_and_never_for_an_open_one(export, api):
    table, held = Table(api, people=1), {}
    while len(held) < 2 or list(held.values())[-2][0] == 1:
        view = table.view(0)
        held[str(view["version"] + 1)] = view["deal"], " ".join(view["you"]["playable"])
        table.move()
    found = {row["version"]: row for row in rows(export("events"))}
    assert any(cards for deal, cards in held.values() if deal == 2)
    for version, (deal, cards) in held.items():
        shown = (cards, str(len(cards.split()))) if deal == 1 else ("", "")
        assert (found[version]["playable"], found[version]["playable_count"]) == shown
        assert found[version]["deal"] == str(deal)


def test_since_and_until_share_the_games_out_between_them(export, clock, api):
    first = Table(api)
    clock.now += DAY
    second, moment = Table(api), format_time(clock.now)
    for option, table in (("--until", first), ("--since", second)):
        assert {row["game"] for row in rows(export("events", option, moment))} == {table.id}


@pytest.mark.parametrize("option", ["--since", "--until"])
@pytest.mark.parametrize("typed", ["2001011200000", "1767225600", "20010112000.00", "2026"])
def test_a_count_of_seconds_or_milliseconds_is_rejected(option, typed):
    result = run("export", option, typed)
    assert result.exit_code == 2 and "2026-01-31" in result.stderr and option in result.stderr


@pytest.mark.parametrize(
    "typed", ["20260131", "2026-01-31 00:00", "20260131T0900+09", "2026-W05-6"]
)
def test_other_ways_to_write_a_time_still_hold(typed):
    assert read_moment(typed) == read_moment("2026-01-31")


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
def test_the_manuals_queries_find_the_best_seat_the_slowest_and_a_helper(
    export, monkeypatch, tmp_path, clock, api
):
    helper, friend, slow, other = (api.new_player(name) for name in ("Al", "Bo", "Cy", "Di"))
    ends = []
    for people in [[helper, friend, slow]] * 2 + [[helper, other, slow]] * 2:
        path = helper.new_game(bots=["random"], rules={"deals": 1, "passes": 9})
        table = Table.of(path, people)
        while (view := table.view())["status"] == "playing":
            player = people[view["turn"]]
            clock.now += (60 if player is slow else 1) * SECOND
            table.move()
        ends.append([seat["place"] == 1 for seat in view["seats"]])
    monkeypatch.chdir(tmp_path)
    for form in ("results", "events"):
        (tmp_path / f"{form}.csv").write_bytes(export(form))

    def ask(heading):
        return duckdb.sql(shell_lines("docs/moderation.md", heading, "sql")).fetchall()

    assert ask("Win rate by seat") == [
        (seat, 4, sum(wins[seat] for wins in ends) / 4) for seat in range(4)
    ]
    assert ask("The slowest player")[0][:3] == (slow.id, "Cy", 60)


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
def test_the_manuals_queries_find_nothing_in_an_empty_export(export, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for form in ("results", "events"):
        (tmp_path / f"{form}.csv").write_bytes(export(form))
    for heading in ("Win rate by seat", "The slowest player"):
        assert duckdb.sql(shell_lines("docs/moderation.md", heading, "sql")).fetchall() == []


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    "name", ["Al;=1+1;", "Al; @SUM(1);x", 'Al;"=1+1', "Al;-1;+2;", "Al;\uff1d1"]
)
def test_a_name_gives_no_formula_to_a_spreadsheet_that_splits_on_semicolons(export, api, name):
    table = Table(api, people=1)
    assert table.players[0].patch("/v1/me", name=name).ok and table.move()
    for form in ("csv", "events"):
        lines = csv.reader(io.StringIO(export(form).decode("utf-8-sig")), delimiter=";")
        cells = [cell.strip() for line in lines for cell in line]
        assert any("Al" in cell for cell in cells)
        assert [cell for cell in cells if cell.startswith(tuple("=+-@\uff1d"))] == []
