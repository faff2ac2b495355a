"""People's text in a CSV file, where it must not become a formula."""

import re
import unicodedata


def as_text(name: str) -> str:
    # Where the decimal sign is a comma, spreadsheets start a new cell at each semicolon.
    return ";".join(map(_as_text_cell, name.split(";")))


def _as_text_cell(cell: str) -> str:
    """Put an apostrophe before what a spreadsheet would take for a formula, number or date."""
    plain = unicodedata.normalize("NFKC", cell).lstrip()
    is_word = plain[:1].isalpha() and plain.lower() not in ("true", "false")
    is_date = re.match(
        r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", plain.lower()
    )
    return cell if (is_word and not is_date) or not plain else f"'{cell}"
