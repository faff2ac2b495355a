"""Web Push, to a stand-in push service on loopback."""

import json
import re

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from prometheus_client import REGISTRY

from sevens.engine.times import DAY, SECOND
from tests.support import sql
from tests.support.client import Client, Table
from tests.support.feed import Reader
from tests.support.push import PUSH, Device, base64url, from_base64url
from tests.support.server import Server, eventually
from tests.support.webhooks import deliver_due


@pytest.fixture
def device(receiver):
    receiver.status = 201
    return Device(receiver.url)


@pytest.fixture
def player(api, device):
    player = api.new_player()
    assert player.put(PUSH, **device.subscription).ok
    return player


def start_a_game(player):
    return player.post(player.new_game(bots=["steady"] * 3) + "/join").ok


def signed_claims(authorization, key):
    token, named_key = re.fullmatch("vapid t=(.+), ?k=(.+)", authorization).groups()
    signed, _, signature = token.rpartition(".")
    raw = from_base64url(signature)
    der = utils.encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:]))
    public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), from_base64url(key))
    public.verify(der, signed.encode(), ec.ECDSA(hashes.SHA256()))
    assert named_key == key
    return json.loads(from_base64url(signed.partition(".")[2]))


def test_a_running_server_pushes_a_notice_that_another_library_decrypts(
    empty_url, receiver, device
):
    settings = {"SEVENS_WEBHOOK_ALLOW_PRIVATE": "1", "SEVENS_PUBLIC_URL": "https://sevens.test/"}
    with Server(empty_url, **settings) as server:
        player = Client(server.url).new_player()
        player.put(PUSH, **device.subscription)
        start_a_game(player)
        body, headers, _ = eventually(lambda: receiver.requests)[0]
        claims = signed_claims(headers["Authorization"], player.get("/v1/push/key").ok["key"])
        assert device.decrypt(body) == Reader(player).read()[0]
    assert (claims["aud"] + "/hook", claims["sub"]) == (receiver.url, "https://sevens.test")
    assert headers["Content-Encoding"] == "aes128gcm"


def test_a_turn_is_pushed_only_if_it_still_waits_after_20_seconds(
    clock, service, api, receiver, device
):
    table = Table(api, people=1)
    table.players[0].put(PUSH, **device.subscription)
    for wait, moves, pushes in [(0, True, 0), (20 * SECOND - 1, True, 0), (1, False, 0)]:
        clock.now += wait
        deliver_due(service)
        assert len(receiver.requests) == pushes
        if moves:
            view = table.move()
    clock.now += 20 * SECOND
    deliver_due(service)
    ((body, headers, _),) = receiver.requests
    assert device.decrypt(body)["data"]["version"] == view["version"]
    assert int(headers["TTL"]) == (3 * DAY - 20 * SECOND - 1) // SECOND
    expires_in = signed_claims(headers["Authorization"], api.get("/v1/push/key").ok["key"])["exp"]
    assert 0 < expires_in * SECOND - clock.now < DAY


def test_a_topic_joins_one_games_turns_without_naming_the_game(clock, service, player, receiver):
    games = [start_a_game(player)["id"] for _ in range(2)]
    deliver_due(service)
    receiver.requests.clear()
    for wait in (DAY, 1.5 * DAY):
        clock.now += int(wait)
        service.timeouts.run_due()
        deliver_due(service)
    topics = [headers["Topic"] for _, headers, _ in receiver.requests]
    assert (len(topics), len(set(topics))) == (4, 2) and not set(topics) & set(games)
    assert all(re.fullmatch("[A-Za-z0-9_-]{1,32}", topic) for topic in topics)


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_gets_nothing_more(service, player, receiver, status):
    receiver.status = status
    start_a_game(player)
    deliver_due(service)
    start_a_game(player)
    deliver_due(service)
    state = player.get(PUSH).ok
    assert (state["disabled"], state["pending"], len(receiver.requests)) == (True, 0, 1)
    again = player.put(PUSH, **Device(receiver.url).subscription).ok
    assert (again["disabled"], again["last_delivery"]["status"]) == (False, status)


