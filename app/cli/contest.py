"""`sevens contest`."""

import csv
import json
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from app.cli.options import read_rules, rules_option
from app.cli.standings_table import print_standings
from app.cli.terminal import say, show_library_warnings, warn
from app.common.cells import as_text
from sevens import ApiError, Client
from sevens.engine.codecs import codec_of
from sevens.engine.events import Json
from sevens.engine.rules import SEAT_COUNTS, TURN_SECONDS

_SECONDS = click.IntRange(TURN_SECONDS[0], TURN_SECONDS[-1])
_FILE = click.Path(dir_okay=False, path_type=Path)
_COLUMNS = ("rank", "games", "wins", "mean_place", "mean_penalty", "rating")
_FLAGS = ("is_clear_of_next", "is_provisional")


@click.command()
@click.argument("url")
@click.option("--entrants", metavar="N", type=click.IntRange(1, 199), help="How many to wait for.")
@click.option("--rounds", metavar="N", type=click.IntRange(1, 1000), help="How many in all.")
@click.option("--name", default="Contest", show_default=True)
@click.option(
    "--seats", type=click.IntRange(SEAT_COUNTS[0], SEAT_COUNTS[-1]), default=4, show_default=True
)
@rules_option
@click.option("--turn-seconds", type=_SECONDS, default=30, show_default=True, help="For a move.")
@click.option(
    "--accept-seconds", type=_SECONDS, default=10, show_default=True, help="To take a seat."
)
@click.option(
    "--csv", "table", type=_FILE, default="contest.csv", show_default=True, help="For the table."
)
@click.option(
    "--state",
    type=_FILE,
    default="contest.json",
    show_default=True,
    help="Holds the organiser's token. If it exists, its contest is resumed.",
)
@click.option("--stop", is_flag=True, help="Start no more rounds, and end with the one in play.")
def contest(
    url: str,
    entrants: int | None,
    rounds: int | None,
    name: str,
    seats: int,
    rules: str,
    turn_seconds: int,
    accept_seconds: int,
    table: Path,
    state: Path,
    stop: bool,
) -> None:
    """Run a league on the server at URL, from the link for entrants to the final table.

    The server plays the rounds, also while this command does not run. Run it again to resume.
    """
    if not stop and not (entrants and rounds):
        raise click.UsageError("Give --entrants and --rounds, or else --stop.")
    chosen = read_rules(rules, seats)
    settings = {
        "name": name,
        "rules": codec_of(chosen.ruleset).write_rules(chosen),
        "turn_seconds": turn_seconds,
        "accept_seconds": accept_seconds,
    }
    show_library_warnings()
    try:
        client = Client(url)
        resumed = _resume(client, state)
        if stop and not resumed:
            raise ValueError(f"There is no contest in {state}. Name its file with --state.")
        league = _League(client, resumed or _found(client, state, settings))
        if entrants and rounds and not stop:
            league.run(entrants, rounds)
        else:
            league.stop()
        standings = list(client.items(f"{league.path}/standings"))
        print_standings(standings)
        _write_csv(table, standings)
        say(f"The table is in {table}. The signed ledger is at {client.url}/v1{league.path}/ledger")
    except KeyboardInterrupt:
        warn("The server goes on with any rounds. Run this again to resume, or add --stop.")
        sys.exit(130)
    except (ApiError, ValueError, OSError) as error:
        warn(f"Error: {error}")
        sys.exit(1)


class _League:
    def __init__(self, client: Client, club_id: str) -> None:
        self.path = f"/clubs/{club_id}"
        self._client = client

    def run(self, entrants: int, rounds: int) -> None:
        """Wait for the entrants and for any rounds already planned. Then play the missing ones."""
        latest, left = self._progress()
        planned = latest["number"] + left
        if not planned:
            self._await_entrants(self._client.get(self.path), entrants)
        was_stopped = self._follow(max(rounds, planned)) < planned
        if rounds > planned and not was_stopped:
            self._client.post(f"{self.path}/rounds", count=rounds - planned)
            self._follow(rounds)

    def stop(self) -> None:
        self._client.delete(f"{self.path}/rounds")
        self._follow(self._latest_round()["number"])

    def _follow(self, total: int) -> int:
        """Tell of the rounds until the last has ended, and return its number."""
        told = 0
        # The organiser's feed has news whenever a game starts or ends.
        for _ in self._client.feed():
            latest, left = self._progress()
            if not left and latest["status"] == "ended":
                break
            if latest["number"] > told:
                told = latest["number"]
                waiting = [table for table in latest["tables"] if table["status"] == "waiting"]
                late = [player["name"] for table in waiting for player in table["waiting_for"]]
                say(
                    f"Round {told} of {total}" + (f" waits for {', '.join(late)}." if late else ".")
                )
        return int(latest["number"])

    def _progress(self) -> tuple[Json, int]:
        """Return the latest round and how many follow it. Read again if one starts meanwhile."""
        while True:
            left, latest = self._rounds_left(), self._latest_round()
            if left == self._rounds_left():
                return latest, left

    def _rounds_left(self) -> int:
        return int(self._client.get(self.path)["rounds_left"])

    def _await_entrants(self, club: Json, entrants: int) -> None:
        link = f"{self._client.url}/#/club/{club['id']}/join/{club['join_code']}"
        say(f"Entrants join at {link}")
        say(f"A bot enters with: sevens bot {self._client.url} BOT --club '{link}'")
        known = {club["organiser"]}
        for _ in self._client.feed():
            members = list(self._client.items(f"{self.path}/members"))
            for number, member in enumerate(reversed(members)):
                if member["id"] not in known:
                    known.add(member["id"])
                    say(f"{member['name']} has entered ({number} of {entrants}).")
            if len(members) > entrants:
                return

    def _latest_round(self) -> Json:
        found = self._client.get(f"{self.path}/rounds", limit=1)["items"]
        return found[0] if found else {"number": 0, "status": "ended"}


def _resume(client: Client, state: Path) -> str | None:
    """Take the saved token, and return the club's id."""
    if not state.exists() or not state.stat().st_size:
        return None
    try:
        saved = json.loads(state.read_bytes())
        url, token, club_id = saved["url"], saved["token"], saved["club"]
    except (ValueError, LookupError, TypeError):
        raise ValueError(f"{state} is not a contest's file. Name another with --state.") from None
    if url != client.url:
        raise ValueError(f"{state} is of a contest on {url}. Name another with --state.")
    client.token = token
    say(f"Resuming the contest in {state}. For a new one, name another with --state.")
    return str(club_id)


def _found(client: Client, state: Path, settings: Json) -> str:
    state.touch(mode=0o600)
    state.chmod(0o600)
    client.register("Organiser")
    club = client.post("/clubs", format="league", organiser_plays=False, **settings)
    state.write_text(json.dumps({"url": client.url, "token": client.token, "club": club["id"]}))
    return str(club["id"])


def _write_csv(table: Path, standings: Sequence[Json]) -> None:
    # Without the byte order mark, Excel reads UTF-8 as a local code page.
    with table.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(["name", "player", *_COLUMNS, "low", "high", *_FLAGS])
        for row in standings:
            who = as_text(row["player"]["name"]), row["player"]["id"]
            flags = (json.dumps(row[name]) for name in _FLAGS)
            writer.writerow([*who, *(row[name] for name in _COLUMNS), *row["interval"], *flags])
