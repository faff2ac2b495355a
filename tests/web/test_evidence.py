"""Each test has a server of its own, whose past it changes."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from app.db.database import Database
from tests.records.forging import run
from tests.support import sql
from tests.support.browser import Visitor
from tests.support.client import Client, Table
from tests.support.server import Server, eventually, sevens

pytestmark = pytest.mark.slow

HELD = "import('/web/js/storage/vault.js').then((vault) => vault.allHeld())"


@pytest.fixture
def own_site(tmp_path):
    with Server(f"sqlite:///{tmp_path}/sevens.db") as running:
        yield running


@pytest.fixture
def stored(own_site):
    with closing(Database.open(own_site.database_url)) as database:
        yield database


@pytest.fixture
def table(own_site):
    return Table(Client(own_site.url), people=1, rules={"deals": 1})


@pytest.fixture
def me(browser, own_site, table):
    visitor = Visitor(browser, own_site.url, f"game/{table.id}", table.players[0])
    await_receipt(visitor, table)
    visitor.text("All moves").click()
    yield visitor
    visitor.page.context.close()
    visitor.allow_failed_requests()
    assert visitor.errors == []


def await_receipt(me, table):
    head = table.view()["hash"]
    eventually(
        lambda: any(each["record"]["receipt"]["hash"] == head for each in me.page.evaluate(HELD))
    )


def save_and_verify(me, *options):
    with me.page.expect_download() as download:
        me.button("Save evidence").first.click()
    file = download.value.path()
    result = run("verify", file, "--json", *options)
    verdicts = list(map(json.loads, result.stdout.splitlines()))
    return result.exit_code, verdicts, json.loads(file.read_bytes())


def test_receipts_are_kept_as_play_goes_on_and_the_file_verifies_as_it_is(me, table):
    table.move()
    await_receipt(me, table)
    table.finish()
    await_receipt(me, table)
    key = table.spectator.get("/v1/keys").ok["items"][0]["key"]
    exit_code, (verdict,), evidence = save_and_verify(me, "--key", key)
    assert (exit_code, evidence["key"], evidence["record"]["events"]) == (0, key, table.events())
    assert len(evidence["receipts"]) >= 3 and "names are those" in str(verdict["proved"])
    expect(me.text("contradicted")).to_have_count(0)


def test_a_restore_is_warned_of_and_the_evidence_holds_both_histories(me, stored, table):
    backup, version = sql.contents(stored), table.view()["version"]
    table.move()
    await_receipt(me, table)
    seen = table.events()
    sql.restore(stored, backup)
    table.view(), table.move(), table.move()
    expect(me.text("contradicted a receipt")).to_be_visible()
    me.page.reload()
    me.text("contradicted a receipt").click()
    expect(me.text(f"from version {version + 1} on")).to_be_visible()
    me.check_page()
    exit_code, (later, earlier), evidence = save_and_verify(me)
    assert exit_code == 1 and "two histories" in later["reason"]
    assert (earlier["result"], evidence["earlier_record"]["events"]) == ("verified", seen)


def test_a_restore_that_a_hidden_tab_slept_through_is_found_too(me, stored, table):
    backup = sql.contents(stored)
    table.move()
    await_receipt(me, table)
    seen = table.events()
    me.set_hidden(True)
    sql.restore(stored, backup)
    table.play_until(lambda view: view["version"] > len(seen))
    me.set_hidden(False)
    expect(me.text("contradicted a receipt")).to_be_visible()
    assert save_and_verify(me)[2]["earlier_record"]["events"] == seen


def test_a_key_that_the_browser_has_not_seen_is_pointed_out(me, table):
    expect(me.text("new key")).to_have_count(0)
    me.page.evaluate("localStorage['sevens.keys'] = JSON.stringify(['an earlier key'])")
    table.move()
    expect(me.text("signs with a new key")).to_be_visible()


def test_evidence_is_saved_of_a_game_that_the_server_has_lost(me, stored, table):
    events = table.events()
    me.go("me")
    kept = ("players", "tokens", "signing_keys")
    sql.restore(stored, {name: rows for name, rows in sql.contents(stored).items() if name in kept})
    me.page.get_by_role("link", name="See the evidence").click()
    expect(me.text("1 receipt")).to_be_visible()
    me.check_page()
    me.page.get_by_role("link", name="Player 0").click()
    expect(me.text("proves that the game existed")).to_be_visible()
    me.check_page()
    exit_code, _, evidence = save_and_verify(me)
    assert (exit_code, evidence["record"]["events"]) == (0, events)


def test_evidence_is_saved_while_the_server_is_down(me, own_site):
    own_site.kill()
    assert save_and_verify(me)[0] == 0


def test_a_receipt_with_a_false_signature_is_warned_of_and_not_kept(me, table):
    def forge(route):
        route.fulfill(json=route.fetch().json() | {"signature": "0" * 128})

    me.page.route("**/receipt", forge)
    table.move()
    expect(me.text("gave a false receipt")).to_be_visible()
    assert len(me.page.evaluate(HELD)[0]["receipts"]) == 1


def test_a_response_that_another_tab_overtook_is_no_contradiction(me, table):
    older = table.spectator.get(f"{table.path}/record").ok
    table.move()
    newer = table.spectator.get(f"{table.path}/record").ok
    me.allow_source_modules()
    found = me.page.evaluate(
        """async ([older, newer]) => {
            const { withRecord } = await import("/web/js/evidence/keeping.js");
            const [first, both] = [withRecord(older), withRecord(newer, withRecord(older))];
            return [first, both].map((before) => withRecord(older, both, before).contradictedAt);
        }""",
        [older, newer],
    )
    assert found == [None, len(older["events"]) + 1]


def test_a_void_game_says_so_at_the_table_and_in_the_list(me, own_site, table):
    reason = "<b>Two seats</b> were one person's"
    assert sevens(own_site.database_url, "game", "void", table.id, "--reason", reason).stdout
    expect(me.text(reason)).to_be_visible()
    me.check_page()
    me.go("")
    expect(me.panel("My games")).to_contain_text("Void")


def test_a_banned_player_is_told_and_stays_signed_in(me, own_site, table):
    sevens(own_site.database_url, "player", "ban", table.players[0].id)
    expect(me.text("has banned you").first).to_be_visible()
    sevens(own_site.database_url, "player", "unban", table.players[0].id)
    me.page.reload()
    me.await_turn()


def test_when_all_resign_nobody_wins_and_a_career_shows_last_place(visit, api):
    table = Table(api, rules={"deals": 1})
    for player in table.players:
        player.post(f"{table.path}/resign")
    me = visit(f"game/{table.id}", table.players[3])
    expect(me.page.get_by_role("heading", name="Nobody won")).to_be_visible()
    me.go("me")
    points = f"{table.view()['seats'][3]['penalty']}.0"
    cells = me.page.locator("td:nth-child(2)")
    expect(cells).to_have_text(["1", "0", "4.0", points])
