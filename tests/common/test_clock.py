"""Servers with a wrong clock, beside a Postgres with a right one."""

import time
from contextlib import ExitStack
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import pytest
from standardwebhooks.webhooks import Webhook

from tests.support import wrong_clock
from tests.support.client import Client, Table
from tests.support.needs import missing
from tests.support.receiver import Receiver
from tests.support.server import Server, eventually

pytestmark = pytest.mark.slow

HOUR, DAY = 3600, 86_400
SETTINGS = {"SEVENS_METRICS_TOKEN": "m", "SEVENS_WEBHOOK_ALLOW_PRIVATE": "1"}


@pytest.fixture(autouse=True)
def _libfaketime():
    if not wrong_clock.LIBRARY:
        missing("libfaketime")


def seconds_from_now(moment):
    return (moment - datetime.now(UTC)).total_seconds()


@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
@pytest.mark.parametrize(
    ("skew", "moves_monotonic"), [(7 * DAY, False), (7 * DAY, True), (-HOUR, False)]
)
def test_a_wrong_clock_dates_nothing_and_is_reported(clock, api, empty_url, skew, moves_monotonic):
    clock.now -= 2 * HOUR * 1000
    untouched, table = Table(api), Table(api)
    with (
        wrong_clock.WrongClock(moves_monotonic) as wrong,
        Server(empty_url, **SETTINGS, **wrong.settings) as server,
        Receiver() as receiver,
    ):
        table = table.at(server.url)
        secret = (
            table.players[(table.view()["turn"] + 1) % 4]
            .put("/v1/me/webhook", url=receiver.url)
            .ok["secret"]
        )
        player, path, body = table.next_move()
        with wrong.off_by(skew):
            moved = eventually(lambda: succeeded(lambda: player.post(path, **body)))
            eventually(lambda: receiver.requests)
            assert server.metrics("m")["sevens_clock_skew_seconds"] == pytest.approx(skew, abs=5)
            assert "clock is" in server.output() and untouched.view()["version"] == 5
        deadline = datetime.fromisoformat(moved.json["deadline"])
        assert seconds_from_now(deadline) == pytest.approx(3 * DAY, abs=120)
        assert abs(seconds_from_now(parsedate_to_datetime(moved.headers["Date"]))) < 120
        assert Webhook(secret).verify(*receiver.requests[0][:2])["type"] == "your_turn"


def succeeded(send):
    """A jump of the monotonic clock fires every timer, which can cost a request its response."""
    try:
        response = send()
    except OSError:
        return None
    return response if response.status == 200 else None


@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
def test_a_server_times_out_no_turn_until_its_clock_agrees(clock, api, empty_url):
    clock.now -= 4 * DAY * 1000
    overdue = Table(api)
    with wrong_clock.WrongClock() as wrong:
        server = Server(empty_url, **wrong.settings)
        with ExitStack() as stack:
            with wrong.off_by(HOUR):
                stack.enter_context(server)
                eventually(lambda: "3600 seconds ahead of the database's" in server.output())
                time.sleep(2)  # Due turns are looked for every second.
                assert overdue.view()["version"] == 5
            eventually(lambda: overdue.view()["version"] == 6)
            assert "agrees with the database's again" in server.output()


def test_a_limit_used_up_a_week_ahead_does_not_last_for_a_week(postgres_url):
    limits = {"SEVENS_RATE_LIMITS": "on", "SEVENS_LIMIT_NEW_PLAYERS": "1"}
    with (
        wrong_clock.WrongClock() as clock,
        Server(postgres_url, **limits, **clock.settings) as server,
    ):
        api = Client(server.url)
        with clock.off_by(7 * DAY):
            assert [api.post("/v1/players", name="Aiko").status for _ in range(2)] == [201, 429]
        eventually(lambda: api.post("/v1/players", name="Bo").status == 201, 10)
