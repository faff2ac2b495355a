from itertools import permutations

import gevent

from app.admin.audit import audit_games
from sevens.engine.times import SECOND, format_time
from tests.support import sql
from tests.support.client import Table


def ids(player, query=""):
    return [view["id"] for view in player.get(f"/v1/me/games?{query}").ok["items"]]


def test_the_inbox_has_the_games_hosted_or_sat_in_newest_first(api, table):
    player, _ = table.on_turn()
    hosted = player.post("/v1/games").ok["id"]
    left = api.new_player().new_game()
    player.post(f"{left}/join")
    player.post(f"{left}/leave")
    assert ids(player) == [hosted, table.id]
    assert ids(player, "status=waiting") == [hosted]
    assert player.get("/v1/me/games?turn=mine").ok["items"] == [player.get(table.path).ok]
    table.move()
    assert ids(player, "turn=mine") == []


def test_a_page_takes_a_fixed_number_of_statements(make_app, api):
    player = Table(api, people=1).players[0]
    for _ in range(7):
        player.post(player.new_game(bots=["random"] * 3) + "/join")
    uncached = make_app(cached_games=0)
    player.at(uncached).get("/v1/me")
    counts = []
    for limit in (1, 8):
        with sql.statements(uncached.extensions["sevens"].database) as seen:
            assert len(ids(player.at(uncached), f"limit={limit}")) == limit
        counts.append(len([statement for statement, _ in seen if "tokens" not in statement]))
    assert counts[0] == counts[1]


def test_a_cursor_of_another_list_is_refused(api):
    player = api.new_player()
    games = [player.post("/v1/games", listed=True).ok["id"] for _ in range(2)]
    own = player.get("/v1/me/games?limit=1").ok["next"]
    assert ids(player, f"cursor={own}") == games[:1]
    assert "cursor" in player.get(f"/v1/games?cursor={own}").json["errors"]


def paged(player, query):
    """The whole list, read two games at a time."""
    found, cursor = [], ""
    while cursor is not None:
        page = player.get(f"/v1/me/games?limit=2&{query}{cursor}").ok
        found += ["/v1/games/" + view["id"] for view in page["items"]]
        cursor = page["next"] and f"&cursor={page['next']}"
    return found


def against_bots(player, **settings):
    game = player.new_game(bots=["random"] * 3, **settings)
    player.post(f"{game}/join")
    return game


def test_by_deadline_the_soonest_comes_first_and_games_without_one_last(clock, api):
    player = api.new_player()
    waiting, cancelled = player.new_game(), player.new_game()
    player.post(f"{cancelled}/cancel")
    moved, tied, also_tied, far = (against_bots(player, turn_seconds=s) for s in (50, 60, 60, 999))
    newest = player.new_game()
    assert paged(player, "order=deadline&turn=mine") == [moved, also_tied, tied, far]
    clock.now += 20 * SECOND
    player.post(f"{moved}/pass", version=player.get(moved).ok["version"])
    in_play = [also_tied, tied, moved, far]
    assert paged(player, "order=deadline") == [*in_play, newest, cancelled, waiting]
    assert paged(player, "order=deadline&status=waiting") == [newest, waiting]


def test_by_ending_the_latest_comes_first_and_open_games_last(clock, api):
    player = api.new_player()
    finished, playing = against_bots(player), against_bots(player)
    tied, also_tied, waiting = (player.new_game() for _ in range(3))
    player.post(f"{tied}/cancel"), player.post(f"{also_tied}/cancel")
    clock.now += SECOND
    assert player.get(finished).ok["ended_at"] is None
    assert player.post(f"{finished}/resign").ok["ended_at"] == format_time(clock.now)
    assert paged(player, "order=ended") == [finished, also_tied, tied, waiting, playing]
    assert paged(player, "order=ended&status=cancelled") == [also_tied, tied]


def test_wrong_times_of_ending_are_repaired_from_the_logs(clock, database, api):
    player = api.new_player()
    games = [player.new_game() for _ in range(6)]
    for game in reversed(games[:5]):
        clock.now += SECOND
        player.post(f"{game}/cancel")
    dated = sql.contents(database)["members"]
    assert paged(player, "order=ended") == games
    sql.run(database, "UPDATE members SET ended_at = 7")
    assert all(audit_games(database, repair=True))
    assert sorted(sql.contents(database)["members"]) == sorted(dated)


def test_a_cursor_holds_only_for_its_own_order(api):
    player = api.new_player()
    player.new_game(), player.new_game()
    for given, used in permutations(["created", "deadline", "ended"], 2):
        cursor = player.get(f"/v1/me/games?limit=1&order={given}").ok["next"]
        assert "cursor" in player.get(f"/v1/me/games?order={used}&cursor={cursor}").json["errors"]
    assert "order" in player.get("/v1/me/games?order=name").json["errors"]


def test_players_who_poll_together_share_statements_and_each_gets_their_own(make_app, api):
    on_turn, other = [Table(api).on_turn() for _ in range(4)], make_app()
    with sql.statements(other.extensions["sevens"].database) as seen:
        polls = [gevent.spawn(p.at(other).get, "/v1/me/games?turn=mine") for p, _ in on_turn]
        assert [poll.get().ok["items"] for poll in polls] == [[view] for _, view in on_turn]
    assert len(seen) <= 6
