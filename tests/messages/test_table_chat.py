from concurrent.futures import ThreadPoolExecutor

import gevent

from sevens.engine.times import MINUTE, SECOND
from tests.support.client import Client, Table
from tests.support.server import sevens
from tests.support.stream import open_stream

MARKUP = "<img src=x onerror=alert(1)> **@everyone** =1+1 '; --"


def say(table, seat, text, headers=None):
    return table.players[seat].post(f"{table.path}/messages", headers, text=text)


def heard(table, seat, query=""):
    items = table.players[seat].get(f"{table.path}/messages?{query}").ok["items"]
    return [message["text"] for message in items]


def unread(player):
    return {each["game"]: each["count"] for each in player.get("/v1/me/unread").ok["items"]}


def test_the_seated_read_messages_in_order_and_page_by_next(table):
    sent = [say(table, seat, text).ok for seat, text in enumerate([MARKUP, "二", "3"])]
    assert [(each["seat"], each["text"]) for each in sent] == [(0, MARKUP), (1, "二"), (2, "3")]
    assert sent[0].keys() == {"id", "seat", "text", "at"}
    reader, path = table.players[3], f"{table.path}/messages"
    first = reader.get(f"{path}?limit=2").ok
    second = reader.get(f"{path}?after={first['next']}").ok
    assert first["items"] + second["items"] == sent
    assert reader.get(f"{path}?after={second['next']}").ok == {"items": [], "next": sent[2]["id"]}


def test_a_message_changes_nothing_public_and_a_move_decided_before_it_still_counts(api):
    table = Table(api, people=2, rules={"deals": 1})

    def public():
        parts = ("", "/events", "/record", "?at=2")
        return [(r.body, r.headers.get("ETag")) for r in (api.get(table.path + p) for p in parts)]

    player, path, body = table.next_move()
    before = public()
    assert say(table, 0, "Good luck!").ok and public() == before
    assert player.post(path, **body).ok
    table.finish()
    assert say(table, 1, "Good game!").ok and heard(table, 0) == ["Good luck!", "Good game!"]


def test_text_as_people_type_it(table):
    cleaned = {" Hi \n": "Hi", "a\r\nb\tc": "a b c", "e\u0301": "é"}
    unchanged = {text: text for text in ("👩\u200d👧", "七" * 500)}
    for typed, stored in (cleaned | unchanged).items():
        assert say(table, 0, typed).ok["text"] == stored


def test_bad_text_is_refused(table):
    for text in ("", " \n", "a" * 501, "a\0", "\x1b[2J", "\u202eabc", "\ud800", 7, None):
        assert list(say(table, 0, text).json["errors"]) == ["text"], text
    assert heard(table, 1) == []


def test_the_rate_limit_holds_across_servers_and_spares_a_repeat(clock, table, make_app):
    other, key = table.at(make_app()), {"Idempotency-Key": "once"}
    first = say(table, 0, "Hello!", key).ok
    clock.now += 10 * SECOND
    assert [say(each, 0, "x").status for each in (table, other) * 10] == [201] * 19 + [429]
    assert say(table, 0, "x").headers["Retry-After"] == "50"
    assert say(other, 0, "Hello!", key).ok == first and say(table, 1, "x").ok
    assert say(other, 0, "Another", key).status == 422
    clock.now += MINUTE
    assert say(table, 0, "x").ok


def test_a_message_is_unread_until_it_is_marked(table):
    first, _ = say(table, 0, "One").ok, say(table, 0, "Two")
    writer, reader, other, _ = table.players
    assert (unread(writer), unread(reader)) == ({}, {table.id: 2})
    assert reader.put(f"{table.path}/messages/read", up_to=first["id"]).status == 204
    assert (unread(reader), unread(other)) == ({table.id: 1}, {table.id: 2})
    for up_to in (1000, 0):
        assert reader.put(f"{table.path}/messages/read", up_to=up_to).status == 204
    say(table, 1, "My own"), say(table, 0, "Three")
    assert unread(reader) == {table.id: 1}


def test_a_block_hides_earlier_and_later_messages_from_the_blocker_alone(table):
    say(table, 0, "Earlier")
    assert table.players[1].put(f"/v1/me/blocks/{table.players[0].id}").status == 204
    say(table, 0, "Later"), say(table, 2, "Friendly")
    assert heard(table, 1) == ["Friendly"] and unread(table.players[1]) == {table.id: 1}
    assert heard(table, 0) == heard(table, 3) == ["Earlier", "Later", "Friendly"]


