import pytest

from sevens.engine.actions import Cancelled, Left
from sevens.engine.cards import in_deck_order
from sevens.engine.table import draw
from tests.records.forging import record_of, run, saved
from tests.support.games import Match, person, random_game, started
from tests.support.vectors import RECORDS

MATCH = random_game(1, deals=2)
RECORD = record_of(MATCH)


@pytest.fixture
def replay(tmp_path):
    return lambda record, *options: run("replay", saved(tmp_path / "record", record), *options)


def event_lines(result):
    lines = result.stdout.splitlines()
    return {int(line[:4]): line for line in lines if line[:4].strip().isdigit()}


@pytest.mark.parametrize("name", RECORDS)
def test_every_event_of_the_vectors_has_a_line(replay, name):
    result = replay(RECORDS[name])
    assert result.exit_code == 0
    assert list(event_lines(result)) == [event["version"] for event in RECORDS[name]["events"]]


def test_exactly_the_passes_made_while_holding_a_playable_card_are_marked(replay):
    match, marks = started(deals=1, passes=1), {}
    while not match.game.is_over:
        playable = match.playable()
        if playable and match.game.version % 9 == 0:
            marks[match.move().version] = " ".join(playable) + "]"
        else:
            match.move(next(iter(playable), None))
    lines = event_lines(replay(record_of(match)))
    found = {v: line.partition("[could have played ")[2] for v, line in lines.items()}
    assert {version: mark for version, mark in found.items() if mark} == marks
    assert 0 < len(marks) < sum(" passes" in line for line in list(lines.values())[1:])


def test_at_stops_with_the_table_and_hands_of_that_version(replay):
    result = replay(RECORD, "--at", 20)
    assert max(event_lines(result)) == 20
    ending, deal = result.stdout.split(event_lines(result)[20])[1], MATCH.states[19].deal
    assert all(row.strip() in ending for row in draw(deal.table).splitlines())
    assert all(" ".join(in_deck_order(hand)) in ending for hand in deal.hands)


def test_an_open_deal_shows_no_hand(replay):
    assert replay(record_of(started())).stdout.count("hidden until the deal ends") == 4


def test_a_player_is_called_by_name_or_else_by_id_even_on_leaving(replay):
    match = Match()
    for action in (person(0), person(1), Left(0, "player"), Left(1, "host"), Cancelled("host")):
        match.do(action)
    told = replay(record_of(match, p0="Aiko")).stdout
    assert "seat 0 (Aiko) leaves" in told and "seat 1 (p1) is removed by the host" in told


def test_control_characters_in_names_never_reach_the_terminal(replay):
    told = replay(record_of(started(), p0="愛\x1b[2J\n\u202e\ud800")).stdout
    assert r"愛\x1b[2J\n\u202e\ud800" in told and told.replace("\n", "").isprintable()


def test_a_transcript_stops_at_the_first_bad_event(replay):
    result = replay(RECORD | {"events": [*RECORD["events"][:9], None]})
    assert (result.exit_code, max(event_lines(result))) == (1, 9)
    assert "version 10" in result.stderr


def test_what_cannot_be_shown_exits_with_2(replay):
    for arguments in ([{}], [RECORD | {"format": "other"}], [RECORD, "--at", 9999]):
        result = replay(*arguments)
        assert (result.exit_code, result.stdout) == (2, "")
