"""`sevens bot`."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

import click
from platformdirs import user_data_path

from app.cli.options import move_timeout, start_timeout
from app.cli.terminal import say, show_library_warnings, warn
from sevens import ApiError, Client
from sevens.arena.contestants import Contestant, NotABot, describe_failure, finish
from sevens.arena.online import OnlineBot
from sevens.arena.stopping import unwind_when_stopped
from sevens.bots.program import Failure
from sevens.ids import ID_PATTERN, id_from


@click.command()
@click.argument("url")
@click.argument("source", metavar="BOT")
@click.option("--name", help="What others see. [default: BOT, less its folders]")
@click.option(
    "--token-file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where its token is kept. [default: one for each URL and BOT, in your data folder]",
)
@click.option("--club", metavar="LINK", help="Join a club, by its link or by ID:CODE.")
@click.option("--game", "games", metavar="LINK", multiple=True, help="Join a game, by link or id.")
@click.option(
    "--open/--no-open",
    "is_open",
    default=None,
    help="List it as a player whom anyone may invite, or stop that. The server remembers.",
)
@click.option("--until-done", is_flag=True, help="Exit when all of its games are over.")
@move_timeout
@start_timeout
def bot(
    url: str,
    source: str,
    name: str | None,
    token_file: Path | None,
    club: str | None,
    games: Sequence[str],
    is_open: bool | None,
    until_done: bool,
    timeout: float,
    start_timeout: float,
) -> None:
    """Play on the server at URL, as a player who accepts as many invitations as it can play.

    BOT is as for `arena`. It goes on through outages, and after a restart it is the same player.
    """
    try:
        contestant = Contestant(source, timeout, start_timeout)
    except NotABot as error:
        raise click.UsageError(str(error)) from None
    game_ids = [_parts(f"({ID_PATTERN})", game, "--game")[0] for game in games]
    invitation = club and _parts(rf"({ID_PATTERN})(?:/join/|[:\s]+)([\w-]+)", club, "--club")
    try:
        url = Client(url).url
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="URL") from None
    data_folder = user_data_path("sevens", appauthor=False)
    own_id = id_from(url.lower(), contestant.identity)
    token_file = token_file or data_folder / "bots" / f"{own_id}.token"
    client = Client(url, receipt_folder=data_folder / "receipts")
    online = OnlineBot(client, contestant, say, warn)
    show_library_warnings()
    unwind_when_stopped()
    try:
        contestant.start()
        _sign_in(client, token_file, name, re.sub(r"\S*/", "", contestant.name)[:40])
        if is_open is not None:
            client.patch("/me", open_to_invitations=is_open)
            say("It is listed, and anyone may invite it." if is_open else "It is not listed.")
        if invitation:
            joined = client.post(f"/clubs/{invitation[0]}/join", join_code=invitation[1])
            say(f"In the club {joined['name']}.")
        for game in game_ids:
            online.join(game)
        sys.exit(0 if online.play(until_done) else 1)
    except KeyboardInterrupt:
        return
    except Failure as failure:
        problem = describe_failure(failure, contestant.name, "before its first move")
    except ApiError as error:
        problem = str(error)
        if error.code == "unauthorized":
            problem = f"The server refuses the token in {token_file}. Delete it for a new player."
    finally:
        finish([contestant])
    warn(f"Error: {problem}")
    sys.exit(1)


def _parts(pattern: str, typed: str, option: str) -> tuple[str, ...]:
    """Match the pattern against the end of a link, or against the bare value."""
    if found := re.search(rf"(?:^|/){pattern}/?$", typed.strip().lower()):
        return found.groups()
    raise click.BadParameter("Paste the whole link from the web client.", param_hint=option)


def _sign_in(client: Client, file: Path, name: str | None, default_name: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
        token = file.read_text(encoding="utf-8-sig").strip()
        if not token:
            file.chmod(0o600)
            token = client.register(name or default_name)["token"]
            file.write_text(token + "\n", encoding="utf-8")
    except OSError as error:
        raise click.ClickException(f"Cannot keep a token in {file}: {error.strerror}.") from None
    except UnicodeError:
        raise click.ClickException(f"{file} is not UTF-8 text.") from None
    if not re.fullmatch("[!-~]{1,200}", token):
        raise click.ClickException(f"{file} must hold a token, and nothing else.")
    client.token = token
    me = client.get("/me")
    if name and name != me["name"]:
        me = client.patch("/me", name=name)
    say(f"Playing as {me['name']}, with the id {me['id']}. Its token is in {file}")
