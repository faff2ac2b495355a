"""What a host who has no seat is told."""

import pytest

from tests.support.client import Table
from tests.support.clubs import Club
from tests.support.feed import Reader
from tests.support.webhooks import WEBHOOK, deliver_due


def test_a_host_is_told_that_the_table_has_started_ended_and_become_void(
    make_app, service, api, receiver
):
    host, guest = api.new_player(), api.new_player()
    reader, game = Reader(host, "now"), host.new_game(bots=["steady"] * 3, rules={"deals": 1})
    assert host.put(WEBHOOK, url=receiver.url).ok
    table = Table.of(game, [guest.at(make_app())])
    assert reader.types() == ["game_started"]
    table.finish()
    service.remedies.set_void(table.id, True, "A test")
    assert reader.types() == ["game_ended", "voided"]
    deliver_due(service)
    assert [notice["type"] for notice in receiver.notices()] == ["game_ended"]


@pytest.mark.parametrize(
    "steps",
    [
        ["POST {game}/decline"],
        ["POST {game}/join", "POST {game}/leave"] * 3,
        ["POST {club}/leave"],
        ["DELETE /v1/me"],
        ["POST {game}/join", "DELETE /v1/me"],
    ],
    ids=str,
)
def test_a_host_is_told_once_of_an_invited_player_who_is_lost(service, api, receiver, steps):
    club = Club(api, 2)
    host, guest = club.members
    reader, game = Reader(host, "now"), host.new_game(club=club.id, invite=[guest.id])
    assert host.put(WEBHOOK, url=receiver.url, types=["declined"]).ok
    for step in steps:
        assert guest.send(*step.format(game=game, club=club.path).split()).status < 300
    (notice,) = reader.read()
    assert (notice["type"], notice["data"]["game"]) == ("declined", game.rpartition("/")[2])
    deliver_due(service)
    assert receiver.notices() == [notice]


def test_a_host_is_told_of_an_erased_guest_but_not_of_a_passer_by(api):
    host, guest, passer_by = (api.new_player() for _ in range(3))
    reader, game = Reader(host, "now"), host.new_game(invite=[guest.id])
    assert passer_by.post(f"{game}/join").ok and passer_by.post(f"{game}/leave").ok
    assert reader.types() == []
    assert guest.delete("/v1/me").status == 204
    assert reader.types() == ["declined"]
