import socket
from itertools import pairwise

import pytest
from standardwebhooks.webhooks import Webhook

from app.notices import http_client
from sevens.engine.times import DAY
from tests.support import sql
from tests.support.apps import new_app, oauth
from tests.support.client import Client, Table
from tests.support.receiver import Receiver
from tests.support.server import Server, eventually, sevens
from tests.support.webhooks import WEBHOOK, deliver_due, subscribe_next_player


def test_a_player_is_told_of_their_turn_and_of_the_end(clock, service, table, receiver):
    player, _ = subscribe_next_player(table, receiver.url)
    table.pass_turn()
    deliver_due(service)
    others = [other for other in table.players if other is not player]
    for resigning in [*others, player]:
        resigning.post(f"{table.path}/resign")
    deliver_due(service)
    last = table.view()["version"]
    assert sorted((notice["type"], notice["data"]) for notice in receiver.notices()) == [
        (
            "game_ended",
            {"game": table.id, "version": last, "status": "finished", "player": player.id},
        ),
        ("your_turn", {"game": table.id, "version": 6, "status": "playing", "player": player.id}),
    ]
    state = player.get(WEBHOOK).ok
    assert (state["pending"], state["last_delivery"]["ok"]) == (0, True)
    assert "secret" not in state


def test_the_last_to_join_is_told_of_the_first_turn_and_a_cancellation_is_told_too(
    clock, service, api, receiver
):
    player = api.new_player()
    player.put(WEBHOOK, url=receiver.url)
    for bots in (3, 0):
        game = player.new_game(bots=["steady"] * bots)
        player.post(f"{game}/join")
    player.post(f"{game}/cancel")
    Table(api, people=1)
    assert len(sql.contents(service.database)["outbox"]) == 2
    deliver_due(service)
    told = {(notice["type"], notice["data"]["status"]) for notice in receiver.notices()}
    assert told == {("your_turn", "playing"), ("game_ended", "cancelled")}


def test_a_turn_that_has_passed_is_not_told(clock, service, api, table, receiver):
    player, _ = subscribe_next_player(table, receiver.url)
    other_game = player.new_game(bots=["steady"] * 3)
    waiting = player.post(f"{other_game}/join").ok
    for pending in (2, 1, 1, 1, 2):
        table.pass_turn()
        assert player.get(WEBHOOK).ok["pending"] == pending
    deliver_due(service)
    told = {(notice["data"]["game"], notice["data"]["version"]) for notice in receiver.notices()}
    assert told == {(waiting["id"], waiting["version"]), (table.id, 10)}


def test_a_corrected_url_gets_the_waiting_notices_at_once(clock, service, table, receiver):
    with Receiver(500) as broken:
        player, _ = subscribe_next_player(table, broken.url)
        table.pass_turn()
        deliver_due(service)
    player.put(WEBHOOK, url=receiver.url)
    deliver_due(service)
    assert receiver.notices() == broken.notices() != []


def test_a_redirect_is_a_failure_that_is_retried_ever_later_for_a_day(
    clock, service, table, receiver
):
    receiver.status = 307
    player, _ = subscribe_next_player(table, receiver.url)
    table.pass_turn()
    attempts = []
    while pending := sql.run(service.database, "SELECT due_at FROM outbox"):
        ((clock.now,),) = pending
        attempts.append(clock.now)
        deliver_due(service)
    pauses = [later - earlier for earlier, later in pairwise(attempts)]
    assert pauses[:10] == sorted(pauses[:10]) and attempts[-2] < attempts[0] + DAY <= attempts[-1]
    assert len(receiver.requests) == len(attempts)
    assert player.get(WEBHOOK).ok["last_delivery"]["status"] == 307


def test_a_webhook_keeps_its_secret_until_it_is_removed_with_its_notices(database, table, receiver):
    player, secret = subscribe_next_player(table, receiver.url)
    assert player.put(WEBHOOK, url=f" {receiver.url}\n").ok["secret"] == secret
    table.pass_turn()
    assert [player.delete(WEBHOOK).status for _ in range(2)] == [204, 204]
    assert player.get(WEBHOOK).problem == (404, "not_found")
    assert sql.contents(database)["outbox"] == []
    assert player.put(WEBHOOK, url=receiver.url).ok["secret"] != secret


def test_a_url_that_cannot_be_called_is_rejected_with_the_reason(make_app):
    player = Client(make_app()).new_player()
    for url, reason in [
        ("ftp://receiver.test/", "http or https"),
        ("receiver.test", "http or https"),
        ("http://receiver.test/a\r\nb", "http or https"),
        ("http://me:pw@receiver.test/", "password"),
        ("http://127.0.0.1/", "public"),
    ]:
        assert reason in player.put(WEBHOOK, url=url).json["errors"]["url"][0]


