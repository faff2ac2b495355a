"""What requests ask of the database. The benchmark measures the time."""

from contextlib import closing

import psycopg
import pytest

from app.api.application import create_app
from app.common.settings import Settings
from app.db.database import Database
from app.games.commands.matchmaking import Wish
from app.games.store import game_metadata, listings, logs
from app.messages import store as messages
from app.notices.store import feeds
from sevens.engine.rules import DEFAULT_TURN_SECONDS, Rules
from sevens.engine.times import DAY, format_time
from tests.support import sql
from tests.support.apps import add_passkey, new_app, oauth, poll, sign_in
from tests.support.client import Table
from tests.support.clubs import Club
from tests.support.needs import missing
from tests.support.push import Device
from tests.support.webhooks import claim_due

BALLAST = 20_000
# Reading all the ballast of one table or index takes several times these.
MOST_WORK = {"postgresql": 40, "sqlite": 4000}
NUMBERS = f"""WITH RECURSIVE numbers (n) AS
    (SELECT 1000 UNION ALL SELECT n + 1 FROM numbers WHERE n < 999 + {BALLAST})"""


def besides_tokens(statements):
    """A token is looked up at most every few seconds, whatever the requests."""
    return [statement for statement, _ in statements if "FROM tokens" not in statement]


def test_polling_an_unchanged_view_is_one_statement(service, table):
    player = table.players[0]
    known = {"If-None-Match": player.get(table.path).headers["ETag"]}
    with sql.statements(service.database) as seen:
        assert [player.get(table.path, known).status for _ in range(10)] == [304] * 10
    assert len(besides_tokens(seen)) == 10 and len(seen) < 15


def test_a_move_and_the_bots_replies_are_one_statement_on_postgres(service, api):
    player, path, body = Table(api, people=1).next_move()
    with sql.statements(service.database) as seen:
        assert player.post(path, **body).ok["version"] == body["version"] + 4
    assert len(besides_tokens(seen)) == {"postgresql": 1, "sqlite": 3}[service.database.engine.name]


def use_everything(clock, service, table):
    """Each statement of a running server, in order."""
    player, other = table.players
    with sql.statements(service.database, with_commits=True) as seen:
        player.put("/v1/me/webhook", url="https://receiver.test/")
        player.put(f"{table.path}/plan", deal=1, cards=["KS"])
        player.patch("/v1/me", name="Bo")
        assert player.put("/v1/me/away", until=format_time(clock.now + DAY)).ok
        assert player.put("/v1/me/push", **Device("https://push.test/").subscription).ok
        assert player.post("/v1/tokens", code=player.post("/v1/me/codes").ok["code"]).ok
        key = add_passkey(player)
        assert sign_in(table.spectator, key).ok and player.get("/v1/me/passkeys").ok
        player.delete(f"/v1/me/passkeys/{key.id}")
        app, device = new_app(player), oauth(player, "device").ok
        assert app.put("/v1/me/webhook", url="https://app.test/").ok
        poll(player, device), player.post("/v1/me/grants", user_code=device["user_code"])
        assert poll(player, device).ok and oauth(player, "revoke", token=app.token).status == 200
        assert player.patch("/v1/me", open_to_invitations=True).ok
        assert player.get("/v1/players?open=true&limit=5").ok
        assert player.post("/v1/matchmaking").ok and other.post("/v1/matchmaking").ok
        assert player.post(f"{table.path}/messages", {"Idempotency-Key": "a"}, text="Hello!").ok
        assert player.get("/v1/me/unread").ok and other.get(f"{table.path}/messages").ok
        other.put(f"{table.path}/messages/read", up_to=1), player.put(f"/v1/me/blocks/{other.id}")
        player.get("/v1/me/blocks"), player.delete(f"/v1/me/blocks/{other.id}")
        service.remedies.messages_of(table.id)
        service.tokens.record_uses()
        player.post(player.new_game(headers={"Idempotency-Key": "once"}) + "/join")
        player.delete("/v1/me/tokens/" + player.post("/v1/me/tokens").ok["id"])
        other.put("/v1/me/webhook", url="https://receiver.test/")
        table.move(), table.move(), table.move()
        club = Club(table.spectator, 2)
        club.members[1].post(f"{club.play_quickly(*club.members).path}/rematch")
        player.post(player.new_game(listed=True) + "/cancel")
        assert player.get("/v1/games?status=finished&ruleset=sevens/2").ok
        assert player.get("/v1/me/push").ok and player.get("/v1/me/webhook").ok
        club.start_round(), club.organiser.new_game(invite=[other.id])
        for path in ("members", "games", "standings", "ratings", "rounds", "ledger"):
            assert club.organiser.get(f"{club.path}/{path}").ok
        assert club.organiser.get(f"{club.path}/games?status=waiting").ok
        assert other.get("/v1/me/invitations").ok and club.organiser.get("/v1/me/clubs").ok
        assert club.organiser.delete(f"{club.path}/members/{club.members[1].id}").ok
        service.repository.cache.clear()
        assert player.get(table.path, {"If-None-Match": '"old"'}).ok
        service.repository.cache.clear()
        for query in ("", "&status=playing", "&turn=mine", "&ruleset=sevens/1"):
            assert player.get(f"/v1/games?limit=1{query}").ok
            assert player.get(f"/v1/me/games?limit=1{query}").ok
        for query in ("order=ended", "order=ended&status=cancelled", "order=deadline&limit=2"):
            assert player.get(f"/v1/me/games?{query}&limit=1").ok
        service.timeouts.first_due()
        for path in (f"{table.path}/record", f"/v1/players/{other.id}", "/v1/me/tokens"):
            assert player.get(path).ok
        clock.now += 4 * DAY
        service.timeouts.run_due()
        service.round_scheduler.run_due()
        assert claim_due(service)
        service.feed.number_backlogs()
        service.feed.prune()
        service.outages.watch(lambda: None)
        service.outages.catch_up()
        assert player.get("/v1/me/notices?limit=1").ok and player.get("/v1/me").ok
        with service.database.connect() as connection:
            logs.game_rows(connection, [table.id])
            listings.with_games(connection, {(player.id, listings.InboxFilter(my_turn=True))})
            game_metadata.with_invitations(connection, {(player.id, None)})
            feeds.with_news(connection, {(player.id, 0)})
            messages.with_news(connection, {(player.id, messages.Awaited(1, 0))})
        service.tokens.recheck({service.tokens.authenticate(player.token)})
        assert player.delete("/v1/me").status == 204
    return seen


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
def test_on_sqlite_every_write_is_in_a_transaction_since_only_those_wait_for_the_lock(
    clock, service, api
):
    is_open, outside = False, []
    for statement, _ in use_everything(clock, service, Table(api, people=2, listed=True)):
        is_open = statement.startswith("BEGIN") or (is_open and statement != "COMMIT")
        if statement.startswith(("INSERT", "UPDATE", "DELETE")) and not is_open:
            outside.append(statement)
    assert outside == []


