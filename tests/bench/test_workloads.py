"""How the benchmarks judge and report. `make bench-short` runs the benchmarks themselves."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest

from app.cli.commands import sevens
from bench import __main__ as bench
from bench.recorder import Step
from bench.report import CheckFailed, Row
from bench.workloads.scaling import command_names, is_flagged

PAGE = Step("GET /v1/me/games", "", grows=False)
ERASURE = Step("DELETE /v1/me", "", grows=True)
EXPORT = Step("sevens export", "", grows=True)


@pytest.mark.parametrize(
    ("step", "usual_ms", "larger_ms", "flagged"),
    [
        pytest.param(PAGE, 1, 4, False, id="noise"),
        pytest.param(PAGE, 10, 60, True, id="a page that grows"),
        pytest.param(EXPORT, 500, 6000, False, id="a linear command"),
        pytest.param(EXPORT, 500, 50_000, True, id="a quadratic command"),
        pytest.param(ERASURE, 50, 500, False, id="a linear request"),
        pytest.param(ERASURE, 800, 8000, True, id="a linear request that takes seconds"),
    ],
)
def test_a_cost_is_flagged_if_it_outgrows_its_job(step, usual_ms, larger_ms, flagged):
    assert is_flagged(step, usual_ms, larger_ms) == flagged


def test_the_commands_to_time_include_those_of_groups():
    names = set(command_names(sevens, "sevens"))
    assert {"sevens audit", "sevens player ban"} <= names
    assert "sevens player" not in names


def test_a_failed_workload_fails_the_run_once_the_others_have_run(monkeypatch, capsys):
    def broken(postgres, short):
        raise CheckFailed("A check failed.")

    table = {
        "broken": broken,
        "sound": lambda postgres, short: [Row("Short", str(short), "1", "2")],
    }
    monkeypatch.setattr(bench, "WORKLOADS", table)
    monkeypatch.setattr(bench, "ProcessPoolExecutor", ThreadPoolExecutor)
    monkeypatch.setattr(bench, "throwaway_postgres", nullcontext)
    monkeypatch.setattr("sys.argv", ["bench", "--short"])
    with pytest.raises(SystemExit, match=r"^Failed: broken\.$"):
        bench.main()
    assert "| Short | True | 1 | 2 |" in capsys.readouterr().out
