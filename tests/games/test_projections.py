"""Projections are written in a change's transaction, and hooks run after its commit."""

import pytest
from sqlalchemy import text

from app.games.changes import AfterCommit, Projection, has_events
from app.games.commands.hosting import Lineup, NewGame, draw_game
from tests.support import sql
from tests.support.client import Table


class Broken(Exception):
    pass


def fail(*_):
    raise Broken


def test_a_new_projection_and_hook_follow_every_kind_of_change(service, database, api):
    sql.run(database, "CREATE TABLE followed (version integer)")
    told = []

    def write(connection, changes):
        (change,) = changes
        connection.execute(text(f"INSERT INTO followed VALUES ({change.after.game.version})"))

    service.repository.projections.append(Projection(has_events, write))
    service.repository.after_commit.append(AfterCommit(has_events, told.append))
    table = Table(api)
    table.pass_turn(), table.pass_turn()
    versions = [version for (version,) in sql.run(database, "SELECT * FROM followed ORDER BY 1")]
    assert versions == [change.after.game.version for change in told] == [1, 2, 3, 4, 5, 6, 7]


def test_a_move_is_not_stored_without_what_follows_from_it(service, database, table):
    service.repository.projections.append(Projection(has_events, fail))
    before = sql.contents(database)
    player, path, body = table.next_move()
    assert player.post(path, **body).status == 500
    assert sql.contents(database) == before and table.view()["version"] == 5


def test_a_failure_after_the_commit_reaches_neither_the_caller_nor_the_next_in_the_list(
    service, table
):
    told = []
    service.repository.after_commit += [
        AfterCommit(when=fail, run=told.append),
        AfterCommit(when=has_events, run=fail),
        AfterCommit(when=has_events, run=told.append),
    ]
    assert table.pass_turn()["version"] == 6 and len(told) == 1


def test_several_games_are_made_in_one_commit_or_not_at_all(service, database, api):
    host, told = api.new_player(), []
    service.repository.after_commit.append(AfterCommit(has_events, run=told.append))

    def make_three(finish):
        with service.repository.transaction() as transaction:
            for _ in range(3):
                transaction.create(draw_game(host.id, NewGame(), Lineup({}, {})))
            assert told == []
            finish()

    with pytest.raises(Broken):
        make_three(fail)
    assert sql.contents(database)["games"] == told == [] and not service.repository.cache
    make_three(lambda: None)
    assert len(host.get("/v1/me/games").ok["items"]) == len(told) == 3


def test_no_request_queries_after_its_commit(service, api):
    """Such a query could fail, and the caller would be told 503 of a change that is stored."""

    def last_step(request, *arguments, **body):
        with sql.statements(service.database, with_commits=True) as seen:
            response = request(*arguments, **body).ok
        # On Postgres a plain move is one statement, which commits by itself.
        assert seen[-1][0].split()[0] in ("COMMIT", "WITH"), (arguments, seen[-1])
        return response

    host, guest = api.new_player(), api.new_player()
    last_step(api.post, "/v1/players", name="Bo")
    last_step(host.patch, "/v1/me", name="Bo")
    last_step(host.put, "/v1/me/webhook", url="https://receiver.test/")
    last_step(host.delete, "/v1/me/tokens/" + last_step(host.post, "/v1/me/tokens")["id"])
    game = "/v1/games/" + last_step(host.post, "/v1/games", bots=["random"] * 2)["id"]
    assert last_step(guest.post, f"{game}/join")["seats"][0]["player"]["name"] == "Aiko"
    last_step(guest.post, f"{game}/leave")
    last_step(host.put, f"{game}/seats/0", bot="steady")
    version = last_step(host.post, f"{game}/join")["version"]
    last_step(host.delete, "/v1/me/webhook")
    last_step(host.post, f"{game}/messages", text="Hello!")
    last_step(host.post, "/v1/matchmaking"), last_step(guest.post, "/v1/matchmaking")
    last_step(guest.patch, "/v1/me", open_to_invitations=True)
    last_step(guest.delete, "/v1/me/away")
    last_step(host.post, f"{game}/pass", version=version)
    last_step(host.put, f"{game}/plan", deal=1, cards=["KS"])
    last_step(host.post, host.new_game() + "/cancel")
    last_step(api.new_player().delete, "/v1/me")