@pytest.mark.slow
def test_no_query_of_a_running_server_grows_with_the_data_or_a_players_ended_games(
    clock, service, database, api
):
    table = Table(api, people=2, listed=True)
    queries = {
        statement: parameters
        for statement, parameters in use_everything(clock, service, table)
        if statement.split()[0] in ("SELECT", "UPDATE", "DELETE", "WITH")
    }
    add_ballast(database, veteran=table.players[0].id, notified_at=clock.now - DAY)
    most = MOST_WORK[database.engine.name]
    assert len(queries) > 30
    assert [query for query in queries if work(database, query, queries[query]) > most] == []

    for whole_index in (
        "SELECT game_key FROM members WHERE status = 'lost'",
        "SELECT key FROM games WHERE listed AND version < 0 ORDER BY key DESC LIMIT 1",
    ):
        assert work(database, whole_index, ()) > most, "the measure must see a scan of an index"


def add_ballast(database, veteran, notified_at):
    """Rows in every table that grows. Each game is one that the veteran has finished."""
    if is_postgres := database.engine.name == "postgresql":
        # The database is reused, and a scan would also read the dead rows of earlier tests.
        with database.connect() as connection:
            connection.exec_driver_sql("VACUUM FULL")
    name, never = "'ballast-of-24-chars' || n", 2**60
    digest = f"CAST({name} AS {'bytea' if is_postgres else 'blob'})"
    pool = Wish(Rules(), DEFAULT_TURN_SECONDS, DEFAULT_TURN_SECONDS).pool
    for rows in (
        f"players SELECT {name}, 'Name', 0, false, false",
        f"tokens SELECT n, {name}, NULL, {name}, 'first', 0, 'all', NULL",
        f"games SELECT n, {name}, true, NULL, NULL, 0, 'finished', 1, :bytes, NULL, NULL, "
        "'sevens/1', false, 0, NULL, NULL, NULL",
        # Matchmaking's waiting tables: half are in the pool that is asked for, and half are full.
        "games (key, id, listed, metadata_revision, status, version, head, pool, is_reserved) "
        f"SELECT n + {BALLAST}, 'waiting' || n, false, 0, 'waiting', 1, :bytes, "
        "CASE WHEN n % 2 = 0 THEN :pool ELSE 'other' || n END, n < 11000",
        "events SELECT n, 1, 0, 'C--', :bytes, NULL, NULL",
        "deal_secrets SELECT n, 1, :bytes",
        "snapshots SELECT n, 1, :bytes",
        "members SELECT :veteran, n, 'finished', 0, 1, 0, 0, n, false, 2, 4, 3, false",
        f"members SELECT {name}, n, 'finished', 1, 2, 0, 0, n, false, 2, 4, 3, false",
        f"careers SELECT {name}, true, 1, 0, 2, 0, 0, 3",
        f"plans SELECT n, {name}, 1, '', 'wait', NULL, false",
        "receivers (key, player_id, token_id, format, url, destination, secret, site) "
        f"SELECT n, {name}, {name}, 'push', '', {name}, '', ''",
        f"notices SELECT {name}, {name}, 'your_turn', 0, {name}, 1, 'playing', "
        f"{notified_at}, 1, 1, "
        "NULL, NULL",
        f"feeds SELECT {name}, 0, 1",
        f"absences SELECT {name}, 0, 1",
        f"outbox SELECT {name}, n, '', 0, {never}, 0, NULL",
        f"codes SELECT {digest}, {name}, {name}, 0, NULL",
        f"grants SELECT {digest}, '', {never}, '', '', {digest}, 0, false, {name}, '', ''",
        f"passkeys SELECT n, {name}, {name}, '', 0, 0, {digest}, :bytes, 0, ''",
        f"challenges SELECT {digest}, {never}",
        f"declines SELECT {name}, {name}, 0",
        f"invitation_counts SELECT {name}, {name}, ''",
        f"invitations SELECT n, {name}, 0, false, false, false, 0, NULL",
        f"open_players SELECT n, {name}, n",
        f"blocks SELECT n, {name}, {name}",
        f"messages SELECT n, 1, {name}, 0, '', 0, {digest}, NULL",
        f"unread SELECT {name}, n, 0, 1",
        "rematches SELECT n, n",
        "voids SELECT n, '', 0",
        f"remedies SELECT n, {name}, 'ban', '', 0",
        f"clubs SELECT n, {name}, '', NULL, '', 0, '', :bytes, NULL, 'ladder', true, 0, true, 0",
        f"memberships SELECT n, n, {name}, 0, false",
        f"rounds SELECT n, 1, '', NULL, NULL, '', {never}",
        f"club_games SELECT n, n, {name}, '', 1, NULL, false",
        "ledger_heads SELECT n, 0, ''",
        f"ledger SELECT n, 1, {name}, ''",
        "checkpoints SELECT n, 0, 0, 0, 0, '', ''",
    ):
        statement = f"{NUMBERS} INSERT INTO {rows} FROM numbers"
        sql.run(database, statement, veteran=veteran, pool=pool, bytes=bytes(32))
    if is_postgres:
        sql.run(database, "ANALYZE")


