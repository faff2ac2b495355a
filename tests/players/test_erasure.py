"""What is left of an erased player, in every table that the database has."""

import pytest
from sqlalchemy import MetaData

from app.games.commands import bulk
from sevens.engine.times import DAY, format_time
from tests.support import sql
from tests.support.apps import add_passkey, new_app
from tests.support.client import Table
from tests.support.clubs import Club
from tests.support.feed import Reader
from tests.support.push import PUSH, Device
from tests.support.webhooks import WEBHOOK

NAME = "Forgettable"
# The logs keep the id. So does what follows from them, and the list of the operator's remedies.
KEEP_THE_ID = {
    "players",
    "events",
    "members",
    "careers",
    "club_games",
    "checkpoints",
    "ledger",
    "rounds",
    "remedies",
}


def schema_of(database):
    stored = MetaData()
    with database.connect() as connection:
        stored.reflect(connection)
    return stored.tables.values()


def tables_that_hold(database, text):
    tables = schema_of(database)
    with database.connect() as connection:
        return {
            each.name for each in tables if text in str(connection.execute(each.select()).all())
        }


def use_everything(clock, service, api):
    """A player who has a row wherever a player can have one."""
    club = Club(api, 2)
    player, friend = club.members
    assert player.patch("/v1/me", name=NAME).ok
    assert player.put(WEBHOOK, url=f"https://receiver.test/{NAME}", format="slack").ok
    assert player.put(PUSH, **Device(f"https://push.test/{NAME}").subscription).ok
    assert player.post("/v1/me/tokens", label=NAME).ok and player.post("/v1/me/codes").ok
    add_passkey(player, NAME), new_app(player, NAME).put(WEBHOOK, url=f"https://app.test/{NAME}")
    other = Club(api, 1)
    assert player.post(f"{other.path}/join", join_code=other.code).ok and other.start_round()
    for _ in range(21):
        clock.now += 1
        club.play_quickly(player, friend)
    clock.now += DAY
    assert club.standings()
    for host, guest in ((player, friend), (friend, player)):
        host.new_game(invite=[guest.id])
        assert guest.post(host.new_game(invite=[guest.id]) + "/decline").ok
    assert player.put(friend.new_game(club=club.id) + "/seats/0", player=friend.id).ok
    table = Table.of(friend.new_game(bots=["steady"] * 2), [player, friend])
    assert player.put(f"{table.path}/plan", deal=1, cards=["KS"]).ok
    assert player.patch("/v1/me", open_to_invitations=True).ok
    assert player.post(f"{table.path}/messages", text=f"I am {NAME}").ok
    assert friend.post(f"{table.path}/messages", text="Hello!").ok
    assert player.post("/v1/matchmaking").ok
    for one, other in ((player, friend), (friend, player)):
        assert one.put(f"/v1/me/blocks/{other.id}").status == 204
    assert player.put("/v1/me/away", until=format_time(clock.now + DAY)).ok
    service.remedies.rename(player.id, NAME, f"{NAME} asked")
    Reader(player, "now")
    return player


def test_only_the_id_is_left_and_only_where_the_logs_need_it(clock, service, database, api):
    player = use_everything(clock, service, api)
    refer_to_players = {
        table.name
        for table in schema_of(database)
        if any(key.column.table.name == "players" for key in table.foreign_keys)
    }
    assert refer_to_players | KEEP_THE_ID <= tables_that_hold(database, player.id)
    assert player.delete("/v1/me").status == 204
    assert tables_that_hold(database, player.id) == KEEP_THE_ID
    assert tables_that_hold(database, NAME) == set()


def test_a_long_feed_is_gone_when_the_erasure_returns(database, api):
    player = api.new_player()
    game = player.new_game().rpartition("/")[2]
    sql.run(
        database,
        """WITH RECURSIVE numbers (n) AS
            (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 5000)
        INSERT INTO notices (id, player_id, type, at, game_id, version, status, written_at)
        SELECT 'n' || n, :player, 'invited', n, :game, 1, 'waiting', n FROM numbers""",
        player=player.id,
        game=game,
    )
    assert player.delete("/v1/me").status == 204
    assert sql.contents(database)["notices"] == []


def test_declining_the_game_of_an_erased_host_stores_nothing_of_them(database, api):
    club = Club(api, 3)
    _, host, guest = club.members
    game = host.new_game(club=club.id, invite=[guest.id])
    assert host.delete("/v1/me").status == 204 and guest.post(f"{game}/decline").ok
    assert tables_that_hold(database, host.id) <= KEEP_THE_ID


def test_erasing_reaches_every_batch_and_a_game_that_moves_meanwhile(service, api, monkeypatch):
    player, other = api.new_player(), api.new_player()
    tables = [Table.of(other.new_game(bots=["random"] * 2), [player, other]) for _ in range(5)]
    get_many, moved = service.repository.get_many, []

    def get_many_and_lose_a_race(rows):
        games = get_many(rows)
        if not moved:
            moved.append(other.post(f"/v1/games/{rows[0].id}/resign").ok)
        return games

    monkeypatch.setattr(bulk, "BATCH_SIZE", 2)
    monkeypatch.setattr(service.repository, "get_many", get_many_and_lose_a_race)
    # The second pass over the games, after the erasure's commit, would hide what the first missed.
    monkeypatch.setattr("app.erasure.attempt", lambda task: None)
    service.erasure.erase(player.id)
    assert moved and all(table.view()["seats"][0]["resigned"] for table in tables)


def statements_to_erase(service, api, games_of_each_kind):
    club = Club(api, 2)
    friend, player = club.members
    expected = {}
    for _ in range(games_of_each_kind):
        against_bots = player.new_game(bots=["random"] * 3, rules={"deals": 1}, listed=True)
        expected[Table.of(against_bots, [player]).path] = "finished"
        in_club = club.begin(player, friend).path
        assert friend.post(f"{in_club}/resign").ok
        expected[in_club] = "finished"
        expected[player.new_game(invite=[friend.id])] = "cancelled"
        expected[Table.of(friend.new_game(), [player]).path] = "waiting"
    service.repository.cache.clear()
    with sql.statements(service.database) as seen:
        service.erasure.erase(player.id)
    assert {path: api.get(path).ok["status"] for path in expected} == expected
    assert service.browsing.open_games(player.id) == set()
    assert [row["games"] for row in club.standings()] == [games_of_each_kind] * 2
    return len(seen)


# SQLite has no round trips to save, so its append updates each game's row by itself.
@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
def test_erasing_takes_no_more_statements_for_more_games_in_a_batch(service, api):
    assert statements_to_erase(service, api, 5) == statements_to_erase(service, api, 1)
