import pytest

from app.admin.audit import audit_games
from app.games.commands.hosting import Lineup, NewGame, draw_game
from app.games.transaction import DrawnGame
from sevens.engine.actions import Joined, Left
from sevens.engine.decide import decide
from sevens.engine.hidden import Hidden
from tests.support.client import Client


@pytest.fixture
def host(api):
    return api.new_player()


def much_visited(service, host, events):
    """The path of a waiting game in which a bot has come and gone until its log is this long."""
    game, log, secrets, *_ = draw_game(host.id, NewGame(), Lineup({}, {}))
    while game.version < events:
        action = Left(3, "host") if game.seats[3] else Joined(3, None, "random", "")
        game, event = decide(game, action, game.at, Hidden(secrets))
        log.append(event)
    with service.repository.transaction() as transaction:
        transaction.create(DrawnGame(game, log, secrets))
    return f"/v1/games/{game.id}"


def is_full(response):
    cause = response.problem, response.json["reason"]
    return cause == ((409, "game_not_waiting"), "too_many_seat_changes")


def test_at_1000_events_a_waiting_game_seats_nobody_but_can_be_left_and_cancelled(
    service, api, host
):
    game, guest = much_visited(service, host, 999), api.new_player()
    assert guest.post(f"{game}/join").ok["version"] == 1000
    assert is_full(host.post(f"{game}/join")) and is_full(host.put(f"{game}/seats/1", bot="steady"))
    assert guest.post(f"{game}/join").ok["version"] == 1000, "a repeat still succeeds"
    assert guest.post(f"{game}/leave").ok["version"] == 1001
    assert host.post(f"{game}/cancel").ok["status"] == "cancelled"


def test_a_longer_log_that_is_already_stored_still_opens(service, make_app, database, host):
    game = much_visited(service, host, 1500)
    assert Client(make_app()).get(game).ok["version"] == 1500
    assert list(audit_games(database)) == [None]
    assert host.post(f"{game}/cancel").ok["status"] == "cancelled"
