"""Remains only until its test imports from tests.records.costly_files."""

from tests.records.costly_files import FILES, run_capped

__all__ = ["FILES", "run_capped"]