def test_429_holds_pushes_back_for_as_long_as_it_asks(clock, service, player, receiver):
    receiver.status, receiver.headers = 429, {"Retry-After": "100"}
    start_a_game(player)
    for wait, requests in [(0, 1), (100 * SECOND - 1, 1), (1, 3)]:
        clock.now += wait
        deliver_due(service)
        receiver.status = 201
        assert len(receiver.requests) == requests


@pytest.mark.parametrize("ending", ["revoking", "unsubscribing", "erasing"])
def test_a_subscription_goes_with_its_token(database, player, device, ending):
    token = player.post("/v1/me/tokens", scope="play").ok
    second = Client(player.target, token["token"])
    assert second.put(PUSH, **Device(device.subscription["endpoint"] + "/2").subscription).ok
    start_a_game(player)
    assert len(sql.contents(database)["outbox"]) == 4
    who, path, left = {
        "revoking": (player, f"/v1/me/tokens/{token['id']}", 1),
        "unsubscribing": (second, PUSH, 1),
        "erasing": (player, "/v1/me", 0),
    }[ending]
    assert who.delete(path).status == 204
    stored = sql.contents(database)
    assert (len(stored["receivers"]), len(stored["outbox"])) == (left, 2 * left)
    assert token["id"] not in str(stored["receivers"])


def test_every_server_has_the_same_key(make_app):
    first, second = (Client(make_app()).get("/v1/push/key").ok["key"] for _ in range(2))
    assert first == second and len(from_base64url(first)) == 65


def test_a_subscription_that_cannot_work_is_refused_with_the_reason(make_app):
    player, good = Client(make_app()).new_player(), Device("https://push.test/1").subscription
    off_curve = base64url(b"\4" + bytes(64))
    for change, field in [
        ({"endpoint": "http://push.test/1"}, "endpoint"),
        ({"endpoint": "https://127.0.0.1/1"}, "endpoint"),
        ({"keys": good["keys"] | {"p256dh": off_curve}}, "keys.p256dh"),
        ({"keys": good["keys"] | {"auth": "short"}}, "keys.auth"),
    ]:
        assert list(player.put(PUSH, **good | change).json["errors"]) == [field]
    padded = good["keys"] | {"auth": good["keys"]["auth"] + "=="}
    assert player.put(PUSH, **good | {"keys": padded, "later": 1}).ok


def test_an_origin_that_is_no_address_does_not_stop_pushes(service, api, receiver, device):
    player, body = api.new_player(), json.dumps(device.subscription)
    page = {"Sec-Fetch-Site": "same-origin", "Origin": "http://localhost:99999"}
    assert player.send("PUT", PUSH, body, page).ok
    start_a_game(player)
    deliver_due(service)
    assert len(receiver.requests) == 1


def test_a_push_that_cannot_be_built_counts_as_a_failed_attempt(clock, service, database, player):
    start_a_game(player)
    sql.run(database, "UPDATE receivers SET public_key = 'AAAA'")
    clock.now += DAY
    deliver_due(service)
    assert sql.contents(database)["outbox"] == []


def test_a_push_service_that_refuses_everything_is_logged_counted_and_shown(
    clock, service, player, receiver, caplog
):
    def failures():
        labels = {"format": "push", "outcome": "failed"}
        return REGISTRY.get_sample_value("sevens_deliveries_total", labels) or 0

    receiver.status, before = 403, failures()
    assert player.get(PUSH).ok["last_delivery"] is None
    start_a_game(player), start_a_game(player)
    deliver_due(service)
    (logged,) = [record.fields for record in caplog.records if record.levelname == "WARNING"]
    assert (logged["format"], logged["host"], logged["player"]) == ("push", "127.0.0.1", player.id)
    assert "403" in logged["error"] and "/hook" not in str(logged)
    assert failures() - before == len(receiver.requests) > 0
    last = player.get(PUSH).ok["last_delivery"]
    assert (last["ok"], last["status"]) == (False, 403)


def test_a_browser_gets_only_the_notices_of_whoever_subscribed_it_last(
    service, api, player, device, receiver
):
    start_a_game(player)
    successor = api.new_player()
    assert successor.put(PUSH, **device.subscription).ok
    start_a_game(player), start_a_game(successor)
    deliver_due(service)
    assert [device.decrypt(body)["data"]["player"] for body, _, _ in receiver.requests] == [
        successor.id
    ]
    assert player.get(PUSH).problem == (404, "not_found")
