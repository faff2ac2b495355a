from concurrent.futures import ThreadPoolExecutor

import pytest

from app.clubs import membership
from app.common.settings import Limits
from tests.support.client import Client
from tests.support.clubs import Club, invited_in
from tests.support.stream import open_stream


@pytest.fixture
def club(api):
    return Club(api, 3)


def member_ids(client, club):
    return [member["id"] for member in client.get(f"{club.path}/members").ok["items"]][::-1]


def test_a_club_is_founded_once_for_a_key_with_its_founder_as_member(api):
    founder, key = api.new_player(), {"Idempotency-Key": "once"}
    wanted = {"name": " Família ", "rules": {"seats": 5}, "turn_seconds": 60}
    made = founder.post("/v1/clubs", key, **wanted)
    assert made.status == 201 and founder.get(made.headers["Location"]).ok == made.json
    defaults = {
        "format": "ladder",
        "organiser_plays": True,
        "is_entry_open": True,
        "rounds_left": 0,
    }
    assert made.json | defaults == made.json and made.json["join_code"]
    assert made.json["accept_seconds"] == made.json["turn_seconds"]
    assert (made.json["name"], made.json["organiser"]) == ("Família", founder.id)
    assert founder.post("/v1/clubs", key, **wanted).ok == made.json
    assert list(founder.post("/v1/clubs", key, name="Other").json["errors"]) == ["Idempotency-Key"]
    assert founder.get("/v1/me/clubs").ok == {"items": [made.json], "next": None}


def test_the_code_lets_in_as_people_type_it_and_a_repeat_changes_nothing(api, club):
    newcomer, join = api.new_player(), f"{club.path}/join"
    for wrong in ("", "é", club.code[:-1]):
        assert list(newcomer.post(join, join_code=wrong).json["errors"]) == ["join_code"]
    for _ in range(2):
        assert newcomer.post(join, join_code=f" {club.code.upper()}\n").ok["join_code"] == club.code
    assert member_ids(api, club) == [*club.by_id, newcomer.id]


def test_a_removed_member_loses_the_code_and_their_reservations(api, club):
    removed, game = club.members[1], club.start_round()[0]
    path = f"/v1/games/{game['id']}"
    (code,) = {
        club.organiser.delete(f"{club.path}/members/{removed.id}").ok["join_code"] for _ in "12"
    }
    assert (
        code != club.code and removed.post(f"{club.path}/join", join_code=club.code).status == 422
    )
    assert set(invited_in(api.get(path).ok)) == set(club.by_id) - {removed.id} | {None}
    assert removed.post(f"{path}/join").json["reason"] == "members_only"


def test_the_longest_member_succeeds_and_whoever_joins_an_empty_club_organises_it(api, club):
    first, second, third = club.members
    assert first.delete("/v1/me").status == 204 and api.get(club.path).ok["organiser"] == second.id
    for leaver, organiser in [(second, third.id), (second, third.id), (third, None)]:
        assert leaver.post(f"{club.path}/leave").ok["organiser"] == organiser
    assert second.post(f"{club.path}/join", join_code=club.code).ok["organiser"] == second.id


def test_a_new_organiser_manages_the_old_ones_round(api, club):
    old, new, absent = club.members
    game = club.start_round()[0]
    seat = f"/v1/games/{game['id']}/seats/{invited_in(game).index(absent.id)}"
    assert new.delete(seat).problem == (403, "not_host")
    assert list(old.patch(club.path, organiser=api.new_player().id).json["errors"]) == ["organiser"]
    assert [old.patch(club.path, organiser=new.id).ok["organiser"] for _ in "12"] == [new.id] * 2
    assert old.patch(club.path, organiser=new.id, new_join_code=True).status == 403
    assert new.delete(seat).ok and club.seat(new.put(seat, bot="steady").ok).view()["deal"] == 1


def test_a_round_outlasts_its_host_who_then_has_no_say_in_it(api, club):
    first, second, third = club.members
    of_erased = f"/v1/games/{club.start_round()[0]['id']}"
    of_leaver = third.new_game(club=club.id)
    first.post(f"{of_erased}/join"), first.delete("/v1/me"), third.post(f"{club.path}/leave")
    assert third.post(f"{of_leaver}/cancel").problem == (403, "not_host")
    view = api.get(of_erased).ok
    assert view["status"] == "waiting" and not any(seat["player"] for seat in view["seats"])
    assert second.post(f"{of_erased}/cancel").ok and second.post(f"{of_leaver}/cancel").ok


