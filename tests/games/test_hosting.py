import pytest


@pytest.fixture
def host(api):
    return api.new_player("Host")


def test_a_new_game_has_the_default_rules_and_nobody_seated(host):
    response = host.post("/v1/games")
    view = response.json
    assert (response.status, response.headers["Location"]) == (201, f"/v1/games/{view['id']}")
    assert view["rules"] == {
        "ruleset": "sevens/1",
        "deals": 3,
        "passes": 3,
        "chips": [3, 1, -1, -3],
    }
    assert (view["status"], view["listed"], view["turn_seconds"]) == ("waiting", False, 259200)
    assert [view[name] for name in ("deal", "turn", "deadline", "you")] == [None] * 4
    assert [seat["state"] for seat in view["seats"]] == ["empty"] * 4
    assert len(set(view["commitments"])) == 3


def test_bots_take_the_last_seats(host):
    view = host.post("/v1/games", bots=["steady", "random"]).ok
    assert [seat["bot"] for seat in view["seats"]] == [None, None, "steady", "random"]


def test_each_wrong_setting_is_named(host):
    wrong = {"deals": 10, "passes": -1, "chips": [1, 2, 3, 1001], "jokers": 2}
    response = host.post("/v1/games", rules=wrong, turn_seconds=9, listed="yes", bots=["clever"])
    assert response.problem == (422, "invalid_request")
    assert set(response.json["errors"]) == {
        *("rules.deals", "rules.passes", "rules.chips.3", "rules.jokers"),
        *("turn_seconds", "listed", "bots.0"),
    }


def test_an_idempotency_key_gives_its_player_one_game(api, host):
    key = {"Idempotency-Key": "friday"}
    first = host.post("/v1/games", key, listed=True).ok
    assert host.post("/v1/games", key, listed=True).ok == first
    assert host.post("/v1/games", key, listed=False).problem == (422, "invalid_request")
    assert api.new_player().post("/v1/games", key, listed=True).ok["id"] != first["id"]


def test_seating_the_same_bot_again_is_200_even_after_the_game_ended(host):
    game = host.new_game(bots=["random"] * 3, rules={"deals": 1})
    ended = host.put(f"{game}/seats/0", bot="steady").ok
    assert ended["status"] == "finished"
    assert host.put(f"{game}/seats/0", bot="steady").ok == ended
    assert host.put(f"{game}/seats/0", bot="random").problem == (409, "game_not_waiting")


def test_a_bot_cannot_take_an_occupied_or_unknown_seat(host):
    game = host.new_game(bots=["random"])
    assert host.put(f"{game}/seats/3", bot="steady").problem == (409, "seat_taken")
    for seat in (4, -1):
        assert host.put(f"{game}/seats/{seat}", bot="steady").problem == (422, "invalid_request")


def test_freeing_a_seat_twice_logs_one_event(api, host):
    game, guest = host.new_game(), api.new_player()
    guest.post(f"{game}/join")
    freed = host.delete(f"{game}/seats/0").ok
    assert (freed["version"], freed["seats"][0]["state"]) == (3, "empty")
    assert host.delete(f"{game}/seats/0").ok == freed
    assert api.get(f"{game}/events?after=2").ok["items"][0]["by"] == "host"


def test_a_cancelled_game_stays_cancelled(host):
    game = host.new_game()
    cancelled = host.post(f"{game}/cancel").ok
    assert cancelled["status"] == "cancelled"
    assert host.post(f"{game}/cancel").ok == cancelled
    assert host.post(f"{game}/join").problem == (409, "game_not_waiting")


def test_only_the_host_sets_up_a_game_and_only_while_it_waits(table):
    host, guest = table.players[:2]
    for caller, error in [(guest, (403, "not_host")), (host, (409, "game_not_waiting"))]:
        assert caller.post(f"{table.path}/cancel").problem == error
        assert caller.delete(f"{table.path}/seats/1").problem == error
        assert caller.put(f"{table.path}/seats/1", bot="steady").problem == error


def test_freeing_a_seat_again_spares_whoever_sat_down_since(api, host):
    game = host.new_game(bots=["random"])
    assert host.send("DELETE", f"{game}/seats/3", '{"x": 1}').problem == (422, "invalid_request")
    assert host.delete(f"{game}/seats/3?version=2").ok["seats"][3]["state"] == "empty"
    api.new_player().post(f"{game}/join", seat=3)
    assert host.delete(f"{game}/seats/3?version=2").ok["seats"][3]["state"] == "waiting"
