"""Options that several subcommands take."""

import json
import math
import re

import click

from sevens.engine.rules import NAMED_SETS, Rules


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

rules_option = click.option(
    "--rules",
    metavar="SET|JSON",
    default="standard",
    show_default=True,
    help=f"{', '.join(NAMED_SETS)}, or settings as for the API, like '{{\"deals\": 1}}'.",
)


def read_rules(typed: str, seats: int) -> Rules:
    if not typed.lstrip().startswith("{"):
        try:
            return Rules.chosen(**NAMED_SETS[NamedSet().convert(typed, None, None)], seats=seats)
        except click.BadParameter as error:
            raise click.BadParameter(error.message, param_hint="--rules") from None
    # These imports take longer than playing a hundred games.
    from marshmallow import ValidationError

    from app.api.schemas.requests import NewRulesSchema

    try:
        rules: Rules = NewRulesSchema().load({"seats": seats} | json.loads(typed))
    except (ValueError, RecursionError) as error:
        raise click.BadParameter(f"It is not JSON: {error}.", param_hint="--rules") from None
    except ValidationError as error:
        raise click.BadParameter(json.dumps(error.messages), param_hint="--rules") from None
    if rules.seats != seats:
        raise click.UsageError(f"The rules have {rules.seats} seats, but {seats} bots are to play.")
    return rules
