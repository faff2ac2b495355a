"""`sevens game`."""

import sys
from collections.abc import Sequence

import click

from app.admin.remedies import AFTER_A_RESTORE
from app.cli.remedying import ID, REASON, list_remedies, running_service
from app.cli.terminal import say
from app.common.errors import ApiError
from app.wiring import Service
from sevens.engine.errors import UnsupportedRuleset
from sevens.engine.replay import BadLog
from sevens.engine.times import format_time


@click.group()
def game() -> None:
    """Look after games in DATABASE_URL. It is safe beside live play, and changes no log."""


@game.command()
@click.argument("game_id", metavar="ID", type=ID)
def show(game_id: str) -> None:
    """Print a game's state, players and remedies."""
    with running_service() as service:
        try:
            loaded = service.repository.get(game_id)
        except (BadLog, UnsupportedRuleset) as error:
            raise click.ClickException(f"The game cannot be read: {error}") from None
        void = loaded.metadata.void
        say(f"Id: {game_id}")
        say(f"Status: {loaded.game.status}, at version {loaded.game.version}")
        say(f"Void: since {format_time(void.at)}: {void.reason}" if void else "Void: no")
        for player, seat in loaded.game.players.items():
            say(f"Seat {seat}: {player} {loaded.names[player]}")
        list_remedies(service, game_id)


@game.command()
@click.argument("game_ids", metavar="[ID]...", type=ID, nargs=-1)
@click.option("--reason", type=REASON, help="Anyone who can see the game sees it.")
@click.option("--in-play", is_flag=True, help="Every game that is playing or waiting.")
def void(game_ids: Sequence[str], reason: str | None, in_play: bool) -> None:
    """Make games count in no career or standings. They can still be played and verified."""
    if bool(game_ids) == in_play:
        raise click.UsageError("Give either a game's ID or --in-play.")
    if reason is None and not in_play:
        raise click.UsageError("Say why, with --reason.")
    with running_service() as service:
        chosen = game_ids or service.remedies.exposed_by_a_restore()
        _set_void(service, chosen, True, reason or AFTER_A_RESTORE)


@game.command()
@click.argument("game_ids", metavar="ID...", type=ID, nargs=-1, required=True)
@click.option("--reason", type=REASON, help="Recorded with the remedy, for operators.")
def unvoid(game_ids: Sequence[str], reason: str | None) -> None:
    """Make void games count again."""
    with running_service() as service:
        _set_void(service, game_ids, False, reason or "")


def _set_void(service: Service, game_ids: Sequence[str], is_void: bool, reason: str) -> None:
    """One that cannot be changed does not stop the rest."""
    now, already = ("now void", "already void") if is_void else ("no longer void", "not void")
    has_failed = False
    for game_id in game_ids:
        try:
            is_new = service.remedies.set_void(game_id, is_void, reason)
        except (ApiError, BadLog, UnsupportedRuleset) as error:
            say(f"Error: game {game_id} is left as it is: {error}", err=True)
            has_failed = True
        else:
            say(f"Game {game_id} is {now if is_new else already}.")
    if not game_ids:
        say("No open game is left to void.")
    if has_failed:
        sys.exit(1)
