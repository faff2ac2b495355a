"""`sevens arena`."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

import click

from app.cli.options import move_timeout, read_rules, rules_option, start_timeout
from app.cli.terminal import say, warn, with_progress
from sevens.arena.contest import Contest, Result, Stopped
from sevens.arena.contestants import Contestant, NotABot
from sevens.arena.scores import Score, scores
from sevens.arena.stopping import unwind_when_stopped
from sevens.arena.workers import run
from sevens.engine.codecs import codec_of
from sevens.engine.rules import SEAT_COUNTS


@click.command()
@click.argument("bots", metavar="BOT BOT BOT [BOT]...", nargs=-1)
@click.option(
    "--games",
    metavar="N",
    type=click.IntRange(1, 1_000_000),
    default=1000,
    show_default=True,
    help="Rounded up, so that all bots play equally often.",
)
@click.option(
    "--seats",
    metavar="N",
    type=click.IntRange(SEAT_COUNTS[0], SEAT_COUNTS[-1]),
    help="Hold a tournament, at tables of this size.",
)
@click.option("--seed", metavar="S", type=int, default=0, show_default=True, help="For the deals.")
@rules_option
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
@start_timeout
def arena(
    bots: Sequence[str],
    games: int,
    seats: int | None,
    seed: int,
    rules: str,
    as_json: bool,
    records: Path | None,
    jobs: int | None,
    timeout: float,
    start_timeout: float,
) -> None:
    """Play bots against each other, with no server, and print how often each wins.

    Name one BOT for each seat: a level (random, steady, expert), file.py:function,
    module:function, or a command in quotes that speaks JSON lines. Every deal is played with the
    bots in every rotation. It exits with 1 if a bot fails.

    With --seats, any number of bots meet evenly, and one that fails only loses that game.
    """
    if seats and len(bots) < 2:
        raise click.UsageError("Name at least 2 bots for a tournament.")
    if not seats and len(bots) not in SEAT_COUNTS:
        raise click.UsageError(
            f"Name 3 to 10 bots, one for each seat, not {len(bots)}. Or add --seats 4."
        )
    try:
        contestants = [Contestant(name, timeout, start_timeout) for name in bots]
    except NotABot as error:
        raise click.UsageError(str(error)) from None
    chosen = read_rules(rules, seats or len(bots))
    contest = Contest(contestants, chosen, games, seed, records, is_tournament=bool(seats))
    tables = contest.tables()
    if records:
        _make_folder(records)
    unwind_when_stopped()
    try:
        with closing(run(contest, tables, jobs or _cores())) as played:
            told = _telling_of_failures(with_progress(played, len(tables), "Tables"))
            result = scores(contest, told)
    except Stopped as stopped:
        warn(f"Error: {stopped}")
        sys.exit(1)
    (_print_json if as_json else _print_table)(contest, len(tables) * chosen.seats, result)


def _telling_of_failures(played: Iterable[list[Result]]) -> Iterator[list[Result]]:
    """Print each bot's first failure."""
    failed: set[int] = set()
    for table in played:
        for result in table:
            if result.failure and result.bot not in failed:
                failed.add(result.bot)
                warn(f"{result.failure}\nIt loses each game in which it fails.\n")
        yield table


def _cores() -> int:
    import loky

    return int(loky.cpu_count())


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise click.UsageError(f"Cannot make the folder {folder}: {error.strerror}.") from None
    if any(folder.glob("game-*.json")):
        raise click.UsageError(f"{folder} holds the games of another run. Name another folder.")


def _print_json(contest: Contest, games: int, result: Sequence[Score]) -> None:
    # It leaves out the times, so that a seed repeats it exactly.
    fields = ["name", "win_share", "interval", "mean_penalty"]
    fields += ["games", "failures"] if contest.is_tournament else []
    document = {
        "games": games,
        "seed": contest.seed,
        "rules": codec_of(contest.rules.ruleset).write_rules(contest.rules),
        "bots": [{name: getattr(score, name) for name in fields} for score in result],
    }
    click.echo(json.dumps(document))


def _print_table(contest: Contest, games: int, result: Sequence[Score]) -> None:
    heading = f"{'Wins':>6}  {'95% interval':>16}  Mean penalty"
    if contest.is_tournament:
        result = sorted(result, key=lambda score: -score.win_share)
        say(f"{games:,} games, {result[0].games:,} seats for each bot, seed {contest.seed}")
        heading += "  Failures  ms a move"
    else:
        say(f"{games:,} games, seed {contest.seed}")
    say(f"{heading}  Bot")
    for name, share, (low, high), mean_penalty, _, failures, seconds in result:
        row = f"{share:>6.1%}  {f'{low:.1%} to {high:.1%}':>16}  {mean_penalty:>12.1f}"
        if contest.is_tournament:
            row += f"  {failures:>8,}  {'-' if seconds is None else f'{1000 * seconds:,.2f}':>9}"
        say(f"{row}  {name}")
