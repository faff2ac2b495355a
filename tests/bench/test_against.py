import subprocess

import pytest

from bench.against import table
from bench.generators import Round
from bench.programs import program_of


def test_ratios_are_the_working_tree_over_the_other():
    ours, theirs = [Round(400, 100, 2), Round(600, 50, 1)], [Round(200, 100, 4), Round(200, 200, 2)]
    assert table("main", ours, theirs).splitlines()[2:] == [
        "| Moves a second | 500 (400 to 600) | 200 (200 to 200) | 2.50 | 2.50 (2.00 to 3.00) |",
        "| p99, ms | 75 (50 to 100) | 150 (100 to 200) | 0.50 | 0.62 (0.25 to 1.00) |",
        "| Server CPU a move, ms | 1.50 (1.00 to 2.00) | 3.00 (2.00 to 4.00) | 0.50 "
        "| 0.50 (0.50 to 0.50) |",
    ]


def test_another_program_cannot_inherit_this_trees_code(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", "here")
    path = tmp_path / "sevens"
    path.write_text('#!/bin/sh\necho "${PYTHONPATH-unset}"')
    path.chmod(0o700)
    with program_of(str(path)) as program:
        assert subprocess.check_output(program) == b"unset\n"


def test_an_unknown_revision_is_an_error():
    with pytest.raises(SystemExit, match="no-such-revision is not"), program_of("no-such-revision"):
        pass
