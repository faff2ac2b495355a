import json
import subprocess

import pytest

from bench.seasons import play_game
from sevens.engine.rules import Rules
from sevens.records.records import read_record
from sevens.seasons.clues import Clues, clues_in
from sevens.seasons.screening import add_up
from tests.support.games import every_kind_of_rules, public_log, random_game
from tests.support.server import SEVENS, sevens


@pytest.mark.slow
def test_it_flags_the_planted_cheats_and_nobody_else(tmp_path):
    players, cheating = ["seer 1", "sharer 1", "sharer 2", "steady 1"], {"seer": 1, "sharer": 1}
    records = [play_game(Rules(deals=1), str(seed), players, cheating) for seed in range(50)]
    (tmp_path / "season").write_text("\n".join(map(json.dumps, records)))
    found = json.loads(subprocess.check_output([SEVENS, "screen", tmp_path / "season", "--json"]))
    assert [each["name"] for each in found["players"] if each["flagged"]] == ["seer 1"]
    (pair,) = (each for each in found["pairs"] if each["flagged"])
    assert sorted(pair["names"]) == ["sharer 1", "sharer 2"]
    assert len(pair["games"]) == 5 and set(pair["games"]) < {record["game"] for record in records}


@pytest.mark.parametrize(("seed", "settings"), list(enumerate(every_kind_of_rules()))[::5])
def test_it_reads_any_rules_with_timeouts_and_resignations_and_skips_an_open_deal(seed, settings):
    match = random_game(seed, deals=2, **settings)
    events = public_log(match)[:-1]
    found = clues_in(read_record({"format": "sevens-record/1", "game": "game", "events": events}))
    assert [each.secret for each in found] == [match.secrets[1]]
    assert not any(finding.flagged for finding in add_up(found).findings)


def test_more_suspects_raise_the_threshold_and_repeated_cards_count_once():
    def season(suspects, secrets):
        return add_up(
            Clues("game", secret, {(str(n),): 1 for n in range(suspects)}) for secret in secrets
        )

    assert season(1, "abcdefghi").findings[0].flagged
    assert not season(100, "abcdefghi").findings[0].flagged
    assert not season(1, "a" * 100).findings[0].flagged


def test_a_source_that_is_no_record_is_named(tmp_path):
    done = sevens("", "screen", tmp_path / "nothing")
    assert done.returncode == 2 and b"nothing: it cannot be read" in done.stderr


def test_a_review_comes_as_json_and_says_its_caveats_once(tmp_path):
    record = play_game(Rules(deals=1), "1", ["steady 1", "steady 2", "steady 3", "steady 4"], {})
    (tmp_path / "games").write_text(f"{json.dumps(record)}\n" * 2)
    done = sevens("", "replay", tmp_path / "games", "--review", "--json", "--at=9")
    first, second = map(json.loads, done.stdout.splitlines())
    assert first == second and first["game"] == record["game"] and first["items"][0]["options"]
    assert [done.stderr.count(words) for words in (b"estimate", b"not signed")] == [1, 1]
