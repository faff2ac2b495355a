"""`sevens player`."""

import click

from app.cli.remedying import ID, NAME, REASON, list_remedies, running_service
from app.cli.terminal import say
from app.common.paging import PageRequest
from app.games.store.careers import Figures
from sevens.engine.times import format_time

_MOST_TOKENS_SHOWN = 200

_player_id = click.argument("player_id", metavar="ID", type=ID)
_reason = click.option("--reason", type=REASON, help="Recorded with the remedy, for operators.")


@click.group()
def player() -> None:
    """Look after a player in DATABASE_URL. It is safe beside live play."""


@player.command()
@_player_id
def show(player_id: str) -> None:
    """Print a player's state, career, tokens' labels and remedies."""
    with running_service() as service:
        found, career = service.accounts.player(player_id), service.browsing.career(player_id)
        say(f"Id: {found.id}")
        say(f"Name: {found.name}")
        say(f"Created: {format_time(found.created_at)}")
        say(f"Banned: {'yes' if service.remedies.is_banned(player_id) else 'no'}")
        say(f"Against people: {_in_words(career.against_people)}")
        say(f"Against bots: {_in_words(career.against_bots)}")
        for token in service.tokens.page(player_id, PageRequest(_MOST_TOKENS_SHOWN, None))[0]:
            say(f"Token: {format_time(token.created_at)} scope {token.scope}: {token.label}")
        for passkey in service.passkeys.of(player_id):
            say(f"Passkey: {format_time(passkey.created_at)}: {passkey.label}")
        for game_id in sorted(service.browsing.open_games(player_id)):
            say(f"Open game: {game_id}")
        list_remedies(service, player_id)


@player.command()
@_player_id
@_reason
@click.option("--revoke-others", is_flag=True, help="Sign out every device and app that they have.")
def token(player_id: str, reason: str | None, revoke_others: bool) -> None:
    """Print a new token and nothing else, for somebody who has lost theirs."""
    with running_service() as service:
        new = service.remedies.new_token(player_id, reason or "", revoke_others)
    say(new)


@player.command()
@_player_id
@click.argument("name", type=NAME)
@_reason
def rename(player_id: str, name: str, reason: str | None) -> None:
    """Change a player's name, in past games too."""
    with running_service() as service:
        service.remedies.rename(player_id, name, reason or "")
    say(f"Player {player_id} is now called {name}.")


@player.command()
@_player_id
@_reason
def ban(player_id: str, reason: str | None) -> None:
    """Stop a player's tokens on every server, within 5 seconds."""
    with running_service() as service:
        service.remedies.set_banned(player_id, True, reason or "")
    say(f"Player {player_id} is banned. Their turns will time out.")


@player.command()
@_player_id
@_reason
def unban(player_id: str, reason: str | None) -> None:
    """Let a banned player's tokens work again."""
    with running_service() as service:
        service.remedies.set_banned(player_id, False, reason or "")
    say(f"Player {player_id} is not banned.")


def _in_words(figures: Figures) -> str:
    counts = f"games {figures.games}, wins {figures.wins}"
    if figures.mean_place is None or figures.penalty_a_deal is None:
        return counts
    means = f"mean place {figures.mean_place:.2f}, penalty a deal {figures.penalty_a_deal:.1f}"
    return f"{counts}, {means}"
