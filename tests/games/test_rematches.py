from concurrent.futures import ThreadPoolExecutor

from app.common.settings import Limits
from app.games.store import game_metadata
from tests.support import sql
from tests.support.client import Client, Table
from tests.support.clubs import Club, invited_in
from tests.support.feed import Reader


def ended(client, people, **settings):
    table = Table(client, people, **settings)
    for player in table.players:
        assert player.post(f"{table.path}/resign").ok
    return table


def test_a_rematch_has_the_same_settings_and_everyone_one_seat_on(api):
    table = ended(api, 2, rules={"seats": 3, "tunnel": "one_way"}, turn_seconds=600)
    (first, second), old = table.players, api.get(table.path)
    reader = Reader(first, "now")
    new = second.post(f"{table.path}/rematch").ok
    assert (new["host"], new["rules"], new["turn_seconds"]) == (second.id, old.json["rules"], 600)
    assert invited_in(new) == [None, first.id, second.id] and new["seats"][0]["bot"] == "random"
    assert first.post(f"{table.path}/rematch").ok == new and reader.types() == ["invited"]
    seen = api.get(table.path, {"If-None-Match": old.headers["ETag"]})
    assert seen.ok == old.json | {"has_rematch": True} and not old.json["has_rematch"]


def test_only_a_player_of_a_finished_game_may_ask(api, table):
    assert table.players[0].post(f"{table.path}/rematch").problem == (409, "game_not_finished")
    assert api.new_player().post(f"{ended(api, 1).path}/rematch").problem == (403, "not_seated")


def test_a_cancelled_successor_is_replaced_and_an_erased_players_seat_is_open(api):
    table = ended(api, 3)
    first, second, erased = table.players
    cancelled = first.post(f"{table.path}/rematch").ok["id"]
    first.post(f"/v1/games/{cancelled}/cancel"), erased.delete("/v1/me")
    assert not table.view()["has_rematch"]
    new = second.post(f"{table.path}/rematch").ok
    assert new["id"] != cancelled and invited_in(new) == [None, first.id, second.id, None]


def test_a_clubs_rematch_is_the_clubs_and_for_those_still_in_it(api):
    club = Club(api, 2)
    table, (stays, leaves) = club.play_quickly(*club.members), club.members
    leaves.post(f"{club.path}/leave")
    new = stays.post(f"{table.path}/rematch").ok
    assert new["club"]["id"] == club.id and invited_in(new) == [None, stays.id, None, None]
    assert leaves.post(f"{table.path}/rematch").problem == (403, "not_member")


def test_a_request_that_is_overtaken_leaves_nothing(api, database, monkeypatch):
    table = ended(api, 2)
    made = table.players[0].post(f"{table.path}/rematch").ok
    before, true = sql.contents(database), game_metadata.successor_of
    looks = iter([lambda *_: None, true])
    monkeypatch.setattr(game_metadata, "successor_of", lambda *given: next(looks)(*given))
    assert table.players[1].post(f"{table.path}/rematch").ok == made
    assert sql.contents(database) == before


def test_only_a_new_successor_counts_against_the_hourly_limit(make_app):
    table = ended(Client(make_app(limits=Limits(new_games=2))), 1)
    (player,), rematch = table.players, f"{table.path}/rematch"
    (made,) = {player.post(rematch).ok["id"] for _ in range(3)}
    player.post(f"/v1/games/{made}/cancel")
    assert player.post(rematch).problem == (429, "rate_limited")


def test_four_players_who_ask_at_once_on_two_servers_get_one_game(urls):
    table = ended(Client(urls[0]), 4)
    players = [player.at(urls[seat % 2]) for seat, player in enumerate(table.players)]
    with ThreadPoolExecutor(4) as pool:
        views = list(pool.map(lambda player: player.post(f"{table.path}/rematch").ok, players))
    (made,) = {view["id"] for view in views}
    for player in players:
        assert [view["id"] for view in player.get("/v1/me/invitations").ok["items"]] == [made]


def test_a_player_sees_how_the_rematch_stands_without_asking_for_one(api):
    table = ended(api, 2)
    (first, second), path = table.players, f"{table.path}/rematch"
    assert second.get(path).problem == (404, "not_found") and not table.view()["has_rematch"]
    new = first.post(path).ok
    assert second.get(path).ok == new and new["is_rematch"] and not table.view()["is_rematch"]
    first.post(f"/v1/games/{new['id']}/cancel")
    assert second.get(path).problem == (404, "not_found")


def test_when_the_first_to_ask_leaves_the_seated_players_arrange_the_rematch(api, make_app):
    table = ended(api, 3)
    first, second, third = table.players
    game = "/v1/games/" + first.post(f"{table.path}/rematch").ok["id"]
    second.post(f"{game}/join")
    for step in ("join", "leave"):
        assert second.post(f"{game}/cancel").problem == (403, "not_host")
        assert first.post(f"{game}/{step}").ok
    assert third.post(f"{game}/cancel").problem == (403, "not_host")
    assert second.at(make_app()).put(f"{game}/seats/1", bot="random").ok
    assert second.post(f"{game}/cancel").ok["status"] == "cancelled"


def test_the_guests_of_another_game_never_take_its_hosts_part(api):
    game, guest = api.new_player().new_game(), api.new_player()
    assert guest.post(f"{game}/join").ok
    assert guest.post(f"{game}/cancel").problem == (403, "not_host")
