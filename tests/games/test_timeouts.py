from concurrent.futures import ThreadPoolExecutor

import gevent
import pytest

from app.admin.audit import audit_games
from app.db.errors import Unavailable
from app.games import loading
from app.games.repository import GameRepository
from app.games.scheduler.timeouts import LEASE
from sevens.engine.times import DAY, parse_time
from tests.support import sql
from tests.support.client import Table
from tests.support.server import Server, eventually


@pytest.fixture
def time_out(clock, service):
    """Lets a table's deadline come, and returns the events that follow."""

    def run(table):
        view = table.view()
        clock.now = parse_time(view["deadline"])
        service.timeouts.run_due()
        return [(event["type"], event["by"]) for event in table.events()[view["version"] :]]

    return run


def test_nothing_happens_before_the_deadline_though_an_earlier_one_has_passed(
    clock, service, table, time_out
):
    clock.now += DAY
    deadline = parse_time(table.pass_turn()["deadline"])
    clock.now = deadline - 1
    service.timeouts.run_due()
    assert table.view()["version"] == 6
    assert time_out(table) == [("passed", "clock")]


def test_two_timeouts_in_a_row_resign_the_seat_and_a_move_between_clears_the_count(api, time_out):
    table = Table(api, people=1, rules={"passes": 9})
    assert time_out(table)[0] == ("passed", "clock")
    table.move()
    assert time_out(table)[0] == ("passed", "clock")
    assert time_out(table)[0] == ("resigned", "clock")
    assert table.view()["status"] == "finished"


def test_a_view_tells_who_timed_out_and_who_resigned_of_their_own_will(clock, api, time_out):
    def facts(table):
        seat = table.view()["seats"][0]
        return seat["timeouts"], seat["resigned_by"]

    absent, quitter = Table(api, people=1), Table(api, people=1)
    assert facts(absent) == (0, None)
    time_out(absent)
    assert facts(absent) == facts(quitter) == (1, None)
    quitter.players[0].post(f"{quitter.path}/resign")
    time_out(absent)
    assert (facts(absent), facts(quitter)) == ((0, "clock"), (0, "player"))


def test_the_clocks_pass_is_not_a_repeat_of_the_players(table, time_out):
    player, _ = table.on_turn()
    time_out(table)
    assert player.post(f"{table.path}/pass", version=5).problem == (409, "stale_version")


def test_a_late_move_that_beats_its_timeout_stands_alone(make_app, table, time_out, monkeypatch):
    elsewhere, append = table.at(make_app()), GameRepository.save

    def append_after_the_move(repository, change):
        monkeypatch.setattr(GameRepository, "save", append)
        elsewhere.pass_turn()
        return append(repository, change)

    monkeypatch.setattr(GameRepository, "save", append_after_the_move)
    assert time_out(table) == [("passed", "player")]


def test_another_seats_resignation_does_not_restart_the_clock(clock, table):
    before = table.view()
    clock.now += DAY
    after = table.players[before["turn"] - 1].post(f"{table.path}/resign").ok
    assert (after["version"], after["deadline"]) == (6, before["deadline"])


def test_a_game_left_waiting_for_14_days_is_cancelled(clock, service, api):
    game = api.new_player().new_game()
    for step, status in [(14 * DAY - 1, "waiting"), (1, "cancelled")]:
        clock.now += step
        service.timeouts.run_due()
        assert api.get(game).ok["status"] == status


def test_a_deadline_that_passed_while_all_servers_were_down_fires_once(clock, api, empty_url):
    clock.now -= 30 * DAY
    tables = [Table(api) for _ in range(5)]
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(Server.start, [Server(empty_url), Server(empty_url)])
    try:
        eventually(lambda: all(table.view()["version"] > 5 for table in tables))
    finally:
        first.kill()
        second.kill()
    assert [[event["by"] for event in table.events()[5:]] for table in tables] == [["clock"]] * 5


def last_movers(tables):
    return [table.events()[-1].get("by") for table in tables]


@pytest.fixture
def overdue(clock, api):
    """Three tables whose deadlines have passed, the longest overdue first."""
    tables = []
    for _ in range(3):
        tables.append(Table(api))
        clock.now += 1
    clock.now += 4 * DAY
    return tables


@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
def test_a_locked_game_stops_no_other_clock(service, database, overdue):
    with database.transaction() as blocker:
        blocker.exec_driver_sql(f"SELECT 1 FROM games WHERE id = '{overdue[0].id}' FOR UPDATE")
        service.timeouts.run_due()
        assert last_movers(overdue) == [None, "clock", "clock"]
    service.timeouts.run_due()
    assert last_movers(overdue) == ["clock"] * 3


def test_a_game_that_the_database_fails_waits_alone_and_is_tried_again(
    clock, service, overdue, monkeypatch
):
    commit = GameRepository.save

    def fail_the_first(repository, change):
        if change.after.game.id == overdue[0].id:
            raise Unavailable("canceling statement due to lock timeout")
        return commit(repository, change)

    with monkeypatch.context() as patch:
        patch.setattr(GameRepository, "save", fail_the_first)
        service.timeouts.run_due()
    assert last_movers(overdue) == [None, "clock", "clock"]
    assert clock.now - service.timeouts.first_due() > DAY, "the operator must see that it is late"
    clock.now += LEASE
    service.timeouts.run_due()
    assert last_movers(overdue) == ["clock"] * 3


def test_a_claimed_game_is_left_to_its_worker_until_the_lease_ends(
    clock, service, make_app, database, overdue
):
    claimed = make_app().extensions["sevens"].timeouts.claim()
    assert [row.id for row in claimed] == [table.id for table in overdue]
    service.timeouts.run_due()
    assert last_movers(overdue) == [None] * 3 and list(audit_games(database)) == [None] * 3
    clock.now += LEASE
    service.timeouts.run_due()
    assert last_movers(overdue) == ["clock"] * 3


@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
def test_overdue_games_share_their_statements(clock, make_app, api):
    tables, restarted = [Table(api) for _ in range(20)], make_app(cached_games=0)
    clock.now += 4 * DAY
    with sql.statements(restarted.extensions["sevens"].database) as seen:
        restarted.extensions["sevens"].timeouts.run_due()
    assert last_movers(tables) == ["clock"] * 20 and len(seen) < 20


def test_a_batch_of_timeouts_leaves_connections_for_moves(clock, service, api, monkeypatch):
    tables, update = [Table(api) for _ in range(12)], GameRepository.update
    under_way, counts = set(), []

    def update_slowly(repository, game_id, *arguments, **options):
        under_way.add(game_id)
        counts.append(len(under_way))
        gevent.sleep(0.01)
        under_way.remove(game_id)
        return update(repository, game_id, *arguments, **options)

    clock.now += 4 * DAY
    monkeypatch.setattr(GameRepository, "update", update_slowly)
    service.timeouts.run_due()
    assert last_movers(tables) == ["clock"] * 12 and max(counts) == 7


def test_a_game_that_cannot_be_loaded_stops_no_other_of_its_batch(service, overdue, monkeypatch):
    replay_snapshot = loading.replay_snapshot

    def fail_the_first(tail):
        assert tail.row.id != overdue[0].id
        return replay_snapshot(tail)

    with monkeypatch.context() as patch:
        patch.setattr(loading, "replay_snapshot", fail_the_first)
        service.repository.cache.clear()
        service.timeouts.run_due()
    assert last_movers(overdue) == [None, "clock", "clock"]
