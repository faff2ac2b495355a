"""How the dispatcher treats each response, and keeps failing receivers apart from the rest."""

import socket
import ssl
from email.utils import formatdate

import gevent
import pytest
import trustme
from standardwebhooks.webhooks import Webhook

from app.notices import http_client
from sevens.engine.times import DAY, SECOND
from tests.support import patient, sql
from tests.support.client import Client
from tests.support.receiver import Receiver
from tests.support.server import Server, eventually
from tests.support.webhooks import WEBHOOK, claim_due, deliver_due, subscribe_next_player

HINTS = b"HTTP/1.1 103 Early Hints\r\nLink: </a.css>; rel=preload\r\n\r\n"


def cause_a_notice(player):
    assert player.post(player.new_game(bots=["steady"] * 3) + "/join").ok


@pytest.fixture
def player(api, receiver):
    player = api.new_player()
    player.secret = player.put(WEBHOOK, url=receiver.url).ok["secret"]
    return player


def test_410_disables_the_webhook_until_it_is_set_again(clock, service, table, receiver):
    player, secret = subscribe_next_player(table, receiver.url)
    receiver.status = 410
    cause_a_notice(player), cause_a_notice(player)
    deliver_due(service)
    table.pass_turn()
    state = player.get(WEBHOOK).ok
    assert (state["disabled"], state["pending"], len(receiver.requests)) == (True, 0, 1)
    again = player.put(WEBHOOK, url=receiver.url).ok
    assert (again["disabled"], again["secret"]) == (False, secret)
    for _ in range(4):
        table.pass_turn()
    assert player.get(WEBHOOK).ok["pending"] == 1


def test_410_from_an_address_that_was_replaced_disables_nothing(clock, service, player, receiver):
    receiver.status = 410
    cause_a_notice(player)
    (under_way,) = claim_due(service)
    player.put(WEBHOOK, url=receiver.url + "/new")
    service.dispatcher.deliver(under_way)
    state = player.get(WEBHOOK).ok
    assert (state["disabled"], state["pending"]) == (False, 1)


@pytest.mark.parametrize("form", ["seconds", "date"])
def test_retry_after_holds_back_every_notice_for_the_receiver(
    clock, service, player, receiver, form
):
    clock.now -= clock.now % SECOND
    until = clock.now + 600 * SECOND
    header = "600" if form == "seconds" else formatdate(until / SECOND, usegmt=True)
    receiver.status, receiver.headers = 429, {"Retry-After": header}
    cause_a_notice(player), cause_a_notice(player)
    deliver_due(service)
    cause_a_notice(player)
    receiver.status = 204
    for clock.now, requests in [(until - 1, 1), (until, 4)]:
        deliver_due(service)
        assert len(receiver.requests) == requests


@pytest.mark.parametrize(
    ("header", "most"), [("soon", 2 * SECOND), ("-5", 2 * SECOND), ("9" * 30, DAY)]
)
def test_a_senseless_retry_after_does_no_harm(clock, service, player, receiver, header, most):
    receiver.status, receiver.headers = 503, {"Retry-After": header}
    cause_a_notice(player)
    deliver_due(service)
    assert most / 2 < service.dispatcher.backlog(of_push=False).first_due - clock.now <= most


def test_one_failure_drops_all_that_has_waited_for_a_day(clock, service, player, receiver):
    receiver.status = 500
    for _ in range(3):
        cause_a_notice(player)
    clock.now += DAY
    cause_a_notice(player)
    deliver_due(service)
    assert player.get(WEBHOOK).ok["pending"] == 1 and len(receiver.requests) == 1


def test_interim_responses_are_skipped_but_not_without_end(receiver):
    receiver.interim = HINTS + b"HTTP/1.1 100 Continue\r\n\r\n" + HINTS
    assert http_client.post(receiver.url, b"{}", {}, allow_private=True).status == 204
    receiver.interim = HINTS * 100
    with pytest.raises(http_client.RequestFailed, match="not HTTP"):
        http_client.post(receiver.url, b"{}", {}, allow_private=True)


