"""`sevens screen`."""

import json
import multiprocessing
import sys
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor

import click
import loky

from app.cli.terminal import say, warn, with_progress
from sevens.engine.replay import BadLog
from sevens.records.decisions import records_in
from sevens.records.quoting import shortened
from sevens.records.records import Record
from sevens.seasons.clues import Clues, clues_in
from sevens.seasons.screening import Finding, Screening, add_up

_ROWS_SHOWN = 10
_CAVEAT = "A flag is a reason to read those games with `sevens replay --review`. It is not proof."


@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print every player and pair as JSON.")
def screen(sources: Sequence[str], as_json: bool) -> None:
    """Look for players who see others' hands, and for pairs who share theirs.

    A SOURCE is as for `verify`, such as a club's export. It exits with 0 whatever it flags, and
    with 2 if a record cannot be used.
    """
    try:
        records = list({record.game: record for _, record in records_in(*sources)}.values())
        found = add_up(_clues(records))
    except ValueError as error:
        warn(f"Error: {error}")
        sys.exit(2)
    names = {player: name for record in records for player, name in record.names.items()}
    if as_json:
        _print_json(found, names)
        warn(_CAVEAT)
    else:
        _print_tables(found, names, len(records))


def _clues(records: Sequence[Record]) -> Iterator[Clues]:
    pool = ProcessPoolExecutor(loky.cpu_count(), multiprocessing.get_context("spawn"))
    try:
        for found in with_progress(pool.map(_clues_of, records), len(records), "Screening"):
            yield from found
    finally:
        pool.shutdown(cancel_futures=True)


def _clues_of(record: Record) -> list[Clues]:
    try:
        return clues_in(record)
    except BadLog as error:
        raise ValueError(f"game {shortened(record.game)} is wrong at {error}") from None


def _print_json(found: Screening, names: Mapping[str, str]) -> None:
    players, pairs = [], []
    for suspect, z, flagged, deals, games in found.findings:
        facts = {"z": round(z, 2), "flagged": flagged, "deals": deals, "games": games}
        if len(suspect) == 1:
            players.append({"player": suspect[0], "name": names.get(suspect[0])} | facts)
        else:
            pairs.append({"players": suspect, "names": list(map(names.get, suspect))} | facts)
    click.echo(
        json.dumps({"threshold": round(found.threshold, 2), "players": players, "pairs": pairs})
    )


def _print_tables(found: Screening, names: Mapping[str, str], games: int) -> None:
    tests = len(found.findings)
    say(f"{games:,} games, {tests:,} tests. A z above {found.threshold:.1f} is flagged.")
    for size, title in ((1, "Seeing hands"), (2, "Sharing hands")):
        say("")
        say(f"{'z':>5}  Deals  {title}")
        own = [finding for finding in found.findings if len(finding.suspect) == size]
        for number, finding in enumerate(own):
            if finding.flagged or number < _ROWS_SHOWN:
                _print_row(finding, names)
    say("")
    is_any_flagged = any(finding.flagged for finding in found.findings)
    say(_CAVEAT if is_any_flagged else "Nobody is flagged. That is not proof that nobody cheated.")


def _print_row(finding: Finding, names: Mapping[str, str]) -> None:
    who = " and ".join(f"{shortened(names.get(p, ''))} ({shortened(p)})" for p in finding.suspect)
    say(f"{finding.z:>5.1f}  {finding.deals:>5}  {who}")
    if finding.flagged:
        say(f"{'FLAGGED':>12}  Read {', '.join(map(shortened, finding.games))}")
