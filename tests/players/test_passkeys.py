from sevens.engine.times import MINUTE
from tests.support.apps import add_passkey, sign_in, signed
from tests.support.authenticator import Authenticator
from tests.support.client import Client

REJECTED = (422, "invalid_request")


def test_a_passkey_signs_devices_in_until_it_is_removed(api):
    player = api.new_player()
    key = add_passkey(player)
    device = Client(api.target, sign_in(api, key).ok["token"])
    (listed,) = device.get("/v1/me/passkeys").ok["items"]
    assert (listed["id"], listed["label"]) == (key.id, "Phone") and listed["last_used_at"]
    assert api.new_player().delete(f"/v1/me/passkeys/{key.id}").status == 204
    assert sign_in(api, key).ok["id"] == player.id
    assert player.delete(f"/v1/me/passkeys/{key.id}").status == 204
    assert sign_in(api, key).json["reason"] == "unknown_passkey"
    assert device.get("/v1/me").ok


def test_a_signature_works_once_in_time_and_only_from_our_own_page(clock, api):
    key = add_passkey(api.new_player())
    used, late, altered = (signed(api, key) for _ in range(3))
    altered["response"]["signature"] = used["response"]["signature"]
    invented = key.get({"rpId": "localhost", "challenge": "AAAA"})
    key.origin = "http://localhost:81"
    assert api.post("/v1/passkeys/tokens", credential=used).ok
    for credential in (used, altered, invented, signed(api, key), {}, {"response": 1}):
        assert api.post("/v1/passkeys/tokens", credential=credential).problem == REJECTED
    clock.now += 10 * MINUTE
    assert api.post("/v1/passkeys/tokens", credential=late).problem == REJECTED


def test_adding_a_passkey_can_be_repeated_but_not_by_another_player(api):
    player, other = api.new_player(), api.new_player()
    credential = Authenticator().create(player.post("/v1/me/passkeys/options").ok["options"])
    assert other.post("/v1/me/passkeys", credential=credential).problem == REJECTED
    first, again = (player.post("/v1/me/passkeys", credential=credential).ok for _ in range(2))
    assert [first] == [again] == player.get("/v1/me/passkeys").ok["items"]
    assert other.post("/v1/me/passkeys", credential=credential).problem == REJECTED


def test_a_player_with_a_passkey_can_sign_their_last_device_out(api):
    player = api.new_player()
    key, (token,) = add_passkey(player), player.get("/v1/me/tokens").ok["items"]
    assert player.delete(f"/v1/me/tokens/{token['id']}").status == 204
    assert sign_in(api, key).ok["id"] == player.id


def test_a_passkey_for_the_servers_old_address_is_no_way_back(api, make_app):
    player = api.new_player()
    add_passkey(player)
    moved = player.at(make_app(public_url="https://new.test"))
    (token,) = moved.get("/v1/me/tokens").ok["items"]
    assert moved.get("/v1/me/passkeys").ok["items"] == []
    assert moved.delete(f"/v1/me/tokens/{token['id']}").problem == (409, "last_token")


def test_a_repeated_request_for_a_token_leaves_no_second_device(api):
    player, key = api.new_player(), {"Idempotency-Key": "mine"}
    credential = signed(api, add_passkey(player))
    for _ in range(2):
        by_passkey = api.post("/v1/passkeys/tokens", key, credential=credential).ok
        by_link = player.post("/v1/me/tokens", key).ok
    for made in (by_passkey, by_link):
        assert len(Client(api.target, made["token"]).get("/v1/me/tokens").ok["items"]) == 3
