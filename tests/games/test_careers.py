from unittest.mock import ANY

from app.admin.audit import audit_games
from tests.support import sql
from tests.support.client import Table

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


def test_wrong_figures_of_a_career_are_repaired_from_the_logs(database, api):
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
