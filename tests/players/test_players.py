import gevent
import pytest

from app.db.errors import Unavailable
from app.games.changes import AfterCommit, has_events
from app.games.repository import GameRepository
from app.players import tokens
from tests.support import sql
from tests.support.client import Client, Table


def test_a_new_player_is_known_by_its_token(api):
    created = api.post("/v1/players", name="Aiko")
    assert created.status == 201
    me = Client(api.target, created.json["token"]).get("/v1/me").ok
    assert (me["id"], me["name"]) == (created.json["id"], "Aiko")
    assert "token" not in me


def test_tokens_are_not_stored(api, database):
    token = api.new_player().token
    assert token.removeprefix("sevens_") not in repr(sql.contents(database))


def test_names_are_kept_as_text_without_the_spaces_around_them(api):
    for typed, kept in [("  Aiko\n", "Aiko"), ("Rene\u0301", "René"), ("<b>'; --", "<b>'; --")]:
        assert api.new_player(typed).get("/v1/me").ok["name"] == kept


def test_a_name_has_1_to_40_characters(api):
    assert api.post("/v1/players", name="🂧" * 40).status == 201
    for name in ("", "   ", "x" * 41, "\u200b", "\u202eab", "a\x1b[2J"):
        assert list(api.post("/v1/players", name=name).json["errors"]) == ["name"]


def test_a_name_that_shows_as_nothing_is_rejected_and_real_ones_are_kept_in_every_script(api):
    player = api.new_player()
    for blank in ("\u3164", "\uffa0", "\u2800 \u2800", "\u115f\u1160", "\u3164\u200d\U000e0002"):
        for response in (api.post("/v1/players", name=blank), player.patch("/v1/me", name=blank)):
            assert response.json["errors"] == {"name": ["Must have a visible character."]}
    for name in (
        "한글",
        "ㅋㅋ",
        "愛子",
        "मीरा",
        "ژی\u200cلو",
        "ไทย",
        "⠃⠕",
        "👩\u200d🚀",
        "\U0001fae8",
    ):
        assert player.patch("/v1/me", name=name).ok["name"] == name


@pytest.mark.parametrize("header", ["Bearer nonsense", "Bearer", "Basic abc", "Bearer é"])
def test_a_bad_token_is_never_a_spectator(table, header):
    response = table.spectator.get(table.path, {"Authorization": header})
    assert response.problem == (401, "unauthorized")
    assert response.headers["WWW-Authenticate"] == "Bearer"


def test_a_new_name_shows_on_every_server_and_changes_the_etag(make_app, table):
    elsewhere = Client(make_app())
    known = {"If-None-Match": elsewhere.get(table.path).headers["ETag"]}
    assert table.players[1].patch("/v1/me", name="Bo").ok["name"] == "Bo"
    assert elsewhere.get(table.path, known).ok["seats"][1]["player"]["name"] == "Bo"


def test_an_erased_player_resigns_leaves_and_cancels_and_the_logs_stay_whole(database, table):
    player = table.players[1]
    player.patch("/v1/me", name="Forget me")
    hosted, joined = player.new_game(), table.players[0].new_game()
    player.post(f"{joined}/join")
    log = table.events()

    assert player.delete("/v1/me").status == 204

    assert player.get("/v1/me").problem == (401, "unauthorized")
    assert table.spectator.get(hosted).ok["status"] == "cancelled"
    assert table.spectator.get(joined).ok["seats"][0]["state"] == "empty"
    seat = table.view()["seats"][1]
    assert (seat["resigned"], seat["player"]["name"]) == (True, "Erased player")
    assert table.events()[: len(log)] == log
    assert "Forget me" not in repr(sql.contents(database))


def test_a_server_that_still_trusts_an_erased_players_token_seats_nobody(make_app, api):
    game, player = api.new_player().new_game(), api.new_player()
    elsewhere = player.at(make_app())
    elsewhere.get("/v1/me")
    player.delete("/v1/me")
    assert elsewhere.get("/v1/me").problem == (401, "unauthorized")
    assert elsewhere.post(f"{game}/join").problem == (401, "unauthorized")


