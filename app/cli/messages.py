"""`sevens messages`."""

from collections.abc import Sequence
from typing import Literal

import click

from app.cli.remedying import ID, REASON, running_service
from app.cli.terminal import say, say_all
from app.common.errors import ApiError
from app.messages.store import NUMBERS
from app.wiring import Service
from sevens.engine.times import format_time


@click.group()
def messages() -> None:
    """Read and remove table chat in DATABASE_URL. ID is a game's id, or a player's."""


@messages.command()
@click.argument("subject", metavar="ID", type=ID)
def show(subject: str) -> None:
    """Print each message's time, game, number, writer and text."""
    with running_service() as service:
        _require_known(service, subject)
        found = service.remedies.messages_of(subject)
    say_all(
        f"{format_time(each.at)} game {each.game_id} message {each.number} "
        f"by {each.player_id} {each.name}: {each.text}"
        for each in found
    )
    if not found:
        say("There are no messages.")


@messages.command()
@click.argument("subject", metavar="ID", type=ID)
@click.argument("numbers", metavar="[NUMBER]...", type=click.IntRange(1, NUMBERS[-1]), nargs=-1)
@click.option("--all", "everything", is_flag=True, help="Every message of the game or the player.")
@click.option("--reason", type=REASON, help="Recorded with the remedy, for operators.")
def remove(subject: str, numbers: Sequence[int], everything: bool, reason: str | None) -> None:
    """Remove a game's messages by their numbers, or all of a game's or a player's."""
    if bool(numbers) == everything:
        raise click.UsageError("Give either the messages' numbers or --all.")
    with running_service() as service:
        if _require_known(service, subject) == "player" and numbers:
            raise click.UsageError("Messages are numbered within a game, so give the game's id.")
        removed = service.remedies.remove_messages(subject, numbers or None, reason or "")
    say(f"Messages removed: {removed}.")


def _require_known(service: Service, subject: str) -> Literal["game", "player"]:
    if service.repository.get_all([subject]):
        return "game"
    try:
        service.accounts.player(subject)
    except ApiError:
        raise click.ClickException("There is no such game or player. Check the id.") from None
    return "player"
