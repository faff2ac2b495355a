"""Webhooks in the formats of Discord and Slack."""

import re

import gevent
import pytest

from app.common.settings import Limits
from sevens.engine.times import SECOND
from tests.support.client import Client, Table
from tests.support.clubs import Club
from tests.support.webhooks import WEBHOOK, deliver_due

NAME = "@everyone <@1> <!here> *a* [b](c) & x://"


@pytest.fixture
def connect(clock, service, api, receiver):
    """Connects a player's chat webhook, and discards the test message."""

    def connected(format, player=None, **settings):
        player = player or api.new_player(NAME)
        assert player.put(WEBHOOK, url=receiver.url, format=format, **settings).ok
        deliver_due(service)
        receiver.requests.clear()
        clock.now += SECOND
        return player

    return connected


@pytest.fixture
def lines(clock, service, receiver):
    """What a Discord channel shows once 20 seconds have passed."""

    def shown():
        clock.now += 20 * SECOND
        deliver_due(service)
        return [re.sub(r"\\(.)", r"\1", sent["content"]) for sent in receiver.notices()]

    return shown


def start_a_game(player):
    return player.post(player.new_game(bots=["steady"] * 3) + "/join").ok["id"]


def test_discord_gets_a_line_in_which_names_are_only_text(api, receiver, connect, lines):
    player, rival = connect("discord"), api.new_player(NAME)
    table = Table.of(player.new_game(bots=["steady"] * 2), [player, rival])
    table.play_until(lambda view: view["turn"] == 0)
    about = f"Game {table.id[:6]}, against {NAME} and 2 bots. http://localhost/#/game/{table.id}"
    assert lines() == [f"Sevens: {NAME}, it is your turn. {about}"]
    (sent,) = receiver.notices()
    assert not re.search(r"(?<!\\)[@<*\[/]", sent["content"].rpartition(" ")[0])
    assert sent["allowed_mentions"] == {"parse": []}


def test_slack_gets_a_line_in_which_a_name_is_only_text(clock, service, receiver, connect):
    game = start_a_game(connect("slack"))
    clock.now += 20 * SECOND
    deliver_due(service)
    (sent,) = receiver.notices()
    assert "@everyone &lt;@1&gt; &lt;!here&gt; *a* [b](c) &amp;" in sent["text"]
    assert sent["text"].endswith(f"/#/game/{game}") and sent["mrkdwn"] is False


def test_a_line_names_the_club_and_a_host_who_has_no_seat(api, connect, lines):
    club = Club(api, 3)
    host, guest, other = club.members
    connect("discord", guest, types=["invited"]), connect("discord", host, types=["game_ended"])
    game = host.post("/v1/games", club=club.id, invite=[guest.id, other.id], bots=["random"]).ok
    which = f"Game {game['id'][:6]} of Thursdays"
    assert (
        f"invited to a game. {which}, hosted by Member 0, against Member 2 and 1 bot." in lines()[0]
    )
    host.post(f"/v1/games/{game['id']}/cancel")
    assert f"Member 0, your game was cancelled. {which}, with 1 bot." in lines()[1]


def test_a_live_game_is_told_only_at_its_end(clock, service, api, connect, lines):
    table = Table(api, people=1, rules={"deals": 1})
    connect("discord", table.players[0])
    while table.move()["status"] == "playing":
        clock.now += 20 * SECOND - 1
        deliver_due(service)
    (line,) = lines()
    assert "your game is over" in line


@pytest.mark.parametrize("format", ["discord", "slack"])
def test_connecting_sends_one_test_message(clock, service, api, receiver, format):
    player = api.new_player()
    for _ in range(2):
        assert player.put(WEBHOOK, url=receiver.url, format=format).ok
        deliver_due(service)
        clock.now += SECOND
    assert "Aiko, this channel is connected" in str(*receiver.notices())
    assert player.get(WEBHOOK).ok["last_delivery"]["ok"]


