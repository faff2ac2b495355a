"""The migration completes what servers of the first two releases left undone side by side.

Each case changes a copy of the second release's data as a server of the first would have.
"""

import json
from contextlib import closing

import pytest

from app.api.application import create_app
from app.common.settings import Settings
from app.db.database import Database
from app.db.schema import migrate
from tests.released.fixtures import FOLDERS, copy_of, facts_of, name_of
from tests.released.running import execute
from tests.support import sql
from tests.support.client import Client
from tests.support.receiver import Receiver
from tests.support.server import sevens

pytestmark = pytest.mark.parametrize(
    "folder", [each for each in FOLDERS if each.parent.name == "ee35197"], ids=name_of
)


@pytest.fixture
def migrated(request, folder):
    """The rows of a copy that is migrated after some statements, which can name roles and games."""
    facts = facts_of(folder)
    names = {role: f"'{player['id']}'" for role, player in facts["players"].items()}
    for name, path in facts["games"].items():
        names[name] = f"(SELECT key FROM games WHERE id = '{path.rpartition('/')[2]}')"

    def after(*statements):
        url = copy_of(request, folder, receiver)
        for statement in statements:
            execute(url, statement.format(**names))
        with closing(Database.open(url)) as database:
            migrate(database)
            return sql.contents(database)

    with Receiver() as receiver:
        yield after


def test_results_reservations_and_tokens_come_out_as_if_nothing_had_been_left(migrated):
    assert migrated() == migrated(
        "UPDATE members SET ended_at = 0, resigned = NULL, people = NULL",
        "UPDATE members SET seats = NULL, deals = NULL",
        "UPDATE club_games SET ended_at = NULL, result = NULL, people = '' WHERE ended_at > 0",
        "UPDATE invitations SET seat = (SELECT seat FROM members WHERE game_key = {round} "
        "AND player_id = {organiser}) WHERE game_key = {round} AND player_id = {organiser}",
        "UPDATE invitations SET seat = 3 WHERE game_key = {barring}",  # A bot has that seat.
        "INSERT INTO invitations VALUES ({club_void}, {pushed}, 0, false, false, true, 0)",
        "UPDATE games SET is_reserved = true WHERE key = {waiting}",
        "INSERT INTO subscriptions (token_id, player_id, url, secret, public_key, site) "
        "SELECT id, tokens.player_id, url, secret, public_key, site FROM tokens, subscriptions "
        "WHERE tokens.player_id = {guest}",  # An older token, in the same browser.
        "INSERT INTO subscriptions (token_id, player_id, url, secret, public_key, site) "
        "SELECT id, player_id, 'revoked', '', '', '' FROM tokens WHERE digest IS NULL",
        "INSERT INTO push_outbox VALUES ('orphan', 'no token', '', 0, 0, 0, NULL)",
        "INSERT INTO codes VALUES ('digest', {host}, 'no token', 0)",
    )


def test_an_erasure_that_was_left_half_done_is_completed(folder, migrated):
    facts = facts_of(folder)
    gone = [facts["players"][role]["id"] for role in ("organiser", "pushed", "away")]
    stored = migrated(
        "UPDATE players SET erased = true WHERE id IN ({organiser}, {pushed}, {away})"
    )
    for id in (*gone, facts["erased"]):
        holding = {table for table, rows in stored.items() if id in str(rows)}
        assert holding <= {"players", "events", "members", "careers", "club_games", "ledger"}
    assert stored["clubs"][0].organiser == facts["players"]["chatty"]["id"]
    assert not any(game.is_reserved for game in stored["games"] if game.status == "waiting")


def test_a_bots_turn_that_was_put_off_is_due_again(folder, migrated):
    def due_at(stored):
        return {game.id: game.due_at for game in stored["games"]}

    before = due_at(migrated())
    after = due_at(
        migrated("UPDATE games SET turn = 4, due_at = due_at + 1 WHERE key = {house_rules}")
    )
    (changed,) = [id for id in before if after[id] != before[id]]
    assert facts_of(folder)["games"]["house_rules"].endswith(changed)
    assert after[changed] < before[changed]


def test_a_lobby_that_one_host_has_filled_is_put_in_order(folder, migrated):
    statements = []
    for key in range(100, 111):
        statements += [
            "INSERT INTO games (key, id, listed, stamp, status, version, head) "
            f"VALUES ({key}, '{key}', true, 0, 'waiting', 1, 'head')",
            f"INSERT INTO events SELECT {key}, version, at, action, hash, details, effects "
            "FROM events WHERE game_key = {waiting} AND version = 1",
            "INSERT INTO members (player_id, game_key, status) "
            f"VALUES ({{host}}, {key}, 'waiting')",
        ]
    sunk = [f"/v1/games/{game.id}" for game in migrated(*statements)["games"] if game.lobby_rank]
    assert sunk == [facts_of(folder)["games"]["waiting"], "/v1/games/100"]


def test_an_existing_club_gets_a_ledger_that_its_export_satisfies(request, folder, tmp_path):
    with Receiver() as receiver:
        url = copy_of(request, folder, receiver)
    assert sevens(url, "migrate").returncode == sevens(url, "audit").returncode == 0
    (club,) = map(json.loads, sevens(url, "export", "--format", "clubs").stdout.splitlines())
    app = create_app(Settings(url))
    with closing(app.extensions["sevens"].database):
        ledger = Client(app).get(f"/v1/clubs/{club['id']}/ledger")
    assert {entry["type"] for entry in ledger.ok["items"]} == {"result", "void"}
    (tmp_path / "ledger").write_bytes(ledger.body)
    (tmp_path / "export").write_bytes(sevens(url, "export", "--club", club["id"]).stdout)
    done = sevens("", "verify", tmp_path / "export", "--ledger", tmp_path / "ledger", "--json")
    assert json.loads(done.stdout.splitlines()[-1])["standings"] == club["standings"] != []