def test_each_device_has_its_own_token_and_the_last_cannot_be_revoked(api):
    laptop = api.new_player()
    added = laptop.post("/v1/me/tokens", label="Phone").ok
    phone = Client(api.target, added["token"])
    newest, first = phone.get("/v1/me/tokens").ok["items"]
    assert (newest["label"], newest["current"], first["current"]) == ("Phone", True, False)
    assert "token" not in newest

    revoke = f"/v1/me/tokens/{first['id']}"
    assert api.new_player().delete(revoke).problem == (404, "not_found")
    assert [phone.delete(revoke).status for _ in range(2)] == [204, 204]
    assert laptop.get("/v1/me").problem == (401, "unauthorized")
    assert phone.delete(f"/v1/me/tokens/{added['id']}").problem == (409, "last_token")


def test_only_so_many_revoked_tokens_are_kept(api, database, monkeypatch):
    monkeypatch.setattr(tokens, "REVOKED_KEPT", 2)
    player = api.new_player()
    for _ in range(6):
        revoke = "/v1/me/tokens/" + player.post("/v1/me/tokens").ok["id"]
        assert [player.delete(revoke).status for _ in range(2)] == [204, 204]
    assert len(sql.contents(database)["tokens"]) == 4 and player.get("/v1/me").ok


@pytest.mark.parametrize("name", ["Bo", "Erased player"])
def test_an_ended_game_shows_a_new_name_on_every_server_though_its_row_is_untouched(
    make_app, database, api, name
):
    table = Table(api, people=1, listed=True, rules={"deals": 1})
    player = table.players[0]
    player.post(f"{table.path}/resign")
    viewer, lister = Client(make_app()), Client(make_app())
    known = {"If-None-Match": viewer.get(table.path).headers["ETag"]}
    assert lister.get("/v1/games").ok["items"][0]["status"] == "finished"
    rows = sql.contents(database)["games"]

    player.patch("/v1/me", name=name) if name == "Bo" else player.delete("/v1/me")

    assert sql.contents(database)["games"] == rows
    assert viewer.get(table.path, known).ok["seats"][0]["player"]["name"] == name
    assert lister.get("/v1/games").ok["items"][0]["seats"][0]["player"]["name"] == name


def test_a_seat_that_is_taken_during_the_erasure_is_given_up_too(make_app, service, api):
    player, game = api.new_player(), api.new_player().new_game()
    player.post(f"{game}/join")
    elsewhere = player.at(make_app())
    rejoin = AfterCommit(has_events, lambda _: gevent.spawn(elsewhere.post, f"{game}/join").get())
    service.repository.after_commit.append(rejoin)
    assert player.delete("/v1/me").status == 204
    logged = [event["type"] for event in api.get(f"{game}/events").ok["items"]]
    assert logged == ["created", "joined", "left", "joined", "left"]


def test_a_bot_that_opens_a_table_whenever_one_ends_can_be_erased(make_app, service, api):
    bot = api.new_player()
    elsewhere, games = bot.at(make_app()), [bot.new_game()]

    def open_another(_):
        if (response := gevent.spawn(elsewhere.post, "/v1/games").get()).status == 201:
            games.append("/v1/games/" + response.json["id"])

    service.repository.after_commit.append(AfterCommit(has_events, open_another))
    assert bot.delete("/v1/me").status == 204
    assert [api.get(game).ok["status"] for game in games] == ["cancelled"] * 2


def test_an_erasure_that_is_stored_is_a_success_whatever_fails_after_it(api, table, monkeypatch):
    player, get_many, failures = table.players[0], GameRepository.get_many, []

    def fail_once_erased(repository, rows):
        if api.get(f"/v1/players/{player.id}").status == 404:
            failures.append(rows)
            raise Unavailable("the connection was lost")
        return get_many(repository, rows)

    monkeypatch.setattr(GameRepository, "get_many", fail_once_erased)
    assert player.delete("/v1/me").status == 204
    assert failures and table.view()["seats"][0]["resigned"]
