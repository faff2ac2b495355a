from concurrent.futures import ThreadPoolExecutor

import pytest

from app.common.settings import Limits
from app.games.commands import limits
from sevens.engine.times import DAY, HOUR, MINUTE, format_time
from tests.support import sql
from tests.support.client import Client, Table
from tests.support.clubs import Club, invited_in
from tests.support.feed import Reader
from tests.support.stream import open_stream


def invitations(player, query=""):
    items = player.get(f"/v1/me/invitations?{query}").ok["items"]
    return [f"/v1/games/{view['id']}" for view in items]


def why(response):
    return *response.problem, response.json.get("reason")


@pytest.fixture
def friends(api):
    """Return two players who have shared a table."""
    return Table(api, people=2).players


def test_a_reserved_seat_is_only_for_its_player_until_they_take_it(api, friends):
    (host, guest), stranger = friends, api.new_player()
    game = host.new_game(invite=[guest.id, host.id], bots=["random"])
    assert invited_in(api.get(game).ok) == [guest.id, host.id, None, None]
    assert invitations(guest) == [game] and game[-24:] not in str(guest.get("/v1/me/games").ok)
    for rejected in (
        stranger.post(f"{game}/join", seat=0),
        guest.post(f"{game}/join", seat=2),
        host.put(f"{game}/seats/0", bot="random"),
        host.put(f"{game}/seats/0", player=stranger.id),
    ):
        assert why(rejected) == (409, "seat_taken", "reserved")
    assert stranger.post(f"{game}/join").ok["you"]["seat"] == 2
    assert why(api.new_player().post(f"{game}/join")) == (409, "seat_taken", "reserved")
    assert invited_in(host.post(f"{game}/join").ok) == [guest.id, None, None, None]
    assert guest.post(f"{game}/join").ok["status"] == "playing" and invitations(guest) == []


def test_an_invitation_is_in_no_log_and_its_rows_go_when_the_game_stops_waiting(database, friends):
    host, guest = friends
    game = host.new_game()
    before = host.get(game)
    for _ in range(2):
        assert host.put(f"{game}/seats/1", player=guest.id).ok["hash"] == before.json["hash"]
    assert host.get(game, {"If-None-Match": before.headers["ETag"]}).status == 200
    assert invited_in(host.get(f"{game}?at=1").ok) == [None] * 4
    assert invited_in(host.post(f"{game}/cancel").ok) == [None] * 4
    assert sql.contents(database)["invitations"] == []


def test_a_game_tells_each_invitee_once_and_its_host_of_each_decline(friends):
    host, guest = friends
    to_host, to_guest = Reader(host, "now"), Reader(guest, "now")
    game = host.new_game(invite=[host.id, guest.id])
    assert (to_host.types(), to_guest.types()) == ([], ["invited"])
    for _ in range(2):
        assert invited_in(guest.post(f"{game}/decline").ok)[1] is None
    assert to_host.types() == ["declined"] and invitations(guest) == []
    host.put(f"{game}/seats/2", player=guest.id), host.delete(f"{game}/seats/2")
    host.put(f"{game}/seats/3", player=guest.id)
    assert to_guest.types() == [] and invitations(guest) == [game]
    guest.post(f"{game}/join")
    assert guest.post(f"{game}/decline").problem == (409, "already_joined")


def test_after_a_decline_the_hosts_other_games_are_silent_for_a_day(clock, friends):
    host, guest = friends
    idle = host.new_game()
    guest.post(host.new_game(invite=[guest.id]) + "/decline")
    reader = Reader(guest, "now")
    clock.now += DAY - 1
    assert [host.new_game(invite=[guest.id])] == invitations(guest) and reader.read() == []
    clock.now += 1
    host.put(f"{idle}/seats/0", player=guest.id)
    assert [notice["timestamp"] for notice in reader.read()] == [format_time(clock.now)]


def invite_and_cancel(host, guest, times, **settings):
    for _ in range(times):
        game = host.new_game(invite=[guest.id], **settings)
        assert host.post(f"{game}/cancel").ok
    return game


def test_one_host_causes_a_player_at_most_20_notices_in_any_hour(clock, make_app, friends):
    host, guest = friends
    reader, hosts = Reader(guest, "now"), [host, host.at(make_app())]
    for wait, tries, told in [(0, 5, 5), (59 * MINUTE, 20, 15), (MINUTE, 8, 5), (HOUR, 1, 1)]:
        clock.now += wait
        hosts.reverse()
        invite_and_cancel(hosts[0], guest, tries)
        assert reader.types() == ["invited"] * told


def test_invitations_sent_at_once_to_two_servers_keep_to_the_limit(urls):
    host, guest = Table(Client(urls[0]), people=2).players
    reader = Reader(guest, "now")
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda url: host.at(url).new_game(invite=[guest.id]), urls * 18))
    assert reader.types() == ["invited"] * 20


def test_declining_an_invitation_that_was_withdrawn_silences_its_host(friends):
    host, guest = friends
    assert guest.post(invite_and_cancel(host, guest, 1) + "/decline").ok
    reader = Reader(guest, "now")
    invite_and_cancel(host, guest, 1)
    assert reader.types() == []


@pytest.mark.parametrize("declines", [False, True])
def test_an_organiser_is_limited_like_any_host_except_in_rounds(api, declines):
    club = Club(api, 2)
    organiser, member = club.members
    game = invite_and_cancel(organiser, member, 1 if declines else 20, club=club.id)
    if declines:
        assert member.post(f"{game}/decline").ok
    reader = Reader(member, "now")
    invite_and_cancel(organiser, member, 1, club=club.id)
    assert reader.types() == []
    club.start_round()
    assert reader.types() == ["invited"]


def test_sitting_at_a_table_that_never_began_makes_no_acquaintance(api):
    host, stranger = api.new_player(), api.new_player()
    stranger.post(host.new_game() + "/join"), stranger.new_game(invite=[host.id])
    assert Reader(host).read() == []


def test_strangers_make_no_notice_and_only_their_newest_20_are_listed(clock, make_app, friends):
    app = make_app(limits=Limits(open_games=30))
    host, guest = (each.at(app) for each in friends)
    reader, first, of_strangers = Reader(guest, "now"), host.new_game(invite=[guest.id]), []
    for stranger in [Client(app).new_player() for _ in range(2)] * 16:
        clock.now += 1
        of_strangers.insert(0, stranger.new_game(invite=[guest.id]))
    assert invitations(guest) == [*of_strangers[:20], first] and reader.types() == ["invited"]
    cursor = guest.get("/v1/me/invitations?limit=19").ok["next"]
    assert invitations(guest, f"cursor={cursor}") == [of_strangers[19], first]
    assert guest.new_game() and guest.post(f"{of_strangers[-1]}/join").ok


def test_a_barred_player_stays_out_until_invited(friends):
    host, guest = friends
    game = host.new_game()
    for query in ("", "?bar=true"):
        assert guest.post(f"{game}/join").ok and host.delete(f"{game}/seats/0{query}").ok
    assert why(guest.post(f"{game}/join")) == (409, "seat_taken", "barred")
    host.put(f"{game}/seats/2", player=guest.id), host.delete(f"{game}/seats/2?bar=true")
    assert why(guest.post(f"{game}/join")) == (409, "seat_taken", "barred")
    host.put(f"{game}/seats/2", player=guest.id)
    assert guest.post(f"{game}/join").ok["you"]["seat"] == 2


def test_the_lobby_omits_a_waiting_game_while_no_seat_is_open_to_all(api, friends):
    def is_offered():
        return bool(api.get("/v1/games?status=waiting").ok["items"])

    (host, guest), other = friends, api.new_player()
    game = host.new_game(listed=True, invite=[guest.id], bots=["random"] * 2)
    for step, expected in [
        (lambda: other.post(f"{game}/join"), False),
        (lambda: other.post(f"{game}/leave"), True),
        (lambda: host.put(f"{game}/seats/1", player=other.id), False),
        (lambda: other.post(f"{game}/decline"), True),
        (lambda: host.put(f"{game}/seats/1", bot="random"), False),
        (lambda: guest.delete("/v1/me"), True),
    ]:
        assert step().status < 300 and is_offered() == expected
    assert invited_in(api.get(game).ok) == [None] * 4


