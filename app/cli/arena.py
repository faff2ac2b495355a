"""`sevens arena`."""

import json
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from app.cli.options import NamedSet, move_timeout
from app.cli.terminal import say, warn, with_progress
from sevens.arena.contest import Contest, Stopped, run
from sevens.arena.contestants import Contestant, NotABot
from sevens.arena.scores import Score, scores
from sevens.arena.stopping import unwind_when_stopped
from sevens.engine.codecs import codec_of
from sevens.engine.rules import NAMED_SETS, SEAT_COUNTS, Rules


@click.command()
@click.argument("bots", metavar="BOT BOT BOT [BOT]...", nargs=-1)
@click.option(
    "--games",
    metavar="N",
    type=click.IntRange(1, 1_000_000),
    default=1000,
    show_default=True,
    help="Rounded up to a multiple of the number of bots.",
)
@click.option("--seed", metavar="S", type=int, default=0, show_default=True, help="For the deals.")
@click.option(
    "--rules",
    metavar="SET|JSON",
    default="standard",
    show_default=True,
    help=f"{', '.join(NAMED_SETS)}, or settings as for the API, like '{{\"deals\": 1}}'.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option(
    "--records",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="Save each game there, for `sevens replay`.",
)
@click.option(
    "--jobs", metavar="N", type=click.IntRange(1, 256), help="Processes. [default: one a core]"
)
@move_timeout
def arena(
    bots: Sequence[str],
    games: int,
    seed: int,
    rules: str,
    as_json: bool,
    records: Path | None,
    jobs: int | None,
    timeout: float,
) -> None:
    """Play bots against each other, with no server, and print how often each wins.

    Name one BOT for each seat: a level (random, steady, expert), file.py:function,
    module:function, or a command in quotes that speaks JSON lines. Every deal is played with the
    bots in every rotation. It exits with 1 if a bot fails.
    """
    if len(bots) not in SEAT_COUNTS:
        raise click.UsageError(f"Name 3 to 10 bots, one for each seat, not {len(bots)}.")
    try:
        contestants = [Contestant(name, timeout) for name in bots]
    except NotABot as error:
        raise click.UsageError(str(error)) from None
    contest = Contest(contestants, _rules(rules, len(bots)), games, seed, records)
    if records:
        _make_folder(records)
    unwind_when_stopped()
    try:
        with closing(run(contest, jobs or _cores())) as played:
            result = scores(contest, with_progress(played, contest.shuffles, "Shuffles"))
    except Stopped as stopped:
        warn(f"Error: {stopped}")
        sys.exit(1)
    (_print_json if as_json else _print_table)(contest, result)


def _cores() -> int:
    import loky

    return int(loky.cpu_count())


def _rules(typed: str, seats: int) -> Rules:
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
        raise click.UsageError(f"The rules have {rules.seats} seats, but {seats} bots are named.")
    return rules


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise click.UsageError(f"Cannot make the folder {folder}: {error.strerror}.") from None
    if any(folder.glob("game-*.json")):
        raise click.UsageError(f"{folder} holds the games of another run. Name another folder.")


def _print_json(contest: Contest, result: Sequence[Score]) -> None:
    document = {
        "games": contest.shuffles * len(contest.bots),
        "seed": contest.seed,
        "rules": codec_of(contest.rules.ruleset).write_rules(contest.rules),
        "bots": [score._asdict() for score in result],
    }
    click.echo(json.dumps(document))


def _print_table(contest: Contest, result: Sequence[Score]) -> None:
    say(f"{contest.shuffles * len(contest.bots):,} games, seed {contest.seed}")
    say(f"{'Wins':>6}  {'95% interval':>16}  Mean penalty  Bot")
    for name, share, (low, high), mean_penalty in result:
        say(f"{share:>6.1%}  {f'{low:.1%} to {high:.1%}':>16}  {mean_penalty:>12.1f}  {name}")
