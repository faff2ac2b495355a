"""Open players, and what a block does to invitations."""

import pytest

from app.players import blocks
from sevens.engine.times import SECOND
from tests.support.client import Table
from tests.support.clubs import Club
from tests.support.feed import Reader


def opened(api, name="Aiko"):
    player = api.new_player(name)
    assert player.patch("/v1/me", open_to_invitations=True).ok["open_to_invitations"]
    return player


def listed(reader):
    return [each["id"] for each in reader.get("/v1/players?open=true").ok["items"]]


def invitations(player):
    return [f"/v1/games/{view['id']}" for view in player.get("/v1/me/invitations").ok["items"]]


def test_a_player_is_listed_only_while_they_choose_to_be(api, service):
    closed, player = api.new_player(), opened(api)
    assert not closed.get("/v1/me").ok["open_to_invitations"] and listed(api) == [player.id]
    assert player.patch("/v1/me", name="Bo").ok["open_to_invitations"]
    elsewhere = api.post("/v1/tokens", code=player.post("/v1/me/codes").ok["code"]).ok
    assert elsewhere["open_to_invitations"]
    for is_banned, expected in ((True, []), (False, [player.id])):
        service.remedies.set_banned(player.id, is_banned, "")
        assert listed(api) == expected
    assert player.patch("/v1/me", open_to_invitations=False).ok["name"] == "Bo"
    assert listed(api) == []


def test_the_most_recently_active_come_first_on_every_page(clock, api, service):
    first, second, third = (opened(api) for _ in range(3))
    service.tokens.record_uses()
    for player in (third, first):
        clock.now += SECOND
        player.get("/v1/me"), service.tokens.record_uses()
    assert listed(api) == [first.id, third.id, second.id]
    page = api.get("/v1/players?open=true&limit=2").ok
    rest = api.get(f"/v1/players?open=true&cursor={page['next']}").ok
    assert [each["id"] for each in rest["items"]] == [second.id] and rest["next"] is None


@pytest.mark.parametrize("query", ["", "?open=false", "?open=maybe"])
def test_no_list_has_the_other_players(api, query):
    assert list(api.get(f"/v1/players{query}").json["errors"]) == ["open"]


def test_a_strangers_invitation_reaches_only_an_open_players_feed(api):
    host, closed, player = api.new_player(), api.new_player(), opened(api)
    feeds = [Reader(each, "now") for each in (closed, player)]
    host.new_game(invite=[closed.id, player.id])
    assert [feed.types() for feed in feeds] == [[], ["invited"]]


def test_a_blocked_players_invitations_are_neither_told_nor_listed(api):
    host, player = Table(api, people=2).players
    assert player.patch("/v1/me", open_to_invitations=True).ok
    earlier, feed = host.new_game(invite=[player.id]), Reader(player, "now")
    assert player.put(f"/v1/me/blocks/{host.id}").status == 204
    later = host.new_game()
    assert host.put(f"{later}/seats/0", player=player.id).ok["seats"][0]["reserved_for"]
    assert feed.types() == [] and invitations(player) == []
    assert player.delete(f"/v1/me/blocks/{host.id}").status == 204
    assert invitations(player) == [later, earlier]


def test_a_block_hides_a_clubs_game_but_not_its_round(api):
    club = Club(api, 2)
    organiser, member = club.members
    assert member.put(f"/v1/me/blocks/{organiser.id}").status == 204
    organiser.new_game(club=club.id, invite=[member.id])
    assert invitations(member) == []
    club.start_round()
    assert len(invitations(member)) == 1


def test_a_blocked_player_cannot_invite_to_somebody_elses_game(api):
    club = Club(api, 3)
    organiser, host, member = club.members
    assert member.put(f"/v1/me/blocks/{organiser.id}").status == 204
    game, feed = host.new_game(club=club.id), Reader(member, "now")
    assert organiser.put(f"{game}/seats/0", player=member.id).ok
    assert feed.types() == [] and invitations(member) == []
    assert host.delete(f"{game}/seats/0").ok and host.put(f"{game}/seats/0", player=member.id).ok
    assert feed.types() == ["invited"] and invitations(member) == [game]


def test_only_the_blocker_can_see_a_block(api):
    player, other = opened(api), opened(api, "Bo")
    for _ in range(2):
        assert player.put(f"/v1/me/blocks/{other.id}").status == 204
    assert player.get("/v1/me/blocks").ok["items"] == [{"id": other.id, "name": "Bo"}]
    assert listed(player) == [player.id] and set(listed(other)) == {player.id, other.id}
    assert other.get("/v1/me/blocks").ok["items"] == []


def test_a_block_needs_another_player_and_has_a_limit(api, monkeypatch):
    monkeypatch.setattr(blocks, "MOST_BLOCKED", 1)
    player, first, second = (api.new_player() for _ in range(3))
    ids = (player.id, "a" * 24, "%00", first.id, first.id, second.id)
    statuses = [player.put(f"/v1/me/blocks/{each}").status for each in ids]
    assert statuses == [422, 404, 404, 204, 204, 429]
    assert len(player.get("/v1/me/blocks").ok["items"]) == 1