def test_a_wrong_invitation_is_rejected_with_its_field_and_leaves_nothing(api, database, friends):
    (host, guest), erased = friends, api.new_player()
    erased.delete("/v1/me")
    game, many = host.new_game(invite=[guest.id]), [api.new_player().id for _ in range(4)]
    before = sql.contents(database)
    for invite in ([guest.id, "a" * 24], [erased.id], [guest.id] * 2, ["\0"], many):
        (field,) = host.post("/v1/games", invite=invite, bots=["random"]).json["errors"]
        assert field.startswith("invite")
    for player in (erased.id, guest.id, "x"):
        assert list(host.put(f"{game}/seats/1", player=player).json["errors"]) == ["player"]
    assert host.put(f"{game}/seats/1", player=many[0], bot="random").status == 422
    assert sql.contents(database) == before


def test_a_key_covers_the_invitations(friends):
    (host, guest), key = friends, {"Idempotency-Key": "once"}
    assert len({host.new_game(headers=key, invite=[f" {guest.id} "]) for _ in range(2)}) == 1
    assert host.post("/v1/games", key).status == 422


def test_a_game_invites_only_so_many(api, friends, monkeypatch):
    monkeypatch.setattr(limits, "MOST_INVITED", 1)
    host, guest = friends
    game = host.new_game(invite=[guest.id])
    assert why(host.put(f"{game}/seats/1", player=host.id))[2] == "too_many_seat_changes"


def test_a_server_whose_cache_has_not_seen_a_reservation_still_keeps_it(make_app, api, friends):
    (host, guest), stranger = friends, api.new_player().at(make_app())
    game = host.new_game(bots=["random"] * 3)
    assert stranger.get(game).ok and host.put(f"{game}/seats/0", player=guest.id).ok
    assert why(stranger.post(f"{game}/join")) == (409, "seat_taken", "reserved")


def test_a_stream_on_another_server_follows_reservations_and_names(urls):
    host, guest = (Client(urls[0]).new_player() for _ in range(2))
    game = host.new_game()
    with open_stream(Client(urls[1]), f"{game}/stream") as messages:
        next(messages)
        for step, shown in [
            (
                lambda: host.put(f"{game}/seats/0", player=guest.id),
                {"id": guest.id, "name": "Aiko"},
            ),
            (lambda: guest.patch("/v1/me", name="Bo"), {"id": guest.id, "name": "Bo"}),
            (lambda: guest.delete("/v1/me"), None),
        ]:
            step()
            assert next(messages)[2]["seats"][0]["reserved_for"] == shown


def test_ten_strangers_rush_a_reserved_table_and_none_sits(urls):
    invited = [Client(urls[n % 2]).new_player() for n in range(4)]
    strangers = [Client(urls[n % 2]).new_player() for n in range(10)]
    game = invited[0].new_game(listed=True, invite=[each.id for each in invited])
    with ThreadPoolExecutor(14) as pool:
        responses = list(pool.map(lambda each: each.post(f"{game}/join"), strangers + invited))
    assert [response.status for response in responses] == [409] * 10 + [200] * 4
    seats = invited[1].get(game).ok["seats"]
    assert [seat["player"]["id"] for seat in seats] == [each.id for each in invited]


def test_a_player_whose_reserved_seat_is_taken_back_is_told_once_unless_a_stranger(api):
    host, friend = Table(api, people=2).players
    stranger = api.new_player()
    readers = [Reader(each, "now") for each in (friend, stranger)]
    game = host.new_game()
    for _ in range(2):
        for seat, player in enumerate((friend, stranger)):
            assert host.put(f"{game}/seats/{seat}", player=player.id).ok
            assert host.delete(f"{game}/seats/{seat}").ok
    assert [reader.types() for reader in readers] == [["invited", "unseated"], []]


def test_every_list_of_games_takes_the_same_filters_and_names_the_host(api):
    club = Club(api, 2)
    host, guest = club.members
    club.play_quickly(host, guest)
    host.new_game(club=club.id, invite=[guest.id, host.id])
    host.new_game(listed=True)
    assert host.patch("/v1/me", name="Hana").ok
    for reader, path in [
        (api, "/v1/games"),
        (host, "/v1/me/games"),
        (guest, "/v1/me/invitations"),
        (guest, f"{club.path}/games"),
    ]:
        waiting = reader.get(f"{path}?status=waiting&ruleset=sevens/1").ok["items"]
        assert {(view["status"], view["host_name"]) for view in waiting} == {("waiting", "Hana")}
        for query in ("status=playing", "status=waiting&ruleset=sevens/2"):
            assert reader.get(f"{path}?{query}").ok["items"] == [], (path, query)