def test_a_name_that_resolves_to_a_private_address_is_not_called(receiver, monkeypatch):
    resolve, asked = socket.getaddrinfo, []

    def fake_resolver(host, *arguments, **options):
        asked.append(host)
        return resolve("127.0.0.1", *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", fake_resolver)
    url = f"http://receiver.test:{receiver.port}/hook"
    with pytest.raises(http_client.RequestFailed, match="no public address"):
        http_client.post(url, b"{}", {}, allow_private=False)
    assert receiver.requests == []

    asked.clear()
    assert http_client.post(url, b"{}", {}, allow_private=True).status == 204
    assert asked.count(b"receiver.test") == 1, "a second lookup could differ from the one checked"
    assert receiver.requests[0][1]["Host"] == f"receiver.test:{receiver.port}"


def test_only_globally_routed_addresses_are_public():
    others = "127.0.0.1 10.0.0.1 169.254.0.1 100.64.0.1 0.0.0.0 224.0.0.1 192.0.0.100 ::1 fd00::1"
    wrapped = "::ffff:127.0.0.1 64:ff9b::7f00:1 2002:7f00:1::"
    assert not any(map(http_client.is_public, f"{others} {wrapped}".split()))
    assert all(map(http_client.is_public, ["93.184.215.14", "2606:2800::1"]))


def test_a_notice_outlives_a_killed_server_and_a_failing_receiver(postgres_url, receiver):
    receiver.status = 500
    allow = {"SEVENS_WEBHOOK_ALLOW_PRIVATE": "1"}
    with Server(postgres_url, **allow) as doomed, Server(postgres_url, **allow) as survivor:
        table = Table(Client(doomed.url))
        player, secret = subscribe_next_player(table, receiver.url)
        table.pass_turn()
        doomed.kill()
        player = player.at(survivor.url)
        assert eventually(lambda: player.get(WEBHOOK).ok["last_delivery"])["status"] == 500
        receiver.status = 204
        eventually(lambda: player.get(WEBHOOK).ok["last_delivery"]["ok"])
    body, headers, _ = receiver.requests[-1]
    assert Webhook(secret).verify(body, headers)["data"]["version"] == 6
    assert len({headers["webhook-id"] for _, headers, _ in receiver.requests}) == 1


def test_a_slow_receiver_delays_neither_a_move_nor_another_receiver(tmp_path, receiver):
    url = f"sqlite:///{tmp_path}/db"
    with Server(url, SEVENS_WEBHOOK_ALLOW_PRIVATE="1") as server, Receiver() as slow:
        slow.may_respond.clear()
        table = Table(Client(server.url))
        stuck, _ = subscribe_next_player(table, slow.url)
        table.pass_turn()
        eventually(lambda: slow.requests)
        subscribe_next_player(table, receiver.url)
        table.pass_turn()
        eventually(lambda: receiver.requests)
        assert stuck.get(WEBHOOK).ok["last_delivery"] is None, "its first attempt is still open"


def test_each_app_has_a_webhook_of_its_own_which_ends_with_its_token(service, table, receiver):
    player, _ = subscribe_next_player(table, receiver.url)
    kept, revoked = new_app(player), new_app(player)
    assert kept.get(WEBHOOK).status == 404 and not kept.get("/v1/me").ok["has_webhook"]
    assert kept.put(WEBHOOK, url=receiver.url, format="slack").problem == (422, "invalid_request")
    secret = kept.put(WEBHOOK, url=f"{receiver.origin}/kept").ok["secret"]
    assert revoked.put(WEBHOOK, url=f"{receiver.origin}/revoked").ok
    table.pass_turn()
    assert oauth(player, "revoke", token=revoked.token).status == 200
    deliver_due(service)
    assert sorted(headers[":path"] for _, headers, _ in receiver.requests) == ["/hook", "/kept"]
    ((body, headers, _),) = receiver.requests_to("/kept")
    assert [Webhook(secret).verify(body, headers)] == receiver.notices("/hook")
    assert headers["webhook-id"] == receiver.notices()[0]["id"]
    assert kept.delete(WEBHOOK).status == 204 and player.get(WEBHOOK).ok["url"] == receiver.url


def test_an_app_is_told_nothing_while_its_player_is_banned(service, table, receiver):
    player, _ = subscribe_next_player(table, receiver.url)
    assert new_app(player).put(WEBHOOK, url=f"{receiver.origin}/app").ok
    assert sevens(service.settings.database_url, "player", "ban", player.id).returncode == 0
    table.pass_turn()
    deliver_due(service)
    assert [headers[":path"] for _, headers, _ in receiver.requests] == ["/hook"]