def test_words_do_not_pass_to_whoever_takes_the_writers_seat(api):
    leaver, stayer, newcomer = (api.new_player() for _ in range(3))
    table = Table.of(leaver.new_game(), [leaver, stayer])
    say(table, 0, "Rude"), say(table, 1, "Polite")
    assert leaver.post(f"{table.path}/leave").ok and unread(leaver) == unread(stayer) == {}
    assert leaver.get(f"{table.path}/messages").problem == (403, "not_seated")
    assert newcomer.post(f"{table.path}/join").ok["you"]["seat"] == 0
    assert heard(table, 1) == ["Polite"]


def test_the_operator_reads_and_removes_messages_and_no_id_is_used_again(empty_url, table):
    def run(*arguments):
        done = sevens(empty_url, *arguments)
        return done.returncode, (done.stdout + done.stderr).decode()

    writer = table.players[0].id
    ids = [say(table, seat, text).ok["id"] for seat, text in [(0, MARKUP), (1, "B"), (1, "C")]]
    assert f"message 1 by {writer} Player 0: {MARKUP}\n" in run("messages", "show", writer)[1]
    assert len(run("messages", "show", table.id)[1].splitlines()) == 3
    for wrong in ((table.id,), (writer, 1), (table.id, 1, "--all"), ("a" * 24, "--all")):
        assert run("messages", "remove", *wrong)[0] != 0
    assert run("messages", "remove", table.id, ids[2], "--reason=Abuse")[0] == 0
    assert run("messages", "remove", writer, "--all") == (0, "Messages removed: 1.\n")
    assert heard(table, 3) == ["B"] and unread(table.players[3]) == {table.id: 1}
    assert "remove messages: Abuse" in run("game", "show", table.id)[1]
    assert say(table, 1, "D").ok["id"] > ids[2]


def test_the_sweep_finds_a_message_whose_wake_up_was_lost(service, table, make_app):
    waiting = gevent.spawn(heard, table, 1, "wait=60")
    gevent.sleep(0.2)
    say(table.at(make_app()), 0, "Hello!")
    service.publisher.sweep()
    assert waiting.get(timeout=20) == ["Hello!"]


def test_only_the_streams_of_the_seated_carry_it_to_another_server(urls):
    table = Table(Client(urls[0]), people=3, rules={"deals": 1})
    far = table.at(urls[1])
    say(table, 0, "Before the streams")
    assert far.players[2].put(f"/v1/me/blocks/{table.players[0].id}").status == 204
    with (
        open_stream(far.players[1], f"{far.path}/stream") as seated,
        open_stream(far.players[2], f"{far.path}/stream") as blocker,
        open_stream(far.spectator.new_player(), f"{far.path}/stream") as stranger,
        open_stream(far.spectator, f"{far.path}/stream") as spectator,
    ):
        streams = (seated, blocker, stranger, spectator)
        assert [next(each)[0] for each in streams] == ["view"] * 4
        sent = say(table, 0, f"{MARKUP}\n\nevent: log").ok
        assert next(seated) == ("chat", None, sent)
        last = say(table, 1, "Good game!").ok
        table.finish()
        rest = [[data for name, _, data in each if name == "chat"] for each in streams]
    assert rest == [[last], [last], [], []]


def test_a_long_poll_on_another_server_hears_it_after_the_game(urls):
    table = Table(Client(urls[0]), people=2, rules={"deals": 1})
    table.finish()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(heard, table.at(urls[1]), 1, "wait=60")
        assert heard(table, 1, "wait=0.3") == []
        say(table, 0, "Good game!")
        assert waiting.result(20) == ["Good game!"]


def test_messages_sent_at_once_each_get_one_number(urls):
    table = Table(Client(urls[0]))
    tables = [table, table.at(urls[1])]
    sends = [
        (each, n % 4, str(n), {"Idempotency-Key": str(n)}) for n in range(20) for each in tables
    ]
    with ThreadPoolExecutor(20) as pool:
        ids = [response.ok["id"] for response in pool.map(say, *zip(*sends, strict=True))]
    assert ids[::2] == ids[1::2] and sorted(ids[::2]) == list(range(1, 21))


def test_tablemates_who_have_talked_can_be_erased_at_once(urls):
    tables = [Table(Client(urls[0]), rules={"deals": 1}) for _ in range(6)]
    for table in tables:
        for seat, player in enumerate(table.players):
            assert say(table, seat, "Goodbye").ok and player.post(f"{table.path}/resign").ok
    with ThreadPoolExecutor(4) as pool:
        for table in tables:
            players = [each.at(urls[seat % 2]) for seat, each in enumerate(table.players)]
            assert set(pool.map(lambda each: each.delete("/v1/me").status, players)) == {204}
