"""Options that several subcommands take."""

import math
import re

import click

from sevens.engine.rules import NAMED_SETS


class NamedSet(click.Choice[str]):
    def __init__(self) -> None:
        super().__init__(list(NAMED_SETS), case_sensitive=False)

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        """People also write "Fan Tan" and fan_tan."""
        return "-".join(re.findall("[a-z]+", str(choice).lower())).replace("fantan", "fan-tan")


def _reject_nan(_context: click.Context, _option: click.Parameter, seconds: float) -> float:
    if math.isnan(seconds):  # NaN passes click's range check.
        raise click.BadParameter("It is not a number.")
    return seconds


move_timeout = click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.FloatRange(0.001, 86_400),
    callback=_reject_nan,
    default=10,
    show_default=True,
    help="The time that a function or a command has for one move.",
)

start_timeout = click.option(
    "--start-timeout",
    metavar="SECONDS",
    type=click.FloatRange(0, 86_400),
    callback=_reject_nan,
    default=60,
    show_default=True,
    help="The time that it has to load, and again for its first move.",
)
