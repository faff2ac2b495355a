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


def flood(host, step=None):
    """Its games, newest first."""
    games = []
    for _ in range(IN_FRONT_A_HOST + 5):
        games.insert(0, host.new_game(listed=True, bots=["steady"] * 3))
        assert not step or host.post(f"{games[0]}/{step}").ok
    return games


@pytest.mark.parametrize(
    ("step", "query"),
    [
        (None, "status=waiting"),
        (None, "status=waiting&ruleset=sevens/1"),
        (None, ""),
        ("cancel", ""),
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


def test_finished_games_are_newest_first(api):
    host = api.new_player()
    older = flood(host)
    games = [*flood(api.new_player()), *older]
    for game in games[::7]:
        assert host.post(f"{game}/join").ok and host.post(f"{game}/resign").ok
    assert every_page(api, "status=finished") == games[::7]