def test_a_player_connects_a_chat_only_so_often(make_app, receiver):
    app = make_app(webhook_allow_private=True, limits=Limits(new_tokens=2))
    player, formats = Client(app).new_player(), ["standard"] * 3 + ["discord", "slack", "discord"]
    statuses = [player.put(WEBHOOK, url=receiver.url, format=each).status for each in formats]
    assert statuses == [200] * 5 + [429]


def test_a_program_gets_no_test_message(service, api, receiver):
    player = api.new_player()
    for format in ("slack", "standard"):
        assert player.put(WEBHOOK, url=receiver.url, format=format).ok
    deliver_due(service)
    assert receiver.requests == []


@pytest.mark.parametrize("version", ["", "/v6", "/v10"])
def test_discord_is_called_as_its_reference_asks(service, api, receiver, version):
    url = f"{receiver.origin}/api{version}/webhooks/1/token?thread_id=2"
    assert api.new_player().put(WEBHOOK, url=url, format="discord").ok["url"] == url
    deliver_due(service)
    ((_, headers, _),) = receiver.requests
    assert headers[":path"] == "/api/v10/webhooks/1/token?thread_id=2"
    assert re.fullmatch(r"DiscordBot \(http://localhost, [\d.]+\)", headers["User-Agent"])


@pytest.mark.parametrize(
    ("format", "status", "headers", "pause"),
    [
        ("slack", 200, {}, SECOND),
        ("discord", 204, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "1.5"}, 1500),
        ("discord", 429, {"Retry-After": "5"}, 5 * SECOND),
    ],
)
def test_players_who_share_a_channel_share_its_rate(
    clock, service, receiver, connect, format, status, headers, pause
):
    for player in [connect(format) for _ in range(3)]:
        start_a_game(player)
    receiver.status, receiver.headers = status, headers
    for wait, requests in [(20 * SECOND, 1), (pause - 1, 1), (1, 2)]:
        clock.now += wait
        deliver_due(service)
        assert len(receiver.requests) == requests


def test_a_player_who_joins_a_paused_channel_waits_too(clock, service, api, receiver, connect):
    receiver.status, receiver.headers = 429, {"Retry-After": "60"}
    connect("discord")
    assert api.new_player().put(WEBHOOK, url=receiver.url, format="discord").ok
    deliver_due(service)
    assert receiver.requests == []


def test_a_shared_channel_is_called_for_one_player_at_a_time(clock, service, receiver, connect):
    for player in [connect("discord") for _ in range(3)]:
        start_a_game(player)
    clock.now += 20 * SECOND
    service.dispatcher.dispatch()
    gevent.wait(timeout=30)
    assert len(receiver.requests) == 1


@pytest.mark.parametrize(("format", "is_given_up"), [("discord", True), ("standard", False)])
def test_a_deleted_chat_webhook_is_not_called_again(
    clock, service, receiver, connect, format, is_given_up
):
    player, receiver.status = connect(format), 404
    start_a_game(player)
    clock.now += 20 * SECOND
    deliver_due(service)
    assert player.get(WEBHOOK).ok["disabled"] == is_given_up


def test_lines_are_in_the_webhooks_language(clock, service, api, receiver):
    player, rival = api.new_player("愛子"), api.new_player("{name}")
    wanted = {"url": receiver.url, "format": "slack", "types": ["game_started"]}
    assert player.put("/v1/me/webhook", **wanted, language="xx").status == 422
    assert player.put("/v1/me/webhook", **wanted, language="ja").ok["language"] == "ja"
    table = Table.of(player.new_game(bots=["steady"] * 2), [player, rival])
    for _ in range(2):
        clock.now += 2 * SECOND
        deliver_due(service)
    connected, started = (line["text"] for line in receiver.notices())
    assert "接続しました" in connected
    assert started.startswith(
        f"七並べ：愛子さん、ゲームが始まりました。ゲーム{table.id[:6]}、相手は{{name}}とボット2人。"
    )