def work(database, statement, parameters):
    """On Postgres, the most pages that any scan reads. On SQLite, the steps of its machine."""
    with database.connect() as connection:
        connection.exec_driver_sql("BEGIN")
        if database.engine.name == "postgresql":
            explain = f"EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) {statement}"
            return max(pages(connection.exec_driver_sql(explain, parameters).scalar()[0]["Plan"]))
        ticks, driver = [], connection.connection.driver_connection
        driver.set_progress_handler(lambda: ticks.append(1), 100)
        driver.execute(statement, parameters).fetchall()
        driver.set_progress_handler(None, 0)
        return 100 * len(ticks)


def pages(node):
    is_scan = "Relation Name" in node and node["Node Type"].endswith("Scan")
    yield node["Shared Hit Blocks"] + node["Shared Read Blocks"] if is_scan else 0
    for child in node.get("Plans", ()):
        yield from pages(child)


def test_postgres_compiles_no_query_however_costly_it_looks(postgres):
    url = postgres.new_database()
    postgres.ask(f"ALTER DATABASE {url.rpartition('/')[2]} SET jit_above_cost = 0")
    explain = "EXPLAIN SELECT count(*) FROM pg_class"
    with psycopg.connect(url) as plain:
        if not plain.execute("SELECT pg_jit_available()").fetchone()[0]:
            missing("A Postgres with JIT")
        assert "JIT" in str(plain.execute(explain).fetchall())
    of_a_server = create_app(Settings(url)).extensions["sevens"].database
    for database in (of_a_server, Database.open(url)):
        with closing(database):
            assert "JIT" not in str(sql.run(database, explain))
