"""`sevens demo`."""

import os
import random
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

import click
import urllib3
from rich.console import Console
from rich.table import Table
from rich.text import Text

from app.cli.options import NamedSet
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
    with nullcontext(url) if url else _throwaway_server() as address:
        view = _play(address.strip().rstrip("/"), Rules.chosen(**NAMED_SETS[rules], seats=seats))
    click.echo(f"Game {view['id']} ended after {view['version']} events. The last table:\n")
    click.echo(draw(view["table"]) + "\n")
    Console().print(_scores(view))


def _play(url: str, rules: Rules) -> View:
    headers: dict[str, str] = {}

    def post(path: str, **body: object) -> Any:
        try:
            answer = urllib3.request(
                "POST", url + path, json=body, headers=headers, timeout=30, retries=False
            )
            document = answer.json()
        except urllib3.exceptions.HTTPError:
            raise click.ClickException(f"No server answers at {url}.") from None
        except ValueError:
            raise click.ClickException(f"{url} is not a Sevens server.") from None
        if answer.status >= 400:
            raise click.ClickException(f"{path} answered {answer.status}: {document!r}")
        return document

    headers["Authorization"] = "Bearer " + post("/v1/players", name="Demo")["token"]
    bots = ["steady", *["random"] * (rules.seats - 2)]
    settings = codec_of(rules.ruleset).write_rules(rules)
    game = "/v1/games/" + post("/v1/games", rules=settings, bots=bots)["id"]
    view: View = post(f"{game}/join", entropy=secrets.token_hex(16))
    # The bots' moves are in each answer, so it is always this player's turn.
    while view["status"] == "playing":
        if card := steady(Sight.of_view(view), random.Random()):
            view = post(f"{game}/play", card=card, version=view["version"])
        else:
            view = post(f"{game}/pass", version=view["version"])
    return view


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