def test_https_is_delivered_only_to_a_trusted_certificate_for_that_host(tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "trusted.pem")
    settings = {"SEVENS_WEBHOOK_ALLOW_PRIVATE": "1", "SSL_CERT_FILE": str(tmp_path / "trusted.pem")}
    with Server(f"sqlite:///{tmp_path}/db", **settings) as server:
        for issuer, name, is_delivered in [
            (authority, "127.0.0.1", True),
            (authority, "other.test", False),
            (trustme.CA(), "127.0.0.1", False),
        ]:
            tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            issuer.issue_cert(name).configure_cert(tls)
            with Receiver(tls=tls) as receiver:
                player = Client(server.url).new_player()
                secret = player.put(WEBHOOK, url=receiver.url).ok["secret"]
                cause_a_notice(player)
                last = eventually(lambda player=player: player.get(WEBHOOK).ok["last_delivery"])
                player.delete(WEBHOOK)
            if is_delivered:
                assert last["ok"] and Webhook(secret).verify(*receiver.requests[0][:2])
            else:
                assert "CERTIFICATE_VERIFY_FAILED" in last["error"] and not receiver.requests


@pytest.mark.slow
@pytest.mark.parametrize(("count", "last_error"), [(2000, None), (6000, "It hung.")])
def test_receivers_that_hang_leave_slots_for_a_healthy_one(
    database, empty_url, api, player, receiver, count, last_error
):
    """Their messages are older, and none of their requests ends before the healthy one's does."""
    with socket.create_server(("127.0.0.1", 0)) as silent:
        numbers = f"""WITH RECURSIVE numbers (n) AS
            (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"""
        for rows in (
            "players (id, name, created_at, erased) SELECT 'p' || n, 'Name', 0, false",
            "receivers (key, player_id, format, url, destination, secret, site, last_error) "
            "SELECT 1000 + n, 'p' || n, 'standard', :url, 'd' || n, :secret, '', :error",
            "outbox SELECT 'n' || n, 1000 + n, '{}', 0, 0, 0, NULL",
        ):
            url = f"http://127.0.0.1:{silent.getsockname()[1]}/"
            values = {"url": url, "secret": player.secret, "error": last_error}
            sql.run(database, f"{numbers} INSERT INTO {rows} FROM numbers", **values)
        cause_a_notice(player)
        with Server(empty_url, program=patient.PROGRAM, SEVENS_WEBHOOK_ALLOW_PRIVATE="1"):
            eventually(lambda: receiver.requests)
        assert sql.run(
            database, "SELECT count(last_at) FROM receivers WHERE url = :url", url=url
        ) == [(0,)]


def test_a_success_that_is_recorded_late_does_not_hide_a_later_failure(
    clock, service, player, receiver
):
    cause_a_notice(player), cause_a_notice(player)
    earlier, later = claim_due(service)
    receiver.status = 500
    service.dispatcher.deliver(later)
    receiver.status, clock.now = 204, clock.now - 1
    service.dispatcher.deliver(earlier)
    state = player.get(WEBHOOK).ok
    assert (state["last_delivery"]["ok"], state["pending"]) == (False, 1)


def test_an_idle_dispatcher_polls_with_one_statement(service, player):
    with sql.statements(service.database, with_commits=True) as seen:
        service.dispatcher.dispatch()
    assert len(seen) == 1


@pytest.mark.parametrize(("status", "headers"), [(500, {}), (429, {"Retry-After": "0.2"})])
def test_a_short_delay_ends_without_waiting_for_the_next_poll(
    service, player, receiver, monkeypatch, status, headers
):
    monkeypatch.setattr("app.notices.dispatcher._backoff", lambda attempts: 100)
    receiver.status, receiver.headers = status, headers
    cause_a_notice(player)
    service.dispatcher.has_work.clear()
    service.dispatcher.dispatch()
    assert service.dispatcher.has_work.wait(30)
    receiver.status = 204
    service.dispatcher.dispatch()
    gevent.wait(timeout=30)
    assert [status for _, _, status in receiver.requests] == [status, 204]