def test_a_repeated_founding_succeeds_at_the_hourly_limit(make_app):
    founder = Client(make_app(limits=Limits(new_games=1))).new_player()
    keys = [{"Idempotency-Key": key} for key in "aab"]
    assert [founder.post("/v1/clubs", key, name="A").status for key in keys] == [201, 201, 429]


def test_a_clubs_game_has_its_settings_and_seats_only_members(api):
    club, outsider = Club(api, 2, rules={"seats": 6}, turn_seconds=60), api.new_player()
    host, member = club.members[::-1]
    view = host.post("/v1/games", club=club.id, bots=["steady"] * 4).ok
    game = f"/v1/games/{view['id']}"
    assert (len(view["seats"]), view["turn_seconds"], view["listed"]) == (6, 60, False)
    assert (
        view["club"] == api.get(f"{game}?at=1").ok["club"] == {"id": club.id, "name": "Thursdays"}
    )
    assert outsider.post(f"{game}/join").json["reason"] == "members_only"
    assert list(host.put(f"{game}/seats/0", player=outsider.id).json["errors"]) == ["player"]
    for caller, wrong, field in [
        (outsider, {}, "club"),
        (host, {"club": "\0"}, "club"),
        (host, {"listed": True}, "listed"),
        (host, {"rules": {}}, "rules"),
        (host, {"turn_seconds": 60}, "turn_seconds"),
        (host, {"bots": ["steady"] * 6}, "bots"),
        (host, {"invite": [outsider.id]}, "invite"),
    ]:
        assert list(caller.post("/v1/games", **{"club": club.id} | wrong).json["errors"]) == [field]
    assert [member.post(f"{game}/join").ok] == member.get(f"{club.path}/games").ok["items"]


def test_a_player_is_in_only_so_many_clubs(club, monkeypatch):
    monkeypatch.setattr(membership, "MOST_CLUBS", 1)
    assert club.organiser.post("/v1/clubs", name="More").problem == (429, "rate_limited")


@pytest.mark.parametrize("last_step", ["POST {club}/leave", "DELETE /v1/me"])
def test_a_waiting_game_is_cancelled_when_nobody_is_left_to_fill_it(api, last_step):
    club = Club(api, 2)
    organiser, host = club.members
    running, waiting = club.begin(host), host.new_game(club=club.id)
    assert host.post(f"{waiting}/join").ok and host.post(f"{club.path}/leave").ok
    assert api.get(waiting).ok["status"] == "waiting"
    assert organiser.send(*last_step.format(club=club.path).split()).status < 300
    assert (api.get(waiting).ok["status"], running.view()["status"]) == ("cancelled", "playing")


def test_a_new_name_reaches_streams_and_ended_games_on_another_server(urls):
    club, reader = Club(Client(urls[0]), 2), Client(urls[1])
    ended, running = club.play_quickly(*club.members), club.begin(*club.members)
    with open_stream(reader, f"{running.path}/stream") as messages:
        assert next(messages) and reader.get(ended.path).ok
        club.organiser.patch(club.path, name="Fridays")
        assert next(messages)[2]["club"]["name"] == reader.get(ended.path).ok["club"]["name"]
    assert reader.get(ended.path).ok["club"]["name"] == "Fridays"


@pytest.mark.slow
def test_a_rush_on_two_servers_fills_a_club_to_200_who_all_get_a_table(urls):
    club = Club(Client(urls[0]), 1, rules={"seats": 3})

    def join(number):
        player = Client(urls[number % 2]).new_player()
        return player.post(f"{club.path}/join", join_code=club.code).json.get("code")

    with ThreadPoolExecutor(6) as pool:
        codes = list(pool.map(join, range(205)))
    assert (codes.count(None), codes.count("club_full")) == (199, 6)
    invited = [id for view in club.start_round() for id in invited_in(view)]
    assert (len(set(invited) - {None}), invited.count(None)) == (200, 1)
