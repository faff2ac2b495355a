"""`sevens demo`."""

import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import cast

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from app.cli.options import NamedSet
from app.cli.terminal import show_library_warnings, warn
from sevens import ApiError, Client
from sevens.bots.sight import Sight
from sevens.bots.steady import steady
from sevens.engine.codecs import codec_of
from sevens.engine.rules import NAMED_SETS, SEAT_COUNTS, Rules
from sevens.engine.table import draw
from sevens.engine.view import View


@click.command()
@click.option("--url", help="A running server. Without it, a throwaway one is started.")
@click.option(
    "--rules",
    type=NamedSet(),
    default="standard",
    show_default=True,
    help="A named set of rules.",
)
@click.option(
    "--seats", type=click.IntRange(SEAT_COUNTS[0], SEAT_COUNTS[-1]), default=4, show_default=True
)
def demo(url: str | None, rules: str, seats: int) -> None:
    """Play one game through the HTTP API, and print the table and the scores."""
    show_library_warnings()
    with nullcontext(url) if url else _throwaway_server() as address:
        try:
            client = Client(address, retry_seconds=5)
            view = _play(client, Rules.chosen(**NAMED_SETS[rules], seats=seats))
        except (ValueError, ApiError) as error:
            warn(f"Error: {error}")
            sys.exit(1)
    click.echo(f"Game {view['id']} ended after {view['version']} events. The last table:\n")
    click.echo(draw(view["table"]) + "\n")
    Console().print(_scores(view))


def _play(client: Client, rules: Rules) -> View:
    client.register("Demo")
    bots = ["steady", *["random"] * (rules.seats - 2)]
    game = client.post("/games", rules=codec_of(rules.ruleset).write_rules(rules), bots=bots)
    view = client.join(game["id"])
    # Each response already includes the bots' moves, so it is always this player's turn.
    while view["status"] == "playing":
        view = client.move(view, steady(Sight.of_view(cast(View, view)), random.Random()))
    return cast(View, view)


def _scores(view: View) -> Table:
    deals = [f"Deal {result['deal']}" for result in view["results"]]
    table = Table("Place", "Seat", "Player", *deals, "Penalty", "Chips", box=None)
    for seat in sorted(view["seats"], key=lambda seat: seat["place"] or 0):
        name = seat["player"]["name"] if seat["player"] else f"{seat['bot']} bot"
        penalties = [result["penalties"][seat["seat"]] for result in view["results"]]
        cells = [seat["place"], seat["seat"], name, *penalties, seat["penalty"], seat["chips"]]
        table.add_row(*(Text(str(cell)) for cell in cells))
    return table


@contextmanager
def _throwaway_server() -> Iterator[str]:
    command = [sys.executable, "-P", "-m", "app.cli.entry", "serve", "--port", "0"]
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith("SEVENS_")
    }
    with tempfile.TemporaryDirectory() as folder:
        environment = inherited | {
            "DATABASE_URL": f"sqlite:///{folder}/demo.db",
            "SEVENS_LOG_LEVEL": "warning",
        }
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                lines = (line for line in server.stdout or () if line.startswith("Serving on"))
                announcement = next(lines, None)
                if announcement is None:
                    raise click.ClickException("The throwaway server did not start.")
                yield announcement.split()[2]
            finally:
                server.terminate()
