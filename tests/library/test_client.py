from concurrent.futures import ThreadPoolExecutor

import pytest

import sevens
from tests.support.apps import query_of
from tests.support.client import Client
from tests.support.postgres import free_port
from tests.support.server import Server
from tests.support.server import sevens as command
from tests.support.unreliable import unreliable


def first_card(view, events):
    assert events[-1]["hash"] == view["hash"] and len(events) == view["version"]
    return next(iter(view["you"]["playable"]), None)


def player_at(url, **options):
    client = sevens.Client(url, **options)
    client.id = client.register("Aiko")["id"]
    return client


def test_two_clients_play_across_servers_with_entropy_and_keep_receipts(urls, tmp_path):
    host, guest = player_at(urls[0], receipt_folder=tmp_path), player_at(f" {urls[1]}/v1/")
    game = host.post("/games", bots=["steady"] * 2, rules={"deals": 2})["id"]
    with ThreadPoolExecutor() as pool:
        last = list(pool.map(lambda client: client.play(game, first_card), (host, guest)))
    assert [view["status"] for view in last] == ["finished"] * 2
    assert host.join(game) == last[0] and guest.receipts[game]["hash"] == last[0]["hash"]
    joins = [event for event in host.items(f"/games/{game}/events") if event.get("player")]
    assert [len(event["entropy"]) for event in joins] == [32, 32]
    kept, record = tmp_path / f"{game}.json", f"{urls[0]}/v1/games/{game}/record"
    assert len(kept.read_text().splitlines()) == 2
    assert command("", "verify", record, "--receipt", kept).returncode == 0


def test_it_pages_and_its_errors_have_the_code(urls):
    client = player_at(urls[0])
    made = [client.post("/games")["id"] for _ in range(5)]
    assert [view["id"] for view in client.items("/me/games", limit=2)] == made[::-1]
    assert client.delete("/me/webhook") is None and client.patch("/me", name="Bo")["name"] == "Bo"
    for code, attempt in {
        "not_found": lambda: client.join("../me"),
        "invalid_request": lambda: client.post("/games", rules={"deals": 0}),
        "no_server": lambda: sevens.Client(f"http://127.0.0.1:{free_port()}").get("/keys"),
    }.items():
        with pytest.raises(sevens.ApiError) as raised:
            attempt()
        assert raised.value.code == code


def test_it_waits_for_a_strangers_invitation_and_follows_the_feed(urls):
    client, stranger = player_at(urls[0]), Client(urls[1]).new_player()
    invitations, feed = client.invitations(), client.feed()
    assert next(invitations) == [] and next(feed).is_fresh_start
    with ThreadPoolExecutor() as pool:
        for count in (1, 2):
            waiting = pool.submit(next, invitations)
            stranger.new_game(invite=[client.id], bots=["steady"] * 3)
            assert len(waiting.result(20)) == count
    client.join(waiting.result()[0]["id"])
    notices = next(feed)
    assert notices.items[0]["type"] == "game_started" and not notices.is_fresh_start


def test_it_signs_in_by_the_device_flow_and_out_again(urls, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _: None)
    player, client = Client(urls[1]).new_player(), sevens.Client(urls[0])
    with pytest.raises(sevens.ApiError) as raised:
        client.sign_in("App", lambda link: player.post("/v1/grants/deny", **query_of(link)))
    assert raised.value.code == "access_denied"
    me = client.sign_in("App", lambda link: player.post("/v1/me/grants", **query_of(link)))
    assert me["id"] == player.id
    client.sign_out()
    assert len(player.get("/v1/me/tokens").ok["items"]) == 1


@pytest.mark.slow
def test_it_plays_on_through_bad_responses_and_a_crash(tmp_path):
    with (
        Server(f"sqlite:///{tmp_path}/sevens.db") as server,
        unreliable(Client(server.url), moves={}) as url,
    ):
        client = player_at(url)
        game = client.post("/games", bots=["steady"] * 3, rules={"deals": 1})["id"]
        view = client.join(game)
        with pytest.raises(sevens.ApiError, match="version"):
            client.move(view, None)
        assert client.move(view, None)["seats"][0]["passes_left"] == 2

        direct, crashes = sevens.Client(server.url, client.token), []

        def crash_once(view, events):
            if not crashes:
                server.kill()
                with pytest.raises(sevens.ApiError, match="No server"):
                    sevens.Client(server.url, retry_seconds=0).get("/keys")
                crashes.append(pool.submit(server.start))
            return first_card(view, events)

        with ThreadPoolExecutor() as pool:
            assert direct.play(game, crash_once)["status"] == "finished"


def test_strangers_find_a_game_and_talk(urls):
    clients = [player_at(url) for url in (*urls, urls[0])]
    views = [each.find_game(rules={"seats": 3}, turn_seconds=77) for each in clients]
    game = views[0]["id"]
    assert (views[2]["id"], views[2]["status"]) == (game, "playing")
    heard = clients[1].messages(game)
    for text in ("Hello!", "Good luck!"):
        assert clients[0].say(game, text) == next(heard)
    assert len(list(clients[2].items(f"/games/{game}/messages", limit=1))) == 2
