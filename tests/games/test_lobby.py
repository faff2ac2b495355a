"""No one host can fill the list of listed games."""

import pytest

from app.games.store.lobby import IN_FRONT_A_HOST


def every_page(api, query):
    paths, cursor = [], ""
    while cursor is not None:
        page = api.get(f"/v1/games?limit=4&{query}" + (cursor and f"&cursor={cursor}")).ok
        paths += [f"/v1/games/{view['id']}" for view in page["items"]]
        cursor = page["next"]
    return paths


def flood(host, steps=""):
    """Return the games, newest first."""
    games = []
    for _ in range(IN_FRONT_A_HOST + 5):
        games.insert(0, host.new_game(listed=True, bots=["steady"] * 3))
        assert all(host.post(f"{games[0]}/{step}").ok for step in steps.split())
    return games


@pytest.mark.parametrize(
    ("step", "query"),
    [
        ("", "status=waiting"),
        ("", "status=waiting&ruleset=sevens/1"),
        ("", ""),
        ("cancel", ""),
        ("join resign", ""),
        ("join", "status=playing"),
    ],
)
def test_a_hosts_older_games_come_after_everyone_elses_and_none_is_hidden(api, step, query):
    host = api.new_player()
    real = host.new_game(listed=True, bots=["steady"] * 3)
    assert step != "join" or host.post(f"{real}/join").ok
    many = flood(api.new_player(), step)
    assert every_page(api, query) == [*many[:IN_FRONT_A_HOST], real, *many[IN_FRONT_A_HOST:]]


def test_sitting_in_a_game_does_not_sink_it_with_ones_own(api):
    older, real = (api.new_player().new_game(listed=True) for _ in range(2))
    greedy = api.new_player()
    assert greedy.post(f"{real}/join").ok
    flood(greedy)
    assert every_page(api, "status=waiting")[IN_FRONT_A_HOST:][:2] == [real, older]


def test_a_game_returns_to_its_place_when_its_hosts_newer_ones_stop_waiting(api):
    other, host = api.new_player().new_game(listed=True), api.new_player()
    *newer, oldest = flood(host)
    for game in newer:
        assert host.post(f"{game}/cancel").ok
    assert every_page(api, "status=waiting") == [oldest, other]
