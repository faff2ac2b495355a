"""Moves that are appended together on Postgres succeed or fail each by itself."""

from dataclasses import replace

import gevent
import pytest
from sqlalchemy.exc import IntegrityError

from app.admin.audit import audit_games
from app.db.errors import Unavailable
from app.games.choices import play_out
from sevens.engine.actions import Passed
from tests.support import sql
from tests.support.client import Table

pytestmark = pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)


@pytest.fixture
def passes(service, api):
    """The change that a pass would make, in each of three games."""
    games = [service.repository.get(Table(api).id) for _ in range(3)]
    return [play_out(loaded, Passed(loaded.game.turn, "player")) for loaded in games]


def together(service, changes):
    """For each change, whether it was appended, or the type of its error."""

    def commit(change):
        try:
            return bool(service.repository.save(change))
        except (IntegrityError, Unavailable) as error:
            return type(error)

    return [each.get() for each in [gevent.spawn(commit, change) for change in changes]]


def test_moves_that_arrive_together_are_one_statement(service, database, passes):
    with sql.statements(service.database) as seen:
        assert together(service, passes) == [True] * 3
    assert len(seen) == 1
    assert sql.run(database, "SELECT version FROM games") == [(6,)] * 3
    assert list(audit_games(database)) == [None] * 3


def test_a_stale_or_doubled_move_loses_alone(service, database, passes):
    sound, stale, revised = passes
    assert together(service, [stale]) == [True]
    revised = revised._replace(before=replace(revised.before, metadata_revision=1))
    outcomes = together(service, [sound, sound._replace(), stale, revised])
    assert (sorted(outcomes[:2]), outcomes[2:]) == ([False, True], [False, False])
    assert sql.run(database, "SELECT version FROM games ORDER BY key") == [(6,), (6,), (5,)]


def test_a_locked_game_does_not_fail_the_others(service, database, passes):
    with database.transaction() as blocker:
        blocker.exec_driver_sql(f"SELECT 1 FROM games WHERE key = {passes[0].after.key} FOR UPDATE")
        assert together(service, passes) == [Unavailable, True, True]


def test_a_damaged_game_does_not_fail_the_others(service, database, passes):
    taken = "INSERT INTO events (game_key, version, at, action, hash) VALUES (:key, 6, 0, '', '')"
    sql.run(database, taken, key=passes[1].after.key)
    assert together(service, passes) == [True, IntegrityError, True]


def test_moves_that_cause_notices_share_their_commit_too(service, database, api):
    tables = [Table(api) for _ in range(3)]
    for player in (player for table in tables for player in table.players):
        assert player.put("/v1/me/webhook", url="https://receiver.test/").ok
    for _ in range(2):
        games = [service.repository.get(table.id) for table in tables]
        passes = [play_out(loaded, Passed(loaded.game.turn, "player")) for loaded in games]
        with sql.statements(service.database) as seen:
            assert together(service, passes) == [True] * 3
        assert [text.split()[0] for text, _ in seen] == [
            "BEGIN",
            "WITH",
            "DELETE",
            "SELECT",
            "INSERT",
        ]
    on_turn = sorted((change.after.game.player_on_turn,) for change in passes)
    assert (
        sorted(
            sql.run(database, "SELECT player_id FROM outbox JOIN receivers ON key = receiver_key")
        )
        == on_turn
    )
