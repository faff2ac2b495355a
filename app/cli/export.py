"""`sevens export`."""

import csv
import io
import json
import sys

import click

from app.admin.audit import Finding
from app.admin.export import export_games, has_club, has_player
from app.admin.signing import Signing
from app.admin.spreadsheets import SHEETS
from app.admin.store.scanning import GameFilter
from app.api.schemas.clubs import ClubSchema, MemberSchema, RoundSchema, StandingSchema
from app.cli.environment import open_to_read, read_settings
from app.cli.terminal import say
from app.clubs.export import export_clubs
from app.db.database import Database
from sevens.engine.events import Json
from sevens.engine.times import Millis, read_moment
from sevens.records.records import write_record


def _read_time(_: click.Context, __: click.Parameter, typed: str | None) -> Millis | None:
    try:
        return None if typed is None else read_moment(typed)
    except ValueError:
        raise click.BadParameter(f"write {typed!r} as 2026-01-31 or 2026-01-31T09:30Z") from None


@click.command()
@click.option("--player", metavar="ID", help="Only the games that this player hosts or sits in.")
@click.option(
    "--since",
    metavar="DATE",
    callback=_read_time,
    help="Only games with an event at or after this time.",
)
@click.option(
    "--until",
    metavar="DATE",
    callback=_read_time,
    help="Only games whose last event is before this time.",
)
@click.option("--club", metavar="ID", help="Only the games of this club.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["ndjson", *SHEETS, "clubs"], case_sensitive=False),
    default="ndjson",
    show_default=True,
    help="One signed record a line; CSV with a row for each move, each seat of a finished game or "
    "each event; or one club a line.",
)
def export(
    player: str | None, since: Millis | None, until: Millis | None, club: str | None, form: str
) -> None:
    """Write the games in DATABASE_URL to standard output. Exit 1 if one is left out."""
    settings, sheet = read_settings(), SHEETS.get(form)
    player, club = player and player.strip().lower(), club and club.strip().lower()
    if form == "clubs" and (player, since, until) != (None, None, None):
        raise click.UsageError("--player, --since and --until choose games, not clubs.")
    if since is not None and until is not None and until <= since:
        raise click.BadParameter("it must be later than --since", param_hint="--until")
    is_whole = True
    with open_to_read(settings.database_url) as database:
        if player is not None and not has_player(database, player):
            raise click.BadParameter("no player has this id", param_hint="--player")
        if club is not None and not has_club(database, club):
            raise click.BadParameter("no club has this id", param_hint="--club")
        if form == "clubs":
            return _write_clubs(database, club)
        signer = Signing(database, settings.signing_key).existing_signer()
        if signer is None and form == "ndjson":
            say("The records are not signed, because SEVENS_SIGNING_KEY is not set.", err=True)
        assert isinstance(sys.stdout, io.TextIOWrapper)
        # Without the byte order mark, Excel reads UTF-8 as a local code page.
        sys.stdout.reconfigure(encoding="utf-8-sig" if sheet else "utf-8", newline="")
        table = csv.writer(sys.stdout, quoting=csv.QUOTE_NONNUMERIC)
        if sheet:
            table.writerow(sheet.columns.split())
        for game in export_games(database, GameFilter(player, since, club, until)):
            if isinstance(game, Finding):
                state = "unsupported" if game.is_unsupported else "damaged"
                say(f"Game {game.game} is {state}, and left out: {game.fault}", err=True)
                is_whole = False
            elif sheet:
                table.writerows(sheet.rows(game))
            else:
                _write_line(write_record(game.game, game.log, game.names, signer) | game.metadata)
    sys.exit(0 if is_whole else 1)


def _write_clubs(database: Database, only: str | None) -> None:
    for club, members, rounds, standings in export_clubs(database, only):
        lists = {
            "members": MemberSchema(many=True).dump(members),
            "rounds": RoundSchema(many=True).dump(rounds),
            "standings": StandingSchema(many=True).dump(standings),
        }
        _write_line(ClubSchema(exclude=["join_code", "is_member"]).dump(club) | lists)


def _write_line(document: Json) -> None:
    print(json.dumps(document, separators=(",", ":")))
