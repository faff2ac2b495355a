from sevens.records.receipts import Signer, read_signed
from sevens.records.verifying import verify
from tests.support import sql
from tests.support.client import Client, Table


def hands_at(table, version):
    view = table.spectator.get(f"{table.path}?at={version}").ok
    return view["deal"], [seat.get("hand") for seat in view["seats"]]


def test_a_past_view_is_the_view_that_the_reader_had_then(table):
    then = table.view(2)
    table.move()
    assert table.players[2].get(f"{table.path}?at=5").ok == then
    assert table.players[2].get(f"{table.path}?at=1").ok["you"] is None
    for query in ("at=0", "at=7", "at=5&after=1&wait=1"):
        assert list(table.spectator.get(f"{table.path}?{query}").json["errors"]) == ["at"]


def test_hands_are_shown_once_their_deal_has_ended_and_never_before(api):
    table = Table(api, rules={"deals": 2, "passes": 0})
    dealt = [table.view(seat)["you"]["hand"] for seat in range(4)]
    table.pass_turn(), table.pass_turn()
    known = {"If-None-Match": table.spectator.get(f"{table.path}?at=5").headers["ETag"]}
    assert hands_at(table, 5) == hands_at(table, 7) == (1, [None] * 4)

    assert table.pass_turn()["deal"] == 2
    assert hands_at(table, 5) == (1, dealt)
    assert table.spectator.get(f"{table.path}?at=5", known).status == 200
    assert hands_at(table, 8) == (2, [None] * 4)

    second = [table.view(seat)["you"]["hand"] for seat in range(4)]
    table.finish()
    assert hands_at(table, 8) == (2, second)
    assert "hand" not in table.view()["seats"][0]


def test_a_record_verifies_against_the_listed_key_and_a_receipt_kept_in_play(api):
    table = Table(api, people=1)
    kept = read_signed(api.get(f"{table.path}/receipt").ok)
    assert (kept.version, kept.hash) == (table.view()["version"], table.view()["hash"])
    (key,) = api.get("/v1/keys").ok["items"]
    for _ in ("in play", "finished"):
        record = api.get(f"{table.path}/record").ok
        assert verify(record, [kept], [key["key"]]).result == "verified"
        table.finish()
    assert record["players"] == {table.players[0].id: "Player 0"}
    assert read_signed(api.get(f"{table.path}/receipt?at={kept.version}").ok) == kept


def test_servers_share_one_generated_key_and_old_keys_stay_listed(make_app, database, table):
    def signing_key(app):
        return Client(app).get(f"{table.path}/receipt").ok["key"]

    generated, own = signing_key(make_app()), bytes(range(32))
    assert signing_key(make_app()) == generated
    rotated = make_app(signing_key=own)
    assert signing_key(rotated) == Signer(own).public_key
    listed = [(key["key"], key["current"]) for key in Client(rotated).get("/v1/keys").ok["items"]]
    assert listed == [(Signer(own).public_key, True), (generated, False)]
    assert repr(own) not in repr(sql.contents(database))
