"""Games under `sevens/2`, over HTTP."""

import zlib
from collections import Counter

import pytest

from app.admin.audit import audit_games
from sevens.engine.rules import NAMED_SETS
from sevens.engine.times import DAY
from sevens.records.verifying import verify
from tests.support import sql
from tests.support.client import Client, Table
from tests.support.receiver import Receiver
from tests.support.stream import open_stream
from tests.support.webhooks import WEBHOOK, deliver_due

FAN_TAN = dict(NAMED_SETS["fan-tan"])


def ids(client, path):
    return [view["id"] for view in client.get(path).ok["items"]]


@pytest.mark.parametrize("rules", [FAN_TAN | {"seats": 10}, {"seats": 3, "tunnel": "one_way"}])
def test_a_game_is_played_stored_and_verified(service, database, api, rules):
    table = Table(api, people=2, rules=rules | {"deals": 2})
    final = table.finish()
    assert final["rules"].items() >= (rules | {"ruleset": "sevens/2"}).items()
    assert len(final["rules"]) == 9 and len(final["seats"]) == rules["seats"]
    service.repository.cache.clear()
    assert table.view() == final | {"you": None}
    assert verify(api.get(f"{table.path}/record").ok).result == "verified"
    dealt = api.get(f"{table.path}?at={rules['seats'] + 1}").ok
    assert sum(len(seat["hand"]) for seat in dealt["seats"]) + len(dealt["table"]) == 52
    assert list(audit_games(database)) == [None]


def test_streams_and_careers_follow_a_house_game(server):
    table = Table(Client(server.url), people=1, rules=FAN_TAN | {"seats": 7, "deals": 1})
    (player,) = table.players
    with open_stream(player, f"{table.path}/stream?after=0") as messages:
        final = table.finish()
        heard = list(messages)
    assert [data for name, _, data in heard if name == "log"] == table.events()
    assert heard[-1][2] == final
    career = player.get(f"/v1/players/{player.id}").ok
    assert (career["games"], career["chips"]) == (1, final["seats"][0]["chips"])


def test_a_webhook_is_told_only_of_turns_that_wait(make_app):
    app = make_app(webhook_allow_private=True)
    table = Table(Client(app), people=5, rules=FAN_TAN | {"seats": 5, "deals": 1})
    with Receiver() as receiver:
        for player in table.players:
            player.put(WEBHOOK, url=receiver.url)
        for _ in range(10):
            view = table.move()
            deliver_due(app.extensions["sevens"])
            told = receiver.notices()[-1]["data"]
            assert (told["version"], told["player"]) == (view["version"], table.on_turn()[0].id)
    assert len(receiver.requests) == 10


def test_under_must_play_only_the_rules_pass_and_nobody_is_left_without_a_move(api):
    table = Table(api, people=5, rules=FAN_TAN | {"seats": 5, "deals": 1})
    player, view = table.on_turn()
    waiting = table.players[view["turn"] - 1]
    for each in (player, waiting):
        assert each.put(f"{table.path}/plan", deal=1, otherwise="pass").ok
    body = {"version": view["version"]}
    assert player.post(f"{table.path}/pass", **body).problem == (409, "must_play")
    assert waiting.post(f"{table.path}/pass", **body).problem == (409, "not_your_turn")
    assert {seat["passes_left"] for seat in view["seats"]} == {None}
    table.finish()
    assert {event["by"] for event in table.events() if event["type"] == "passed"} <= {"rules"}


def test_under_must_play_the_clock_plays_and_then_a_bot_takes_over(clock, service, api):
    table = Table(api, people=1, rules=FAN_TAN)
    _, view = table.on_turn()
    for _ in range(2):
        clock.now += 4 * DAY
        service.timeouts.run_due()
    by_clock = [(e["type"], e.get("card")) for e in table.events() if e.get("by") == "clock"]
    assert by_clock == [("played", view["you"]["playable"][0]), ("resigned", None)]
    assert table.view()["status"] == "finished"


