import hashlib
from concurrent.futures import ThreadPoolExecutor

from app.common.settings import Limits
from sevens.engine.times import MINUTE, format_time
from tests.support import sql
from tests.support.client import Client

REJECTED = (422, "invalid_request")


def new_code(player):
    return player.post("/v1/me/codes").ok["code"]


def redeem(api, code, **more):
    return api.post("/v1/tokens", code=code, **more)


def test_a_code_signs_one_named_device_in_however_it_is_typed(database, api):
    player = api.new_player("Aiko")
    wide = {point: point + 0xFEE0 for point in range(0x21, 0x7F)}
    for retype in (
        lambda code: f" {code.lower().replace('-', ' ')}\n",
        lambda code: code.replace("-", "").replace("0", "O").replace("1", "l"),
        lambda code: code.translate(wide),
    ):
        code = new_code(player)
        assert code.replace("-", "") not in str(sql.contents(database)).replace("-", "")
        signed_in = redeem(api, retype(code), label="Tablet").ok
        assert (signed_in["id"], signed_in["name"]) == (player.id, "Aiko")
        newest = Client(api.target, signed_in["token"]).get("/v1/me/tokens").ok["items"][0]
        assert (newest["label"], newest["scope"], newest["current"]) == ("Tablet", "all", True)
        assert redeem(api, code).problem == REJECTED


def test_a_code_ends_after_ten_minutes_or_with_its_token_or_player(clock, api):
    player, erased = api.new_player(), api.new_player()
    spare = player.post("/v1/me/tokens").ok
    dead = [new_code(Client(api.target, spare["token"])), new_code(erased)]
    player.delete(f"/v1/me/tokens/{spare['id']}"), erased.delete("/v1/me")
    assert [redeem(api, code).problem for code in dead] == [REJECTED] * 2
    in_time, late = new_code(player), new_code(player)
    clock.now += 10 * MINUTE - 1
    assert redeem(api, in_time).ok
    clock.now += 1
    assert redeem(api, late).problem == REJECTED


def test_of_many_who_race_for_a_code_one_gets_it(urls):
    code = new_code(Client(urls[0]).new_player())
    with ThreadPoolExecutor(8) as pool:
        statuses = pool.map(lambda url: redeem(Client(url), code).status, urls * 4)
    assert sorted(statuses) == [201] + [422] * 7


def test_a_classrooms_wrong_codes_do_not_lock_a_right_one_out(api):
    code = new_code(api.new_player())
    assert {redeem(api, f"WRONG{number}").problem for number in range(30)} == {REJECTED}
    assert redeem(api, code).ok


def test_asking_whose_a_code_is_does_not_spend_it(api):
    code = new_code(api.new_player("Aiko"))
    assert api.post("/v1/codes/owner", code=code).ok["name"] == "Aiko"
    assert redeem(api, code).ok and api.post("/v1/codes/owner", code=code).problem == REJECTED


def test_a_lost_response_is_made_good_without_leaving_a_second_device(api):
    player = api.new_player()
    code, key = new_code(player), {"Idempotency-Key": "mine"}
    lost, kept = (Client(api.target, redeem(api, code, headers=key).ok["token"]) for _ in range(2))
    assert lost.get("/v1/me").status == 401 and len(kept.get("/v1/me/tokens").ok["items"]) == 2
    for other in ({}, {"Idempotency-Key": "theirs"}):
        assert redeem(api, code, headers=other).problem == REJECTED
    player.delete("/v1/me/tokens/" + kept.get("/v1/me/tokens").ok["items"][0]["id"])
    assert redeem(api, code, headers=key).problem == REJECTED


def test_a_token_shows_when_it_was_last_used(clock, service, api):
    player = api.new_player()
    player.post("/v1/me/tokens")
    service.tokens.record_uses()
    unused, own = player.get("/v1/me/tokens").ok["items"]
    assert (unused["last_used_at"], own["last_used_at"]) == (None, format_time(clock.now))


def test_a_code_is_not_spent_by_a_player_who_has_too_many_tokens(make_app):
    api = Client(make_app(limits=Limits(tokens=2)))
    player = api.new_player()
    spare, code = player.post("/v1/me/tokens").ok, new_code(player)
    assert redeem(api, code).problem == (429, "rate_limited")
    player.delete(f"/v1/me/tokens/{spare['id']}")
    assert redeem(api, code).ok


def test_only_full_tokens_count_as_the_last(api):
    player = api.new_player()
    limited = player.post("/v1/me/tokens", scope="play").ok
    own = player.get("/v1/me/tokens").ok["items"][1]
    assert player.delete(f"/v1/me/tokens/{own['id']}").problem == (409, "last_token")
    assert player.patch(f"/v1/me/tokens/{own['id']}", label="Phone").ok == own | {"label": "Phone"}
    assert player.delete(f"/v1/me/tokens/{limited['id']}").status == 204


def test_a_play_token_is_not_stored_under_its_plain_digest(database, api):
    token = api.new_player().post("/v1/me/tokens", scope="play").ok["token"]
    stored = {row.digest for row in sql.contents(database)["tokens"]}
    assert hashlib.sha256(token.encode()).digest() not in stored


def test_a_host_too_long_for_a_link_is_rejected(api):
    response = api.new_player().post("/v1/me/codes", {"Host": "a." * 1700 + "test"})
    assert list(response.json["errors"]) == ["Host"]
