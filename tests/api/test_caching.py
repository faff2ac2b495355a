"""ETags and gzip."""

import gzip

import pytest

from sevens.engine.times import DAY, format_time
from tests.support.client import Table
from tests.support.clubs import Club


@pytest.fixture
def cold(make_app):
    return make_app(cached_games=0)


@pytest.fixture
def check(cold):
    """Run an action, and return for each reader whether the ETag changed, as the view must have."""

    def run(path, readers, action):
        before = [reader.get(path) for reader in readers]
        action()
        changed = []
        for reader, old in zip(readers, before, strict=True):
            response = reader.at(cold).get(path, {"If-None-Match": old.headers["ETag"]})
            new = reader.get(path)
            assert response.status == (304 if new.body == old.body else 200)
            again = reader.at(cold).get(path, {"If-None-Match": new.headers["ETag"]})
            assert (again.status, again.headers["ETag"]) == (304, new.headers["ETag"])
            changed.append(response.status == 200)
        return changed

    return run


def test_a_game_that_is_not_cached_gets_304_exactly_while_its_view_is_the_same(clock, api, check):
    table = Table(api)
    planner, other = (table.players[(table.view()["turn"] + step) % 4] for step in (3, 2))

    def changes(action):
        return check(table.path, [planner, other, table.spectator], action)

    def pass_two_days():
        clock.now += 2 * DAY

    assert changes(lambda: None) == [False] * 3
    assert changes(table.move) == [True] * 3
    plan = f"{table.path}/plan"
    assert changes(lambda: planner.put(plan, deal=1, cards=["KS"]).ok) == [True, False, False]
    assert changes(lambda: other.patch("/v1/me", name="Bo").ok) == [True] * 3
    until = format_time(clock.now + DAY)
    assert changes(lambda: other.put("/v1/me/away", until=until).ok) == [True] * 3
    assert changes(pass_two_days) == [True] * 3
    assert changes(lambda: other.put("/v1/me/webhook", url="https://a.test/").ok) == [False] * 3


def test_an_ended_club_game_gets_304_exactly_while_its_view_is_the_same(clock, service, api, check):
    club = Club(api, 2)
    path, (first, second) = club.play_quickly(*club.members).path, club.members
    for action in (
        lambda: second.post(f"{path}/rematch").ok,
        lambda: club.organiser.patch(club.path, name="Renamed").ok,
        lambda: service.remedies.set_void(path.rpartition("/")[2], True, "Collusion"),
        lambda: second.delete("/v1/me").ok,
    ):
        assert check(path, [first, api], action) == [True] * 2
    until = format_time(clock.now + DAY)
    assert check(path, [api], lambda: first.put("/v1/me/away", until=until).ok) == [False]


def test_an_outage_changes_the_etag_with_the_deadline(clock, service, table):
    service.outages.watch(lambda: None)
    service.outages.catch_up()
    known = {"If-None-Match": table.spectator.get(table.path).headers["ETag"]}
    clock.now += DAY
    service.outages.catch_up()
    service.repository.cache.clear()
    assert table.spectator.get(table.path, known).status == 200


@pytest.mark.parametrize("path", ["/v1/me/games", "/openapi.json"])
def test_a_long_response_has_an_etag_and_is_compressed_on_request(table, path):
    player = table.players[0]
    plain, packed = player.get(path), player.get(path, {"Accept-Encoding": "br, gzip"})
    assert packed.headers["Content-Encoding"] == "gzip" and "Accept-Enc" in plain.headers["Vary"]
    assert gzip.decompress(packed.body) == plain.body and len(packed.body) < len(plain.body)
    assert player.get(path, {"Accept-Encoding": "gzip;q=0"}).body == plain.body
    known = {"If-None-Match": packed.headers["ETag"]}
    assert player.get(path, known).status == 304
    table.move()
    assert player.get(path, known).status == (200 if "games" in path else 304)