@pytest.mark.parametrize(
    ("settings", "field", "advice"),
    [
        ({"rules": {"passes": None}}, "rules.passes", "must_play"),
        ({"rules": {"seats": 5, "chips": [3, 1, -1, -3]}}, "rules.chips", "5 amounts"),
        ({"rules": {"chips": [2, 0, -2]}}, "rules.chips", "4 amounts"),
        ({"rules": {"seats": 3}, "bots": ["random"] * 3}, "bots", "At most 2"),
        ({"bots": ["random"] * 10}, "bots", "At most 3"),
        ({"rules": {"seats": 5, "chips": [1, 2]}}, "rules.chips", "5 amounts"),
        ({"rules": {"ruleset": "sevens/1", "tunnel": "one_way"}}, "rules.ruleset", "sevens/2"),
        ({"rules": {"seats": 11}}, "rules.seats", "3 to 10"),
        ({"rules": {"must_play": "yes"}}, "rules.must_play", "true or false"),
    ],
)
def test_a_bad_combination_names_the_field_and_what_would_do(api, settings, field, advice):
    answer = api.new_player().post("/v1/games", **settings)
    assert answer.problem == (422, "invalid_request")
    assert list(answer.json["errors"]) == [field] and advice in answer.json["errors"][field][0]


def test_a_seat_must_be_one_of_the_games_own(api):
    host = api.new_player()
    three, ten = (host.new_game(rules={"seats": seats}) for seats in (3, 10))
    for answer in (
        host.post(f"{three}/join", seat=3),
        host.put(f"{three}/seats/3", bot="steady"),
        host.delete(f"{three}/seats/3"),
    ):
        assert answer.json["errors"] == {"seat": ["Seats are numbered from 0 to 2."]}
    assert host.post(f"{ten}/join", seat=9).ok["you"]["seat"] == 9


def test_every_list_shows_all_games_unless_it_names_a_ruleset(api):
    player, host = api.new_player(), api.new_player()
    club = player.post("/v1/clubs", name="Tunnellers", rules={"tunnel": "one_way"}).ok["id"]
    player.new_game(club=club)
    player.post(player.new_game(club=club) + "/cancel")
    for rules in ({}, {"tunnel": "one_way"}):
        player.post(player.new_game(listed=True, bots=["random"] * 3, rules=rules) + "/join")
        host.new_game(invite=[player.id], rules=rules)

    def rulesets(path):
        return Counter(view["rules"]["ruleset"] for view in player.get(path).ok["items"])

    for path, standard, house in [
        ("/v1/games?", 1, 1),
        ("/v1/games?status=playing&", 1, 1),
        ("/v1/me/games?turn=mine&", 1, 1),
        ("/v1/me/games?turn=mine&wait=1&", 1, 1),
        *((f"/v1/me/games?order={order}&", 1, 3) for order in ("created", "deadline", "ended")),
        ("/v1/me/invitations?", 1, 1),
        (f"/v1/clubs/{club}/games?", 0, 2),
    ]:
        every = Counter({"sevens/1": standard, "sevens/2": house})
        assert rulesets(path) == rulesets(f"{path}ruleset=any") == every, path
        for ruleset, count in every.items():
            assert rulesets(f"{path}ruleset={ruleset}") == Counter({ruleset: count}), path
        assert list(player.get(f"{path}ruleset=sevens/9").json["errors"]) == ["ruleset"]


def test_erasing_a_player_gives_up_their_house_games(api):
    table = Table(api, people=1, rules=FAN_TAN | {"seats": 6})
    assert table.players[0].delete("/v1/me").status == 204
    assert table.view()["status"] == "finished"


def test_an_unknown_ruleset_is_unsupported_and_never_damaged(clock, service, database, api, caplog):
    table = Table(api, people=1, rules={"seats": 5})
    sql.disable_triggers(database)
    sql.run(database, "UPDATE events SET details = replace(details, 'sevens/2', 'sevens/9')")
    ((state,),) = sql.run(database, "SELECT state FROM snapshots")
    state = zlib.compress(zlib.decompress(state).replace(b"sevens/2", b"sevens/9"))
    sql.run(database, "UPDATE snapshots SET state = :state", state=state)
    service.repository.cache.clear()
    answer = api.get(table.path)
    assert (answer.status, answer.json["reason"]) == (500, "unsupported_ruleset")
    assert ids(table.players[0], "/v1/me/games") == []
    clock.now += 4 * DAY
    service.timeouts.run_due()
    assert table.players[0].delete("/v1/me").status == 204
    assert "unsupported" in caplog.text and "damaged" not in caplog.text + answer.json["detail"]
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []
