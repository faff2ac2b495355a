from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import ANY

import pytest

from app.admin.audit import audit_games
from app.cli.audit import run_audit
from app.db.database import Database
from app.games.careers import audit_careers
from app.games.store import careers
from tests.support import sql
from tests.support.client import Client, Table

NONE_YET = {"games": 0, "wins": 0, "mean_place": None, "penalty_a_deal": None}


def career(player):
    return player.get(f"/v1/players/{player.id}").ok


def all_resign(api):
    table = Table(api, rules={"deals": 2, "chips": [1000] * 4})
    for player in table.players:
        player.post(f"{table.path}/resign")
    return table


def test_resigning_last_wins_nothing_and_high_stakes_change_no_comparable_figure(api):
    table = all_resign(api)
    last, found = table.view()["seats"][3], career(table.players[3])
    assert last["place"] == 1 and (found["games"], found["wins"], found["chips"]) == (1, 0, 2000)
    assert found["against_bots"] == NONE_YET
    assert found["against_people"] == {
        "games": 1,
        "wins": 0,
        "mean_place": 4,
        "penalty_a_deal": last["penalty"] / 2,
    }


def test_games_against_bots_are_counted_apart(api):
    player, seats = api.new_player(), []
    for deals in (1, 2):
        path = player.new_game(bots=["random"] * 3, rules={"deals": deals})
        seats.append(Table.of(path, [player]).finish()["seats"][0])
    found = career(player)
    assert found["against_people"] == NONE_YET
    assert found["against_bots"] == {
        "games": 2,
        "wins": sum(seat["place"] == 1 for seat in seats),
        "mean_place": sum(seat["place"] for seat in seats) / 2,
        "penalty_a_deal": sum(seat["penalty"] for seat in seats) / 3,
    }


def test_wrong_results_in_listings_are_repaired_from_the_logs(database, api):
    all_resign(api)
    host, guest, other = (api.new_player() for _ in range(3))
    path = host.new_game(bots=["random"] * 3, rules={"deals": 1, "seats": 5})
    other.post(f"{path}/join"), other.post(f"{path}/leave")
    table = Table.of(path, [guest, other])
    guest.post(f"{path}/resign")
    table.finish()
    host.post(host.new_game() + "/cancel")
    whole = sql.contents(database)["members"]
    sql.run(database, "UPDATE members SET resigned = false WHERE resigned")
    assert sum(bool(finding and finding.repaired) for finding in audit_games(database, True)) == 2
    assert sql.contents(database)["members"] == whole


def test_a_players_career_counts_finished_games_in_which_they_sat(api):
    player = api.new_player()
    path = f"/v1/players/{player.id}"
    nothing = {"id": player.id, "name": "Aiko", "games": 0, "wins": 0, "chips": 0}
    player.put(player.new_game(bots=["random"] * 3) + "/seats/0", bot="random")
    player.post(player.new_game(bots=["random"] * 3) + "/join")
    nothing |= {"against_people": NONE_YET, "against_bots": NONE_YET}
    assert api.get(path).ok == nothing | {"mean_penalty": None}

    seats = []
    table = Table(api, people=1)
    for _ in range(3):
        table.players, table.path = (
            [player],
            player.new_game(bots=["random"] * 3, rules={"deals": 1}),
        )
        player.post(f"{table.path}/join")
        seats.append(table.finish()["seats"][0])
    assert api.get(path).ok == nothing | {
        "games": 3,
        "wins": sum(seat["place"] == 1 for seat in seats),
        "chips": sum(seat["chips"] for seat in seats),
        "mean_penalty": sum(seat["penalty"] for seat in seats) / 3,
        "against_bots": ANY,
    }
    assert api.get("/v1/players/nobody").problem == (404, "not_found")


def test_a_career_is_read_without_reading_any_game(service, api):
    player = all_resign(api).players[0]
    with sql.statements(service.database) as seen:
        assert api.get(f"/v1/players/{player.id}").ok["games"] == 1
    assert len(seen) == 2 and not any("members" in statement for statement, _ in seen)


def test_a_game_counts_exactly_while_it_is_finished_and_not_void(service, database, api):
    table = Table(api, people=1, rules={"deals": 1})
    player = table.players[0]
    nothing = career(player)
    for is_void in (True, False, True):
        service.remedies.set_void(table.id, is_void, "In play")
    player.post(f"{table.path}/resign")
    assert career(player) == nothing
    for _ in range(2):
        service.remedies.set_void(table.id, False, "")
        assert career(player)["against_bots"]["games"] == 1
        for reason in ("Collusion", "Another reason"):
            service.remedies.set_void(table.id, True, reason)
            assert career(player) == nothing
    assert list(audit_careers(database, repair=False)) == []


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE careers SET wins = wins + 1 WHERE player_id = :player",
        "UPDATE careers SET with_people = false WHERE player_id = :player",
        "DELETE FROM careers WHERE player_id = :player",
    ],
)
def test_the_audit_reports_and_repairs_wrong_totals(database, api, capsys, monkeypatch, damage):
    monkeypatch.setattr("app.games.careers._PLAYERS_A_BATCH", 3)
    player = max(all_resign(api).players, key=lambda each: each.id)
    right = career(player)
    sql.run(database, damage, player=player.id)
    assert career(player) != right
    assert run_audit(database) == 1 and f"Player {player.id}: " in capsys.readouterr().out
    assert run_audit(database, repair=True) == 0
    assert career(player) == right and run_audit(database) == 0


@pytest.mark.slow
def test_totals_stay_right_while_games_end_on_two_servers_beside_repairs(two_servers):
    first = Client(two_servers[0].url)
    players = [first.new_player() for _ in range(3)]
    paths = [players[0].new_game(bots=["random"], rules={"deals": 1}) for _ in range(12)]
    for number, path in enumerate(paths):
        Table.of(path, players[number % 3 :] + players[: number % 3])
        assert all(player.post(f"{path}/resign").ok for player in players[1:])
    with (
        closing(Database.open(two_servers[0].database_url)) as database,
        ThreadPoolExecutor(12) as pool,
    ):
        endings = [
            pool.submit(players[0].at(two_servers[number % 2].url).post, f"{path}/resign")
            for number, path in enumerate(paths)
        ]
        while not all(ending.done() for ending in endings):
            with database.transaction() as connection:
                careers.rebuild(connection, players[1].id)
        assert [ending.result().status for ending in endings] == [200] * 12
    assert [career(player)["games"] for player in players] == [12] * 3
