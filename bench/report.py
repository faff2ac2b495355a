"""How a benchmark reports a result or a failure."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

SHORT_HELP = "run the same code and checks at a small size, whose figures mean nothing"


class Row(NamedTuple):
    workload: str
    result: str
    floor: str = ""
    target: str = ""


class CheckFailed(Exception):
    pass


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise CheckFailed(otherwise)


def markdown(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    heading, *body = (f"| {' | '.join(cells)} |" for cells in (headings, *rows))
    return "\n".join([heading, "|---" * len(headings) + "|", *body])


def spread(values: Sequence[float], decimals: int = 0) -> str:
    """Formats the median, with the range in brackets."""
    form = f",.{decimals}f"
    return f"{median(values):{form}} ({min(values):{form}} to {max(values):{form}})"
