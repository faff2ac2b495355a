"""The cache of replayed states never changes a response."""

from sqlalchemy import select, update

from app.common.batching import Batcher
from app.db.tables import games
from tests.support import sql
from tests.support.client import Client, Table


def test_a_game_is_played_to_its_end_with_the_cache_off(make_app):
    table = Table(Client(make_app(cached_games=0)), people=1, rules={"deals": 1})
    assert table.finish()["results"][0]["deal"] == 1


def test_a_server_that_is_behind_catches_up_before_it_refuses(make_app, table):
    other = make_app()
    assert Client(other).get(table.path).ok["version"] == 5
    table.move()
    player, path, body = table.next_move()
    assert player.at(other).post(path, **body).ok["version"] == 7


def test_a_cached_state_that_a_restore_removed_is_not_built_on(database, table):
    saved = sql.contents(database)
    table.pass_turn()
    player, view = table.on_turn()
    sql.restore(database, saved)

    response = player.post(f"{table.path}/pass", version=view["version"])

    assert response.problem == (409, "stale_version")
    assert sql.contents(database) == saved


def test_a_cached_state_is_dropped_when_the_restored_log_took_another_course(
    make_app, database, api
):
    table = Table(api)
    table.play_until(lambda view: table.view(view["turn"])["you"]["playable"])
    player, path, body = table.next_move()
    saved = sql.contents(database)
    table.pass_turn()
    sql.restore(database, saved)

    played = player.at(make_app()).post(path, **body).ok

    assert player.get(table.path).ok == played


def test_an_event_past_a_games_row_is_seen_whether_or_not_the_game_is_cached(
    make_app, database, table
):
    with database.connect() as connection:
        row = connection.execute(select(games.c.version, games.c.head)).one()
    other = Client(make_app())
    assert other.get(table.path).ok["version"] == 5
    table.pass_turn()
    with database.transaction() as connection:
        connection.execute(update(games).values(**row._mapping))

    assert other.get(table.path).ok == Client(make_app()).get(table.path).ok


def test_a_slow_read_does_not_put_an_older_state_back(service, table, monkeypatch):
    player, path, body = table.next_move()

    def then_move(batcher, items):
        monkeypatch.undo()
        found = batcher.submit(items)
        assert player.post(path, **body).ok
        return found

    monkeypatch.setattr(Batcher, "submit", then_move)
    assert service.repository.get(table.id).game.version == 5
    assert service.repository.cache[table.id].game.version == 6


def test_a_list_replaces_a_cached_state_that_a_restore_removed(service, database, table):
    saved = sql.contents(database)
    table.pass_turn()
    player, _ = table.on_turn()
    sql.restore(database, saved)

    assert player.get("/v1/me/games").ok["items"][0]["version"] == 5
    assert service.repository.cache[table.id].game.version == 5
