"""Commands that start `sevens`: this working tree's, and other revisions'."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tests.support.server import SEVENS

ROOT = Path(__file__).resolve().parents[1]
# The environment may have been installed from another checkout.
WORKING_TREE = ("env", f"PYTHONPATH={ROOT}", SEVENS)
# An inherited PYTHONPATH could make another program run this tree's code.
_ISOLATED = ("env", "-u", "PYTHONPATH")


@contextmanager
def program_of(revision_or_path: str) -> Iterator[Sequence[str]]:
    """Yields the program at a path, or installs a git revision in a throwaway environment."""
    path = Path(revision_or_path)
    if path.is_file():
        yield (*_ISOLATED, str(path.absolute()))
    else:
        with tempfile.TemporaryDirectory(prefix="sevens-revision-") as folder:
            yield (*_ISOLATED, str(_install(revision_or_path, Path(folder))))


def _install(revision: str, folder: Path) -> Path:
    """Uses the revision's own pins, so that a change of dependencies is compared too."""
    archive, source, programs = folder / "source.tar", folder / "source", folder / "venv/bin"
    print(f"Installing {revision}", file=sys.stderr)
    _run(revision, "git", "-C", ROOT, "archive", "--output", archive, "--end-of-options", revision)
    shutil.unpack_archive(archive, source)
    _run(revision, sys.executable, "-m", "venv", programs.parent)
    pip = (programs / "python", "-m", "pip", "--quiet", "--disable-pip-version-check")
    _run(revision, *pip, "install", "--constraint", source / "constraints.txt", source)
    return programs / "sevens"


def _run(revision: str, *command: str | Path) -> None:
    if subprocess.run([*_ISOLATED, *command]).returncode:
        raise SystemExit(f"{revision} is not a program, or a revision that can be installed.")
