"""`sevens audit`."""

import sys

import click

from app.admin.audit import audit_games, count_games
from app.cli.environment import open_to_read, open_to_write, read_settings
from app.cli.terminal import say, with_progress
from app.clubs.audit import audit_clubs
from app.common import clock
from app.db.database import Database
from app.games.careers import audit_careers


@click.command()
@click.option(
    "--repair", is_flag=True, help="Rebuild listings, snapshots and standings from sound logs."
)
def audit(repair: bool) -> None:
    """Replay every game in DATABASE_URL, and list the bad ones. Exit 1 if any is left.

    Otherwise exit 2 if a game's ruleset is unsupported, so that it could not be checked.
    """
    opening = open_to_write if repair else open_to_read
    with opening(read_settings().database_url) as database:
        clock.take_from(database)
        sys.exit(run_audit(database, repair))


def run_audit(database: Database, repair: bool = False) -> int:
    """Print the findings, and return the exit code."""
    games = bad = repaired = unsupported = 0
    for finding in with_progress(audit_games(database, repair), count_games(database), "Auditing"):
        games += 1
        if finding and finding.is_unsupported:
            say(f"Game {finding.game} is unsupported: {finding.fault}")
            unsupported += 1
        elif finding:
            say(f"Game {finding.game}: {finding.fault}" + (" (repaired)" * finding.repaired))
            repaired += finding.repaired
            bad += not finding.repaired
    for player in audit_careers(database, repair):
        say(f"Player {player}: their career differs from their games" + (" (repaired)" * repair))
        repaired += repair
        bad += not repair
    for club, fault, is_repaired in audit_clubs(database, repair):
        say(f"Club {club}: {fault}" + (" (repaired)" * is_repaired))
        repaired += is_repaired
        bad += not is_repaired
    counts = f"{bad} bad" + f", {repaired} repaired" * repair
    say(
        f"{games} games audited: {counts}"
        + (f", {unsupported} unsupported." if unsupported else ".")
    )
    return 1 if bad else 2 if unsupported else 0
